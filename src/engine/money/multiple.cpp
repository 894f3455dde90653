#include "decadic/by_value.hpp"
#include "decadic/money.hpp"
#include "decadic/places.hpp"
#include "engine/api/unbounded.hpp"
#include "engine/core/signal.hpp"
#include "engine/core/term.hpp"
#include "engine/core/trap.hpp"

namespace decadic {
namespace detail {
namespace {

constexpr Conditions of_rounding{Condition::inexact, Condition::rounded};

/// Whether x is so far above the step's last digit that no multiple near it fits. Spares the work.
bool is_surely_too_long(const Decimal& x, const Decimal& step, const Context& context) {
  return adjusted(x) - step.exponent() > context.precision() && adjusted(x) > adjusted(step) &&
         !is_zero(x);
}

/// Does not trap the `spared` conditions.
Decimal multiple_of(const Decimal& x, const Decimal& step, Rounding mode, Conditions spared,
                    Context& context) try {
  Decimal value;
  if (!is_finite(x) || !is_finite(step) || is_signed(step) || is_zero(step) ||
      is_surely_too_long(x, step, context)) [[unlikely]] {
    if (!propagate_nans(value, context, x, step)) invalid(value, context);
    return value;
  }
  Context inner = unbounded;
  divide_to_places(value, x, step, 0, mode, inner);
  multiply(value, value, step, inner);
  quantize(value, value, step, context);  // Only holds it to the context's limits.
  const Conditions raised = is_finite(value) ? inner.flags() & of_rounding : Conditions{};
  Decimal result;
  deliver(result, {std::move(value), raised}, context, spared);
  return result;
} catch (const Trap& trap) {
  explain(trap, call_text("round_to_multiple", {&x, &step}), context);
}

}  // namespace
}  // namespace detail

Decimal round_to_multiple(const Decimal& x, const Decimal& step, Rounding mode, Context& context) {
  return detail::multiple_of(x, step, mode, detail::of_rounding, context);
}

Decimal round_to_multiple(const Decimal& x, const Decimal& step, Context& context) {
  return detail::multiple_of(x, step, context.rounding(), {}, context);
}

}  // namespace decadic
