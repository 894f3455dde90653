#pragma once

// Operands for the tests of naturals, and their values as GMP's integers.

#include <gmpxx.h>
#include <gtest/gtest.h>

#include <vector>

#include "audit/generate/random.hpp"
#include "engine/natural/multiply.hpp"
#include "seed.hpp"

namespace decadic::detail {

using audit::Random;
using LimbList = std::vector<Limb>;

inline mpz_class base_power(std::size_t limbs) {
  mpz_class power;
  mpz_ui_pow_ui(power.get_mpz_t(), limb_base, limbs);
  return power;
}

/// Also checks that x is well formed.
inline mpz_class integer(Limbs x) {
  std::string text(x.size() * limb_digits + 1, '0');
  char* end = text.data() + text.size();
  bool in_range = true;
  for (Limb limb : x) {
    for (int i = 0; i < limb_digits; ++i, limb /= 10) *--end = static_cast<char>('0' + limb % 10);
    in_range &= limb == 0;
  }
  EXPECT_TRUE(in_range) << "a limb is not below the base";
  EXPECT_TRUE(x.empty() || x.back() != 0) << "the top limb is zero";
  return mpz_class(text, 10);
}

inline LimbList limbs_of(const mpz_class& x) {
  const std::string text = x == 0 ? "" : x.get_str();
  LimbList limbs(limbs_for(std::ssize(text)));
  for (std::size_t i = 0; i < text.size(); ++i) {
    Limb& limb = limbs[(text.size() - 1 - i) / limb_digits];
    limb = limb * 10 + (text[i] - '0');
  }
  return limbs;
}

/// Any limbs, or runs of those that make carries long and estimates doubtful. Needs size > 0.
inline LimbList draw_limbs(Random& random, std::size_t size) {
  const auto edge = [&] {
    return random.pick<Limb>({0, 0, 1, limb_base / 2, limb_base / 2 - 1, limb_base - 1,
                              limb_base - 1, limb_base - 2, random.below(limb_base)});
  };
  const bool plain = random.one_in(3);
  const auto run = random.log_between(1, static_cast<I64>(2 * size));
  LimbList limbs(size);
  Limb repeated = edge();
  for (Limb& limb : limbs) {
    if (random.one_in(run)) repeated = edge();
    limb = plain ? random.below(limb_base) : repeated;
  }
  if (limbs.back() == 0 || random.one_in(2)) limbs.back() = random.log_between(1, limb_base - 1);
  return limbs;
}

/// Calls `check(random, size)` with many short sizes and fewer long ones, until it fails.
template <class Check>
void for_many_sizes(std::uint64_t seed, Check check) {
  struct Range {
    I64 least, most, count;
  };
  Random random{seed, test_seed()};
  for (const Range range : {Range{1, 12, 3000}, {8, 200, 300}, {128, 2000, 40}, {2048, 9000, 3}}) {
    for (I64 i = 0; i < range.count && !testing::Test::HasFailure(); ++i) {
      const auto size = static_cast<std::size_t>(random.log_between(range.least, range.most));
      SCOPED_TRACE(size);
      check(random, size);
    }
  }
}

/// As often near `size` as far below it.
inline std::size_t draw_size_up_to(Random& random, std::size_t size) {
  const auto most = static_cast<I64>(size);
  return random.one_in(2) ? random.between(most / 2 + 1, most) : random.log_between(1, most);
}

}  // namespace decadic::detail
