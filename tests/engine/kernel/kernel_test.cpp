// The linear and text kernels against plain loops. The test runs once for each vector target.

#include <gtest/gtest.h>

#include <random>

#include "decadic/runtime.hpp"
#include "engine/kernel/linear.hpp"
#include "engine/kernel/text.hpp"

namespace decadic::kernel {
namespace {

using detail::U128;
using Number = std::vector<Limb>;

class Kernels : public testing::Test {
 protected:
  static constexpr std::size_t longest = 70;

  /// Many limbs are at or beside zero, the base, or a multiple of `step`.
  Number number(std::size_t size, Limb step = limb_base) {
    Number limbs(size);
    for (Limb& limb : limbs) {
      limb = random_() % limb_base;
      if (random_() % 3 != 0)
        limb = (limb / step * step + limb_base + random_() % 3 - 1) % limb_base;
    }
    return limbs;
  }

  std::mt19937_64 random_{2};
};

TEST_F(Kernels, TheBestTargetRunsUnlessAnotherIsForced) {
  const char* variable = std::getenv("DECADIC_ISA");
  const std::string_view forced = variable == nullptr ? "" : variable;
#ifdef __x86_64__
  const bool has_vectors = __builtin_cpu_supports("avx2") != 0;
#else
  const bool has_vectors = true;
#endif
  EXPECT_EQ(vector_target() == "scalar", forced == "scalar" || !has_vectors);
}

TEST_F(Kernels, SumsAndDifferencesCarryThroughNines) {
  for (std::size_t trial = 0; trial < 100 * longest; ++trial) {
    const std::size_t size = trial % longest;
    // A short step makes runs of nines rare, so that they first appear in mid-number.
    const Limb step = trial % 3 == 0 ? limb_base : limb_base / 8;
    const Number a = number(size, step);
    const Number b = number(trial % 2 == 0 ? size : random_() % (size + 1), step);
    Number expected(size);
    Limb carry = 0;
    for (std::size_t i = 0; i < size; ++i) {
      carry += a[i] + (i < b.size() ? b[i] : 0);
      expected[i] = carry % limb_base;
      carry /= limb_base;
    }
    Number actual(size);
    ASSERT_EQ(combine(actual.data(), a, b, 0), carry);
    ASSERT_EQ(actual, expected);
    ASSERT_EQ(combine(actual.data(), actual, b, ~Limb{0}), carry);
    ASSERT_EQ(actual, a);
    if (size == 0) continue;
    Number padded((size + limbs_at_once - 1) / limbs_at_once * limbs_at_once);
    combine_padded(padded.data(), a, b, 0);
    ASSERT_TRUE(std::ranges::equal(std::span(padded).first(size), expected));
    combine_padded(padded.data(), std::span(padded).first(size), b, ~Limb{0});
    ASSERT_TRUE(std::ranges::equal(std::span(padded).first(size), a));
  }
}

TEST_F(Kernels, AShortAddendLeavesTheRestOfALongOneToBeCopied) {
  for (std::size_t size = 4; size < 4 * longest; size += limbs_at_once) {
    const Number a = number(size, size % 3 == 0 ? limb_base : limb_base / 8);
    const Number b = number(random_() % std::min<std::size_t>(size, 20), limb_base);
    for (const Limb mask : {Limb{0}, ~Limb{0}}) {
      Number expected(size);
      Number actual(size);
      combine(expected.data(), a, b, mask);
      combine_padded(actual.data(), a, b, mask);
      ASSERT_EQ(actual, expected);
    }
  }
}

TEST_F(Kernels, ACarryRunsToTheFirstLimbThatStopsIt) {
  for (std::size_t run = 0; run < 3 * longest; ++run) {
    Number x(run, limb_base - 1);
    x.insert(x.end(), {5, limb_base - 1});
    Number expected(run);
    expected.insert(expected.end(), {6, limb_base - 1});
    const Number before = x;
    ASSERT_EQ(ripple(x, 0), 0U);
    ASSERT_EQ(x, expected);
    ASSERT_EQ(ripple(x, ~Limb{0}), 0U);
    ASSERT_EQ(x, before);
    ASSERT_EQ(ripple(std::span(x).first(run), 0), 1U);
  }
}

TEST_F(Kernels, SumsOfAnyLengthsOffsetsAndFactors) {
  for (std::size_t trial = 0; trial < 300 * longest; ++trial) {
    const std::size_t most = trial % 100 == 0 ? 700 : 1 + trial % longest;
    const bool scaled = trial % 3 != 0;
    const BaseFactor& factor = detail::power_factor(scaled ? 1 + random_() % 18 : 18);
    const std::size_t offset = trial % 4 != 0 ? random_() % most : 0;
    const auto length = [&] { return random_() % (random_() % 4 == 0 ? few_limbs + 1 : most); };
    Number plain = number(length());
    const Number moved = number(length(), factor.divisor);
    const std::size_t count = std::max(plain.size() + random_() % 2, offset + moved.size() + 1);
    const std::size_t way = random_() % 3;  // A sum, or which is subtracted from.
    Number expected(count);
    const Limb carried = offset == 0 ? random_() % 2 : 0;
    __extension__ __int128 carry = static_cast<int>(way == 0 ? carried : -carried);
    for (std::size_t i = 0; i < count; ++i) {
      const decltype(carry) a = i < plain.size() ? plain[i] : 0;
      const decltype(carry) b =
          i - offset < moved.size() ? U128{moved[i - offset]} * factor.cofactor : 0;
      carry += way == 0 ? a + b : way == 1 ? a - b : b - a;
      const decltype(carry) base = limb_base;
      expected[i] = static_cast<Limb>((carry % base + base) % base);
      carry = (carry - expected[i]) / base;
    }
    const std::size_t size = plain.size();
    plain.resize(count + limbs_at_once, 7);
    Number apart(plain.size());
    Number& out = trial % 2 == 0 ? plain : apart;
    const Addends terms{{{plain.data(), size}, -Limb{way == 1}},
                        {moved, -Limb{way == 2}},
                        offset,
                        {&factor},
                        -carried};
    trial % 5 == 0 ? sum_serially(out.data(), count, terms) : sum(out.data(), count, terms);
    out.resize(count);
    ASSERT_EQ(out, expected) << trial;
  }
}

TEST_F(Kernels, ScalingByEveryFactorOfTheBase) {
  for (const auto& row : detail::base_factors) {
    for (const BaseFactor& factor : row) {
      if (factor.divisor == 0) continue;
      Number limbs = number(1 + random_() % (random_() % 2 == 0 ? 20 : 200), factor.divisor);
      const Limb carry_in = random_() % factor.cofactor;
      Number expected;
      U128 carry = carry_in;
      for (const Limb limb : limbs) {
        carry += U128{limb} * factor.cofactor;
        expected.push_back(static_cast<Limb>(carry % limb_base));
        carry /= limb_base;
      }
      expected.push_back(static_cast<Limb>(carry));
      const std::size_t count = limbs.size();
      limbs.resize((count / limbs_at_once + 1) * limbs_at_once);
      limbs.shrink_to_fit();
      scale(limbs.data(), limbs.data(), count, {&factor, carry_in});
      limbs.resize(count + 1);
      ASSERT_EQ(limbs, expected) << factor.divisor;
    }
  }
}

TEST_F(Kernels, TheHighestUnequalLimbIsFound) {
  const Number a = number(longest);
  Number b = a;
  EXPECT_EQ(unequal_size(a.data(), b.data(), longest), 0U);
  for (std::size_t i = 0; i < longest; ++i) {
    ++b[i];
    ASSERT_EQ(unequal_size(a.data(), b.data(), longest), i + 1);
  }
}

TEST_F(Kernels, TextRoundTrips) {
  for (std::size_t trial = 0; trial < 20 * longest; ++trial) {
    const Number limbs = number(trial % longest, detail::power_of_ten<Limb>(trial % 19));
    std::string expected;
    for (const Limb limb : limbs) expected.insert(0, std::to_string(limb_base + limb).substr(1));
    std::string text(expected.size() + 2, '*');
    write_limbs(&text[1], limbs.data(), limbs.size());
    ASSERT_EQ(text, '*' + expected + '*');
    Number read(limbs.size());
    read_limbs(read.data(), expected.data(), read.size());
    ASSERT_EQ(read, limbs);
  }
}

TEST_F(Kernels, ARunOfDigitsEndsAtAnyOtherByte) {
  for (std::size_t size = 1; size < 200; ++size) {
    std::string text(size, '9');
    ASSERT_EQ(skip_digits(text.data(), text.data() + size), text.data() + size);
    for (std::size_t at = size; at-- != 0;) {
      text[at] = "/:\0\xb9\xff."[random_() % 6];
      ASSERT_EQ(skip_digits(text.data(), text.data() + size), &text[at]);
    }
  }
}

}  // namespace
}  // namespace decadic::kernel
