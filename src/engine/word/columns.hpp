#pragma once

// From binary sums of products to limbs.

#include <cassert>
#include <utility>

#include "engine/word/accumulator.hpp"
#include "engine/word/limb.hpp"

namespace decadic::detail {

/// x / limb_base, with a quotient that is short by less than 2. Needs x < 2^123.
[[gnu::always_inline]] inline Division<U64> split_roughly(Accumulator x) {
  assert(x.high >> 59 == 0);
  constexpr U64 reciprocal = (U128{1} << 123) / limb_base;
  const U64 quotient = Accumulator::of((x.high << 5) + (x.low >> 59), reciprocal).high;
  return {quotient, x.low - quotient * limb_base};
}

/// Just under 2^64 * digit / limb_base, for a digit up to the base. The high word of a limb times
/// this is short of their product over the base by less than 1.2.
[[gnu::always_inline]] inline U64 ratio_to_base(Limb digit) {
  constexpr U128 unit = ~U128{0} / limb_base;
  return digit * high_half(unit) + Accumulator::of(digit, low_half(unit)).high;
}

/// Turns columns into limbs. A rough quotient by the base leaves one word, and an exact one of that
/// leaves a limb; neither waits for the limb before.
class Carries {
 public:
  /// `first`, at most the base, is added to the first column.
  explicit Carries(Limb first = 0) : rough_(first) {}

  [[gnu::always_inline]] Limb next(Accumulator column) {
    // The quotient is below 10 bases and short by less than 2, so `word` is below 12 bases.
    const auto [quotient, remainder] = split_roughly(column);
    const U64 word = remainder + std::exchange(rough_, quotient);
    Limb limb = word % limb_base + std::exchange(fine_, word / limb_base);
    if (limb >= limb_base) [[unlikely]] {
      asm("");  // A conditional move would chain the limbs again.
      limb -= limb_base;
      ++fine_;
    }
    return limb;
  }

  Limb last() const { return rough_ + fine_; }

 private:
  U64 rough_;
  U64 fine_ = 0;
};

/// The limbs of the powers of 2^60. Power k has k + 1, the top one being 1.
inline constexpr auto binary_powers = [] {
  std::array<std::array<Limb, 5>, 5> powers{{{1}}};
  for (std::size_t k = 1; k < powers.size(); ++k) {
    U128 carry = 0;
    for (std::size_t i = 0; i <= k; ++i, carry /= limb_base) {
      carry += U128{powers[k - 1][i]} << 60;
      powers[k][i] = low_half(carry % limb_base);
    }
  }
  return powers;
}();

/// x in `Count` limbs, four or five, from its digits in base 2^60. Needs x to fit them.
template <std::size_t Count>
[[gnu::always_inline]] inline std::array<Limb, Count> limbs_of(const U256& x) {
  assert(Count == 5 || x < wide_powers_of_ten[4 * limb_digits]);
  constexpr U64 mask = (U64{1} << 60) - 1;
  const std::array<U64, 5> digits{x[0] & mask, funnel(x[1], x[0], 60) & mask,
                                  funnel(x[2], x[1], 56) & mask, funnel(x[3], x[2], 52) & mask,
                                  x[3] >> 48};
  Carries carries;
  std::array<Limb, Count> limbs;
#pragma GCC unroll 4
  for (std::size_t i = 0; i < Count - 1; ++i) {
    Accumulator column{digits[i]};
#pragma GCC unroll 4
    for (std::size_t k = i + 1; k < Count; ++k)
      column += Accumulator::of(digits[k], binary_powers[k][i]);
    limbs[i] = carries.next(column);
  }
  limbs[Count - 1] = carries.last() + digits[Count - 1];
  return limbs;
}

/// Returns what `then` makes of an array of x's limbs: three to five, of which the top one may be
/// zero if x has over 38 digits. Needs x < 2^255.
template <class Then>
[[gnu::always_inline]] inline auto with_limbs(const U256& x, Then then) {
  if (high_half(x) < high_half(wide_powers_of_ten[3 * limb_digits])) {
    const auto [upper, middle] = divided(pair_of<1>(x), limb_base);
    const auto [lower, first] = divided(joined(middle, x[0]), limb_base);
    const auto [third, second] = divided(joined(upper, lower), limb_base);
    return then(std::array{first, second, third});
  }
  return x[3] < wide_powers_of_ten[4 * limb_digits][3] ? then(limbs_of<4>(x))
                                                       : then(limbs_of<5>(x));
}

/// Whether numbers with these upper words are both past one word and surely below 10^36.
inline bool are_two_limbs(U64 a, U64 b) {
  return std::max(a - 1, b - 1) < high_half(power_of_ten<U128>(2 * limb_digits)) - 1;
}

/// Needs a and b below 10^36.
[[gnu::always_inline]] inline std::array<Limb, 4> product_in_limbs(U128 a, U128 b) {
  assert(std::max(a, b) < power_of_ten<U128>(2 * limb_digits));
  const auto [a1, a0] = split_roughly(Accumulator::from(a));
  const auto [b1, b0] = split_roughly(Accumulator::from(b));
  Accumulator middle = Accumulator::of(a0, b1);
  middle += Accumulator::of(a1, b0);
  Carries carries;
  return {carries.next(Accumulator::of(a0, b0)), carries.next(middle),
          carries.next(Accumulator::of(a1, b1)), carries.last()};
}

}  // namespace decadic::detail
