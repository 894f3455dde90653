#include "decadic/limits.hpp"

#include "decadic/operators.hpp"

using decadic::Context;
using decadic::current_context;
using decadic::Decimal;
using Limits = std::numeric_limits<Decimal>;

namespace {

Decimal digit_at(unsigned digit, std::int64_t exponent) {
  return Decimal{decadic::detail::Fields::finite(false, digit, exponent)};
}

}  // namespace

Decimal Limits::min() { return digit_at(1, current_context().settings().emin); }

Decimal Limits::max() {
  Context context = current_context();
  return next_minus(infinity(), context);
}

Decimal Limits::lowest() { return -max(); }

Decimal Limits::epsilon() { return digit_at(1, 1 - current_context().precision()); }

Decimal Limits::round_error() {
  const bool to_nearest = current_context().rounding() <= decadic::Rounding::half_down;
  return to_nearest ? digit_at(5, -1) : 1;
}

Decimal Limits::denorm_min() {
  return current_context().settings().extended ? digit_at(1, current_context().etiny()) : min();
}

Decimal Limits::signaling_NaN() { return Decimal{"sNaN"}; }
