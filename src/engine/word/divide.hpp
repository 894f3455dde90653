#pragma once

// Division of binary numbers: of twice the width where the quotient fits one, and of any words.

#include <cassert>

#include "engine/word/u256.hpp"

namespace decadic::detail {

template <class Number>
struct Division {
  Number quotient;
  Number remainder;
};

/// Needs high_half(dividend) < divisor.
inline Division<U64> divided(U128 dividend, U64 divisor) {
  assert(high_half(dividend) < divisor);
#ifdef __x86_64__
  // The compiler cannot know that the quotient fits, and would call a routine twice as slow.
  // It can fault, so it is volatile, which keeps it behind its callers' checks.
  Division<U64> result;
  asm volatile("divq %4"
               : "=a"(result.quotient), "=d"(result.remainder)
               : "0"(low_half(dividend)), "1"(high_half(dividend)), "r"(divisor)
               : "cc");
  return result;
#else
  const U64 quotient = low_half(dividend / divisor);
  return {quotient, low_half(dividend) - quotient * divisor};
#endif
}

/// One step of long division: divides `rest:next` and leaves the remainder in `rest`.
/// Needs rest < divisor and the divisor's top bit set, which a `PairDivisor` has no room for.
inline U64 divide_step(U128& rest, U64 next, U128 divisor) {
  assert(rest < divisor && is_past_half(divisor));
  const U64 top = high_half(divisor);
  if (high_half(rest) == top) [[unlikely]] {
    // The quotient is 2^64 - 1 or one less; the remainder of the first, modulo 2^128, tells which.
    const U128 shortfall = divisor - rest;
    const bool over = joined(low_half(shortfall), 0) - next > divisor;
    rest = divisor + next - joined(low_half(shortfall), 0) + (over ? divisor : 0);
    return ~U64{0} - over;
  }
  // The estimate from the top word is at most two too large (Knuth, Theorem 4.3.1B).
  auto [quotient, upper] = divided(rest, top);
  const Accumulator owed = Accumulator::of(quotient, low_half(divisor));
  Words<2> left{next, upper};
  const U64 over = -U64{carry_into<true>(left, {owed.low, owed.high})};
  quotient += over;
  const bool is_mended = carry_into<false>(left, {low_half(divisor) & over, top & over});
  rest = pair_of(left);
  if (over + is_mended != 0) [[unlikely]] {
    --quotient;
    rest += divisor;
  }
  return quotient;
}

inline constexpr U128 greatest_pair_divisor = power_of_ten<U128>(inline_digits);

/// Long division by a number past one word, and at most `greatest_pair_divisor`. Its leading bits,
/// rounded up, leave a remainder of little over three divisors, which two words hold. So nothing is
/// shifted but what the estimate reads.
class PairDivisor {
 public:
  explicit PairDivisor(U128 divisor)
      : divisor_(words_of<2>(divisor)),
        shift_(top_bit(divisor_[1] + 1) + 1),
        top_(low_half_from(divisor, shift_) + 1) {
    assert(high_half(divisor) != 0 && divisor <= greatest_pair_divisor);
  }

  /// Divides `rest:next`, and leaves the remainder in `rest`. Needs rest < divisor. Only a quotient
  /// that `FillsWord` is often short.
  template <bool FillsWord>
  [[gnu::always_inline]] U64 step(Words<2>& rest, U64 next) const {
    const U128 leading = joined(funnel(rest[1], rest[0], shift_), funnel(rest[0], next, shift_));
    U64 quotient = divided(leading, top_).quotient;
    const auto [low, high] = Accumulator::of(quotient, divisor_[0]);
    rest = Words<2>{next, rest[0] - quotient * divisor_[1]} - Words<2>{low, high};
    if constexpr (FillsWord) {
      const U64 over = -U64{carry_into<true>(rest, divisor_)};
      rest = rest + Words<2>{divisor_[0] & over, divisor_[1] & over};
      quotient += 1 + over;
    }
    for (; !(rest < divisor_); ++quotient) [[unlikely]]
      rest = rest - divisor_;
    return quotient;
  }

