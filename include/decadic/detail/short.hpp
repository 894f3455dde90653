#pragma once

// Exact arithmetic in one word, inlined into the caller. Each function answers and returns true, or
// declines and changes nothing.

#include "decadic/context.hpp"
#include "decadic/decimal.hpp"

namespace decadic::detail {

inline bool are_short(const Fields& a, const Fields& b, const Context& context) {
  return (a.high | b.high) == 0 && (a.low | b.low) < context.inline_bounds().short_limit;
}

[[gnu::always_inline]] inline bool store_exact(Decimal& result, bool negative, U128 coefficient,
                                               I64 exponent, const Context& context) {
  const InlineBounds& bounds = context.inline_bounds();
  if (coefficient >= bounds.limit || !bounds.is_plain(exponent)) [[unlikely]]
    return false;
  assign(result, Fields::finite(negative, coefficient, exponent));
  return true;
}

[[gnu::always_inline]] inline bool add_short(Decimal& result, const Fields& a, const Fields& b,
                                             bool subtract, const Context& context) {
  if (!are_short(a, b, context)) return false;
  const I64 exponent = a.exponent < b.exponent ? a.exponent : b.exponent;
  const I64 a_shift = a.exponent - exponent;
  const I64 b_shift = b.exponent - exponent;
  I64 x = negate_if(a.negative(), static_cast<I64>(a.low));
  I64 y = negate_if(b.negative() != subtract, static_cast<I64>(b.low));
  if (a_shift + b_shift > 18 ||
      __builtin_mul_overflow(x, static_cast<I64>(power_of_ten<U64>(a_shift)), &x) ||
      __builtin_mul_overflow(y, static_cast<I64>(power_of_ten<U64>(b_shift)), &y) ||
      __builtin_add_overflow(x, y, &x) || x == 0) [[unlikely]] {
    return false;  // The sign of a zero sum is the general rule's to give.
  }
  return store_exact(result, x < 0, negate_if(x < 0, static_cast<U64>(x)), exponent, context);
}

[[gnu::always_inline]] inline bool multiply_short(Decimal& result, const Fields& a, const Fields& b,
                                                  const Context& context) {
  return are_short(a, b, context) &&
         store_exact(result, a.negative() != b.negative(), U128{a.low} * b.low,
                     a.exponent + b.exponent, context);
}

/// Whether both are finite with coefficients below 2^63.
constexpr bool are_words(const Fields& a, const Fields& b) {
  return (a.high | b.high | (a.low | b.low) >> 63) == 0;
}

/// A number with the sign of a - b. Needs `are_words(a, b)`.
[[gnu::always_inline]] constexpr I128 compare_words(const Fields& a, const Fields& b) {
  // Scaled by 10^19, any coefficient but zero is past the other, so a wider gap changes nothing.
  const I64 gap = a.exponent - b.exponent;
  const I64 width = gap < 0 ? -gap : gap;
  const I64 shift = width < 19 ? width : 19;
  const I64 b_shift = shift & (gap >> 63);
  const U128 x = U128{a.low} * power_of_ten<U64>(shift - b_shift);
  const U128 y = U128{b.low} * power_of_ten<U64>(b_shift);
  return static_cast<I128>(negate_if(a.negative(), x) - negate_if(b.negative(), y));
}

[[gnu::always_inline]] inline bool compare_short(Decimal& result, const Fields& a, const Fields& b,
                                                 const Context& context) {
  if (!are_words(a, b) || !context.settings().extended) return false;
  const I128 order = compare_words(a, b);
  assign(result, Fields::finite(order < 0, order != 0, 0));
  return true;
}

// The whole operations, for what the functions above decline.
void add_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void subtract_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void multiply_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void compare_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
/// -1, 0 or 1 as a is less than, equal to or greater than b. Needs neither to be a NaN.
int compare_values(const Decimal& a, const Decimal& b) noexcept;

}  // namespace decadic::detail
