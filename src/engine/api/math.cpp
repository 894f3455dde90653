#include "decadic/math.hpp"

#include "engine/api/unbounded.hpp"
#include "engine/core/quantize.hpp"

namespace decadic {

Decimal round(const Decimal& x) { return detail::shortened(x, 0, Rounding::half_up); }

Decimal modf(const Decimal& x, Decimal* whole) {
  Context context = detail::unbounded;
  Decimal integer = trunc(x);
  Decimal fraction = is_nan(x) ? x : 0;
  if (x.exponent() < 0) subtract(fraction, x, integer, context);
  copy_sign(fraction, fraction, x, context);
  *whole = std::move(integer);
  return fraction;
}

}  // namespace decadic
