#pragma once

// Rounding to a number of decimal places, which may be negative, and to integers.

#include "decadic/context.hpp"
#include "decadic/decimal.hpp"

namespace decadic {

// Each of these rounds the exact result once, in `mode`, to the exponent -places. As with
// `quantize`, a result longer than the context's precision is an invalid operation.

void round_to_places(Decimal& result, const Decimal& x, Count places, Rounding mode,
                     Context& context);
void multiply_to_places(Decimal& result, const Decimal& a, const Decimal& b, Count places,
                        Rounding mode, Context& context);
void divide_to_places(Decimal& result, const Decimal& a, const Decimal& b, Count places,
                      Rounding mode, Context& context);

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

// The same in the context's mode.

[[nodiscard]] inline Decimal round_to_places(const Decimal& x, Count places,
                                             Context& context = current_context()) {
  return round_to_places(x, places, context.rounding(), context);
}
[[nodiscard]] inline Decimal multiply_to_places(const Decimal& a, const Decimal& b, Count places,
                                                Context& context = current_context()) {
  return multiply_to_places(a, b, places, context.rounding(), context);
}
[[nodiscard]] inline Decimal divide_to_places(const Decimal& a, const Decimal& b, Count places,
                                              Context& context = current_context()) {
  return divide_to_places(a, b, places, context.rounding(), context);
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
