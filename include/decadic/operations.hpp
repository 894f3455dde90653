#pragma once

// The specification's operations, each in the form `f(result, operands..., context)`. `result` may
// be an operand, and is unchanged if the operation throws. by_value.hpp has the other form.

#include <string_view>

#include "decadic/context.hpp"
#include "decadic/decimal.hpp"
#include "decadic/detail/short.hpp"

namespace decadic {

// Arithmetic.

[[gnu::always_inline]] inline void add(Decimal& result, const Decimal& a, const Decimal& b,
                                       Context& context) {
  if (!detail::add_short(result, fields_of(a), fields_of(b), false, context)) {
    detail::add_any(result, a, b, context);
  }
}
[[gnu::always_inline]] inline void subtract(Decimal& result, const Decimal& a, const Decimal& b,
                                            Context& context) {
  if (!detail::add_short(result, fields_of(a), fields_of(b), true, context)) {
    detail::subtract_any(result, a, b, context);
  }
}
[[gnu::always_inline]] inline void multiply(Decimal& result, const Decimal& a, const Decimal& b,
                                            Context& context) {
  if (!detail::multiply_short(result, fields_of(a), fields_of(b), context)) {
    detail::multiply_any(result, a, b, context);
  }
}
/// a * b + c, rounded once.
void fma(Decimal& result, const Decimal& a, const Decimal& b, const Decimal& c, Context& context);
void divide(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
/// The integer part of a / b.
void divide_integer(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
/// a - b * n, where n is the integer part of a / b.
void remainder(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
/// a - b * n, where n is the integer nearest a / b, the even one on a tie.
void remainder_near(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void abs(Decimal& result, const Decimal& x, Context& context);
/// 0 + x: rounds x to the context.
void plus(Decimal& result, const Decimal& x, Context& context);
/// 0 - x.
void minus(Decimal& result, const Decimal& x, Context& context);

// Roots, powers and logarithms, all correctly rounded; all but `power` round half-even in any
// context.

void sqrt(Decimal& result, const Decimal& x, Context& context);
void exp(Decimal& result, const Decimal& x, Context& context);
void ln(Decimal& result, const Decimal& x, Context& context);
void log10(Decimal& result, const Decimal& x, Context& context);
void power(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
/// a to the power b, modulo c, exactly; all three are integers.
void power_mod(Decimal& result, const Decimal& a, const Decimal& b, const Decimal& c,
               Context& context);

// Exponents.

/// a, rounded or padded to the exponent of b.
void quantize(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
/// a, rounded or padded to the exponent b.
void rescale(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
/// x rounded to an integer in the context's mode, whatever the precision.
inline void to_integral_exact(Decimal& result, const Decimal& x, Context& context) {
  if (!detail::copy_integer(result, fields_of(x), context)) {
    detail::to_integral_exact_any(result, x, context);
  }
}
/// As `to_integral_exact`, without raising `inexact` or `rounded`.
inline void to_integral(Decimal& result, const Decimal& x, Context& context) {
  if (!detail::copy_integer(result, fields_of(x), context)) {
    detail::to_integral_any(result, x, context);
  }
}
/// x rounded to the context, without any trailing zeros.
void reduce(Decimal& result, const Decimal& x, Context& context);
/// x without the trailing zeros that are not significant. Raises nothing.
void trim(Decimal& result, const Decimal& x, Context& context);
/// a times ten to the integer b.
void scaleb(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
/// The adjusted exponent of x.
void logb(Decimal& result, const Decimal& x, Context& context);

// Comparisons. Those named `compare` give -1, 0 or 1.

/// Gives a NaN if an operand is one.
[[gnu::always_inline]] inline void compare(Decimal& result, const Decimal& a, const Decimal& b,
                                           Context& context) {
  if (!detail::compare_short(result, fields_of(a), fields_of(b), context)) {
    detail::compare_any(result, a, b, context);
  }
}
/// As `compare`, but a quiet NaN too raises `invalid_operation`.
void compare_signal(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
/// Orders every representation, NaNs and equal values included. Raises nothing.
void compare_total(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void compare_total_magnitude(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void max(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void max_magnitude(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void min(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void min_magnitude(Decimal& result, const Decimal& a, const Decimal& b, Context& context);

// Neighbours among the numbers that the context can represent.

void next_minus(Decimal& result, const Decimal& x, Context& context);
void next_plus(Decimal& result, const Decimal& x, Context& context);
void next_toward(Decimal& result, const Decimal& a, const Decimal& b, Context& context);

// Digit by digit, on the last `precision` digits. Logical operands are written with 0 and 1 only.

void logical_and(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void logical_or(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void logical_xor(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void invert(Decimal& result, const Decimal& x, Context& context);
/// Moves the digits of a by b places, to the left if b is positive.
void shift(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void rotate(Decimal& result, const Decimal& a, const Decimal& b, Context& context);

// Copies, which neither round nor raise.

inline void canonical(Decimal& result, const Decimal& x, Context& /*context*/) {
  assign_shared(result, fields_of(x));
}
inline void copy(Decimal& result, const Decimal& x, Context& /*context*/) {
  assign_shared(result, fields_of(x));
}
inline void copy_abs(Decimal& result, const Decimal& x, Context& /*context*/) {
  assign_shared(result, fields_of(x).with_sign(false));
}
inline void copy_negate(Decimal& result, const Decimal& x, Context& /*context*/) {
  assign_shared(result, fields_of(x).with_sign(!is_signed(x)));
}
/// a with the sign of b.
inline void copy_sign(Decimal& result, const Decimal& a, const Decimal& b, Context& /*context*/) {
  assign_shared(result, fields_of(a).with_sign(is_signed(b)));
}

// Questions, which raise nothing.

/// Whether both have one exponent, or both are infinite, or both are NaNs.
bool same_quantum(const Decimal& a, const Decimal& b);
bool is_normal(const Decimal& x, const Context& context = current_context());
bool is_subnormal(const Decimal& x, const Context& context = current_context());
/// "sNaN", "NaN", or a sign and one of "Infinity", "Normal", "Subnormal" and "Zero".
std::string_view number_class(const Decimal& x, const Context& context = current_context());

}  // namespace decadic
