#include "decadic/by_value.hpp"
#include "decadic/money.hpp"
#include "decadic/places.hpp"
#include "engine/api/unbounded.hpp"
#include "engine/core/signal.hpp"
#include "engine/core/term.hpp"

namespace decadic {
namespace detail {
namespace {

/// Whether x is so far above the step's last digit that no multiple near it fits. Spares the work.
bool is_surely_too_long(const Decimal& x, const Decimal& step, const Context& context) {
  return adjusted(x) - step.exponent() > context.precision() && adjusted(x) > adjusted(step) &&
         !is_zero(x);
}

/// The multiple, and what rounding to it raises, which is left to the caller.
[[gnu::always_inline]] inline Answer multiple_of(const Decimal& x, const Decimal& step,
                                                 Rounding mode, Context& context) {
  Answer answer;
  Decimal& value = answer.value;
  if (!is_finite(x) || !is_finite(step) || is_signed(step) || is_zero(step) ||
      is_surely_too_long(x, step, context)) [[unlikely]] {
    if (!propagate_nans(value, context, x, step)) invalid(value, context);
    return answer;
  }
  Context inner = unbounded;
  divide_to_places(value, x, step, 0, mode, inner);
  multiply(value, value, step, inner);
  quantize(value, value, step, context);  // Only holds it to the context's limits.
  if (is_finite(value)) answer.raised = inner.flags() & (Condition::inexact | Condition::rounded);
  return answer;
}

}  // namespace
}  // namespace detail

Decimal round_to_multiple(const Decimal& x, const Decimal& step, Rounding mode, Context& context) {
  detail::Answer answer = detail::multiple_of(x, step, mode, context);
  context.add_flags(answer.raised);
  return std::move(answer.value);
}

Decimal round_to_multiple(const Decimal& x, const Decimal& step, Context& context) {
  Decimal result;
  deliver(result, detail::multiple_of(x, step, context.rounding(), context), context);
  return result;
}

}  // namespace decadic
