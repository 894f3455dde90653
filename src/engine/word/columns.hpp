#pragma once

// From binary sums of products to limbs.

#include <utility>

#include "engine/word/accumulator.hpp"
#include "engine/word/limb.hpp"

namespace decadic::detail {

/// x / limb_base, with a quotient that is short by less than 2. Needs x < 2^123.
[[gnu::always_inline]] inline Division<U64> split_roughly(Accumulator x) {
  constexpr U64 reciprocal = (U128{1} << 123) / limb_base;
  const U64 quotient = Accumulator::of((x.high << 5) + (x.low >> 59), reciprocal).high;
  return {quotient, x.low - quotient * limb_base};
}

/// Turns columns into limbs. A rough quotient by the base leaves one word, and an exact one of that
/// leaves a limb; neither waits for the limb before.
class Carries {
 public:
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
  U64 rough_ = 0;
  U64 fine_ = 0;
};

using FourLimbs = std::array<Limb, 4>;

[[gnu::always_inline]] inline FourLimbs limbs_of_columns(Accumulator first, Accumulator second,
                                                         Accumulator third, Limb fourth) {
  Carries carries;
  return {carries.next(first), carries.next(second), carries.next(third), carries.last() + fourth};
}

/// Needs x < 10^72.
[[gnu::always_inline]] inline FourLimbs four_limbs(const U256& x) {
  // x in base 2^60, times the limbs of that base's powers, whose top limbs are 1.
  constexpr Limb first = (U64{1} << 60) - limb_base;
  constexpr Limb second[]{903'807'060'280'344'576, 329'227'995'784'915'872};
  constexpr Limb third[]{618'739'122'183'602'176, 358'347'027'150'309'183, 532'495'540'865'888'858};
  constexpr U64 mask = (U64{1} << 60) - 1;
  const U64 x0 = low_half(x.low) & mask;
  const U64 x1 = low_half_from(x.low, 60) & mask;
  const U64 x2 = funnel(low_half(x.high), high_half(x.low), 56) & mask;
  const U64 x3 = low_half_from(x.high, 52);
  using A = Accumulator;
  return limbs_of_columns(A::of(x1, first) + A::of(x2, second[0]) + A::of(x3, third[0]) + A{x0},
                          A::of(x2, second[1]) + A::of(x3, third[1]) + A{x1},
                          A::of(x3, third[2]) + A{x2}, x3);
}

/// Needs a and b below 10^36.
[[gnu::always_inline]] inline FourLimbs product_in_limbs(U128 a, U128 b) {
  using A = Accumulator;
  const auto [a1, a0] = split_roughly(A::from(a));
  const auto [b1, b0] = split_roughly(A::from(b));
  return limbs_of_columns(A::of(a0, b0), A::of(a0, b1) + A::of(a1, b0), A::of(a1, b1), 0);
}

}  // namespace decadic::detail