 private:
  Words<2> divisor_;
  int shift_;
  U64 top_;
};

/// Needs high_half(dividend) < divisor <= greatest_pair_divisor.
inline Division<U128> divided(const U256& dividend, U128 divisor) {
  assert(high_half(dividend) < divisor);
  if (high_half(divisor) == 0) {
    const auto upper = divided(pair_of<1>(dividend), low_half(divisor));
    const auto lower = divided(joined(upper.remainder, dividend[0]), low_half(divisor));
    return {joined(upper.quotient, lower.quotient), lower.remainder};
  }
  const PairDivisor pair(divisor);
  Words<2> rest = slice<1, 2>(dividend);
  if (dividend[3] == 0 && rest[1] < high_half(divisor)) {
    const U64 quotient = pair.step<false>(rest, dividend[0]);
    return {quotient, pair_of(rest)};
  }
  rest = slice<2, 2>(dividend);
  const U64 upper = pair.step<false>(rest, dividend[1]);
  const U64 lower = pair.step<true>(rest, dividend[0]);
  return {joined(upper, lower), pair_of(rest)};
}

/// Division within one width. Needs 0 < divisor <= greatest_pair_divisor.
inline Division<U64> divided_in_width(U64 dividend, U64 divisor) {
  return {dividend / divisor, dividend % divisor};
}

inline Division<U128> divided_in_width(U128 dividend, U128 divisor) {
  if (high_half(divisor) == 0) return divided(U256{dividend}, divisor);
  Words<2> rest{high_half(dividend)};
  const U64 quotient = PairDivisor(divisor).step<false>(rest, low_half(dividend));
  return {quotient, pair_of(rest)};
}

/// Divides x in place, and returns the remainder. Needs divisor != 0.
template <int N>
[[gnu::always_inline]] inline U64 divide_by_word(Words<N>& x, U64 divisor) {
  U64 rest = 0;
#pragma GCC unroll 8
  for (int i = N - 1; i >= 0; --i) {
    const bool is_leading = i != 0 && rest == 0 && x[i] < divisor;
    const auto step = is_leading ? Division<U64>{0, x[i]} : divided(joined(rest, x[i]), divisor);
    x[i] = step.quotient;
    rest = step.remainder;
  }
  return rest;
}

template <int N>
Words<N> operator/(Words<N> a, U64 b) {
  divide_by_word(a, b);
  return a;
}

/// Needs a divisor of two words or more.
Division<Words<8>> long_division(const Words<8>& dividend, const Words<8>& divisor);

/// Takes as few steps as the values allow. Needs divisor != 0.
template <int N>
[[gnu::always_inline]] inline Division<Words<N>> divided(const Words<N>& dividend,
                                                         const Words<N>& divisor) {
  if (is_zero(slice<1, N - 1>(divisor))) {
    Words<N> quotient = dividend;
    const U64 remainder = divide_by_word(quotient, divisor[0]);
    return {quotient, {remainder}};
  }
  if (N <= 4 && is_zero(slice<2, 2>(divisor)) && pair_of(divisor) <= greatest_pair_divisor &&
      slice<2, 2>(dividend) < slice<0, 2>(divisor)) {
    const auto [quotient, remainder] = N == 2
                                           ? divided_in_width(pair_of(dividend), pair_of(divisor))
                                           : divided(U256{slice<0, 4>(dividend)}, pair_of(divisor));
    return {words_of<N>(quotient), words_of<N>(remainder)};
  }
  const auto [quotient, remainder] = long_division(slice<0, 8>(dividend), slice<0, 8>(divisor));
  return {slice<0, N>(quotient), slice<0, N>(remainder)};
}

}  // namespace decadic::detail
