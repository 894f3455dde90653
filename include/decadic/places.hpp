#pragma once

// Rounding to a number of decimal places, which may be negative, and to integers.

#include "decadic/context.hpp"
#include "decadic/decimal.hpp"

namespace decadic {

namespace detail {

struct Places {
  int count;
  Rounding mode;
  bool is_deliberate;  ///< Whether the caller named the mode.
};

void round_to(Decimal& result, const Decimal& x, Places places, Context& context);
void multiply_to(Decimal& result, const Decimal& a, const Decimal& b, Places places,
                 Context& context);
void divide_to(Decimal& result, const Decimal& a, const Decimal& b, Places places,
               Context& context);

}  // namespace detail

// Each of these rounds the exact result once, in `mode`, to the exponent -places. As with
// `quantize`, a result longer than the context's precision is an invalid operation. A call that
// names its mode is meant to round, so it flags `inexact` and `rounded` but does not trap them.

inline void round_to_places(Decimal& result, const Decimal& x, Count places, Rounding mode,
                            Context& context) {
  detail::round_to(result, x, {places, mode, true}, context);
}
inline void multiply_to_places(Decimal& result, const Decimal& a, const Decimal& b, Count places,
                               Rounding mode, Context& context) {
  detail::multiply_to(result, a, b, {places, mode, true}, context);
}
inline void divide_to_places(Decimal& result, const Decimal& a, const Decimal& b, Count places,
                             Rounding mode, Context& context) {
  detail::divide_to(result, a, b, {places, mode, true}, context);
}

[[nodiscard]] inline Decimal round_to_places(const Decimal& x, Count places, Rounding mode,
                                             Context& context = current_context()) {
  Decimal result;
  round_to_places(result, x, places, mode, context);
  return result;
}
[[nodiscard]] inline Decimal multiply_to_places(const Decimal& a, const Decimal& b, Count places,
                                                Rounding mode,
                                                Context& context = current_context()) {
  Decimal result;
  multiply_to_places(result, a, b, places, mode, context);
  return result;
}
[[nodiscard]] inline Decimal divide_to_places(const Decimal& a, const Decimal& b, Count places,
                                              Rounding mode, Context& context = current_context()) {
  Decimal result;
  divide_to_places(result, a, b, places, mode, context);
  return result;
}

// The same in the context's mode, and under all its traps.

[[nodiscard]] inline Decimal round_to_places(const Decimal& x, Count places,
                                             Context& context = current_context()) {
  Decimal result;
  detail::round_to(result, x, {places, context.rounding(), false}, context);
  return result;
}
[[nodiscard]] inline Decimal multiply_to_places(const Decimal& a, const Decimal& b, Count places,
                                                Context& context = current_context()) {
  Decimal result;
  detail::multiply_to(result, a, b, {places, context.rounding(), false}, context);
  return result;
}
[[nodiscard]] inline Decimal divide_to_places(const Decimal& a, const Decimal& b, Count places,
                                              Context& context = current_context()) {
  Decimal result;
  detail::divide_to(result, a, b, {places, context.rounding(), false}, context);
  return result;
}

// The integer below, above, and toward zero. They raise nothing, keep the sign of a zero, and
// return an infinity or a NaN as it is.

[[nodiscard]] Decimal floor(const Decimal& x);
[[nodiscard]] Decimal ceil(const Decimal& x);
[[nodiscard]] Decimal trunc(const Decimal& x);

struct DivMod {
  Decimal quotient;
  Decimal remainder;
};

/// `divide_integer` and `remainder` together: the quotient is rounded toward zero.
[[nodiscard]] DivMod divmod(const Decimal& a, const Decimal& b,
                            Context& context = current_context());

}  // namespace decadic
