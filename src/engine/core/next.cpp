#include "decadic/by_value.hpp"
#include "engine/core/finalize.hpp"

namespace decadic {
namespace detail {
namespace {

/// The nearest representable number above x, or below it if `down`. Needs x not to be a NaN.
Decimal neighbour(const Decimal& x, bool down, const Context& context) {
  if (is_infinite(x)) return is_signed(x) == down ? x : largest_finite(is_signed(x), context);
  Settings settings = context.settings();
  settings.rounding = down ? Rounding::floor : Rounding::ceiling;
  settings.extended = true;
  Context directed = quiet(settings);
  // A step below every digit of x and of the context leaves x and passes nothing else.
  const Decimal step{Fields::finite(down, 1, std::min(context.etiny(), x.exponent()) - 1)};
  return add(x, step, directed);
}

}  // namespace
}  // namespace detail

void next_minus(Decimal& result, const Decimal& x, Context& context) {
  if (!detail::propagate_nans(result, context, x)) result = detail::neighbour(x, true, context);
}

void next_plus(Decimal& result, const Decimal& x, Context& context) {
  if (!detail::propagate_nans(result, context, x)) result = detail::neighbour(x, false, context);
}

void next_toward(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  if (detail::propagate_nans(result, context, a, b)) return;
  const detail::I64 order = detail::compare_values(a, b);
  if (order == 0) return copy_sign(result, a, b, context);

  detail::Answer answer{detail::neighbour(a, order > 0, context), {}};
  const Decimal& next = answer.value;
  if (is_infinite(next)) {
    answer.raised = {Condition::overflow, Condition::inexact, Condition::rounded};
  } else if (detail::adjusted(next) < context.settings().emin) {
    answer.raised = {Condition::underflow, Condition::subnormal, Condition::inexact,
                     Condition::rounded};
    if (is_zero(next)) answer.raised |= Condition::clamped;
  }
  deliver(result, std::move(answer), context);
}

}  // namespace decadic
