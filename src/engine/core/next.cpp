#include "decadic/by_value.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic {
namespace detail {
namespace {

/// The nearest representable number above x, or below it if `down`. Needs x not to be a NaN.
Decimal neighbour(const Decimal& x, bool down, const Context& context) {
  if (is_infinite(x)) return is_signed(x) == down ? x : largest_finite(is_signed(x), context);
  Settings settings = context.settings();
  settings.rounding = down ? Rounding::floor : Rounding::ceiling;
  Context directed = quiet(settings);
  // A step below every digit of x and of the context leaves x and passes nothing else.
  const Decimal step{Fields::finite(down, 1, std::min(context.etiny(), x.exponent()) - 1)};
  return add(x, step, directed);
}

template <bool Down>
void step(Decimal& result, const Decimal& x, Context& context) {
  if (!propagate_nans(result, context, x)) result = neighbour(x, Down, context);
}

void step_toward(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  if (propagate_nans(result, context, a, b)) return;
  const I64 order = compare_values(a, b);
  if (order == 0) return copy_sign(result, a, b, context);

  Answer answer{neighbour(a, order > 0, context), {}};
  const Decimal& next = answer.value;
  if (is_infinite(next)) {
    answer.raised = {Condition::overflow, Condition::inexact, Condition::rounded};
  } else if (adjusted(next) < context.settings().emin) {
    answer.raised = {Condition::underflow, Condition::subnormal, Condition::inexact,
                     Condition::rounded};
    if (is_zero(next)) answer.raised |= Condition::clamped;
  }
  deliver(result, std::move(answer), context);
}

}  // namespace
}  // namespace detail

using detail::Operation;

void next_minus(Decimal& result, const Decimal& x, Context& context) {
  perform(Operation::next_minus, detail::step<true>, result, context, x);
}

void next_plus(Decimal& result, const Decimal& x, Context& context) {
  perform(Operation::next_plus, detail::step<false>, result, context, x);
}

void next_toward(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  perform(Operation::next_toward, detail::step_toward, result, context, a, b);
}

}  // namespace decadic
