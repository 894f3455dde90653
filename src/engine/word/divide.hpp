#pragma once

// Division of a double-width number, for quotients that fit the single width.

#include <cassert>

#include "engine/word/wide.hpp"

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
/// Needs rest < divisor and the divisor's top bit set.
inline U64 divide_step(U128& rest, U64 next, U128 divisor) {
  assert(rest < divisor && is_past_half(divisor));
  const U64 top = high_half(divisor);
  U64 quotient = ~U64{0};
  if (high_half(rest) == top) [[unlikely]] {
    // The quotient is 2^64 - 1 or one less; the remainder of the first, modulo 2^128, tells which.
    const U128 shortfall = divisor - rest;
    const bool over = joined(low_half(shortfall), 0) - next > divisor;
    rest = divisor + next - joined(low_half(shortfall), 0) + (over ? divisor : 0);
    return quotient - over;
  }
  // The estimate from the top word is at most two too large (Knuth, Theorem 4.3.1B).
  const Division<U64> estimate = divided(rest, top);
  const U128 have = joined(estimate.remainder, next);
  const U128 owed = product(estimate.quotient, low_half(divisor));
  const bool over = have < owed;
  quotient = estimate.quotient - over;
  rest = have - owed + choose(over, divisor, U128{0});
  if (over & (owed - have > divisor)) [[unlikely]] {
    --quotient;
    rest += divisor;
  }
  return quotient;
}

/// Needs high_half(dividend) < divisor.
inline Division<U128> divided(const U256& dividend, U128 divisor) {
  assert(high_half(dividend) < divisor);
  if (high_half(divisor) == 0) {
    const auto upper =
        divided(joined(low_half(dividend.high), high_half(dividend.low)), low_half(divisor));
    const auto lower = divided(joined(upper.remainder, low_half(dividend.low)), low_half(divisor));
    return {joined(upper.quotient, lower.quotient), lower.remainder};
  }
  const int shift = (63 - top_bit(high_half(divisor))) & 63;
  const U128 low = dividend.low << shift;
  U128 rest = dividend.high << shift | high_half(U128{high_half(dividend.low)} << shift);
  const U64 upper = divide_step(rest, high_half(low), divisor << shift);
  const U64 lower = divide_step(rest, low_half(low), divisor << shift);
  return {joined(upper, lower), rest >> shift};
}

/// Division within one width. Needs divisor != 0.
inline Division<U64> divided_in_width(U64 dividend, U64 divisor) {
  return {dividend / divisor, dividend % divisor};
}

inline Division<U128> divided_in_width(U128 dividend, U128 divisor) {
  if (high_half(divisor) == 0) return divided(U256{dividend}, divisor);
  // The quotient fits a word, so it takes one step.
  const int shift = (63 - top_bit(high_half(divisor))) & 63;
  U128 rest = dividend >> 1 >> (63 - shift);
  const U64 quotient = divide_step(rest, low_half(dividend) << shift, divisor << shift);
  return {quotient, rest >> shift};
}

}  // namespace decadic::detail
