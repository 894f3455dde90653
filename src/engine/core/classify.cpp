#include "decadic/operations.hpp"
#include "engine/core/term.hpp"

namespace decadic {

bool is_subnormal(const Decimal& x, const Context& context) {
  return is_finite(x) && !is_zero(x) && detail::adjusted(x) < context.settings().emin;
}

bool is_normal(const Decimal& x, const Context& context) {
  return is_finite(x) && !is_zero(x) && !is_subnormal(x, context);
}

std::string_view number_class(const Decimal& x, const Context& context) {
  if (is_nan(x)) return is_snan(x) ? "sNaN" : "NaN";
  const bool negative = is_signed(x);
  if (is_infinite(x)) return negative ? "-Infinity" : "+Infinity";
  if (is_zero(x)) return negative ? "-Zero" : "+Zero";
  if (is_subnormal(x, context)) return negative ? "-Subnormal" : "+Subnormal";
  return negative ? "-Normal" : "+Normal";
}

}  // namespace decadic
