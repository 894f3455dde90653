// abs, plus and minus: the operand, perhaps with another sign, rounded to the context.

#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic {
namespace detail {
namespace {

[[gnu::noinline]] void sign_any(Decimal& result, const Decimal& x, Context& context, bool negative,
                                Operation operation) {
  if (settled(operation, result, context, x)) return;
  // These are sums with +0, and a zero sum of opposite signs is negative only under floor.
  if (is_zero(x)) negative = negative && context.rounding() == Rounding::floor;
  finalize_operand(result, fields_of(x).with_sign(negative), context);
}

[[gnu::always_inline]] inline void set_sign(Operation operation, Decimal& result, const Decimal& x,
                                            bool negative, Context& context) {
  if (is_zero(x) || !store_if_fitting(result, fields_of(x).with_sign(negative), context)) {
    sign_any(result, x, context, negative, operation);
  }
}

}  // namespace
}  // namespace detail

void abs(Decimal& result, const Decimal& x, Context& context) {
  detail::set_sign(detail::Operation::abs, result, x, false, context);
}

void plus(Decimal& result, const Decimal& x, Context& context) {
  detail::set_sign(detail::Operation::plus, result, x, is_signed(x), context);
}

void minus(Decimal& result, const Decimal& x, Context& context) {
  detail::set_sign(detail::Operation::minus, result, x, !is_signed(x), context);
}

}  // namespace decadic
