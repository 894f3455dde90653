#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/elementary/driver.hpp"
#include "engine/elementary/legacy.hpp"
#include "engine/elementary/operand.hpp"

namespace decadic {
namespace detail {
namespace {

/// What exp, ln and log10 begin with. Returns true if it has given the result.
bool refused_or_nan(Decimal& result, const Decimal& x, Context& context) {
  return (context.settings().legacy_limits && refused_by_legacy_limits(result, {&x}, context)) ||
         propagate_nans(result, context, x);
}

/// ln x, or log10 x if `Decadic`.
template <bool Decadic>
void logarithm(Decimal& result, const Decimal& x, Context& context) {
  if (refused_or_nan(result, x, context)) return;
  if (is_zero(x)) return assign(result, fields_of(Decimal::infinity(true)));
  if (is_signed(x)) return invalid(result, context);
  if (is_infinite(x)) return assign(result, fields_of(x));
  const LogArgument argument(x);
  if (!Decadic && argument.is_one()) return assign(result, Fields{});
  if (Decadic && argument.is_power_of_ten) {
    const Fields log = fields_of(Decimal{argument.decades});
    if (commit(result, log, context)) return;
    Term whole{to_natural(U256{log.low}), 0, log.negative()};
    return settle(result, std::move(whole), Residue::zero, Rounding::half_even, context);
  }
  solve({Decadic ? Function::log10 : Function::ln, x, x, result, context, argument.decades,
         argument.magnitude});
}

void exponential(Decimal& result, const Decimal& x, Context& context) {
  if (refused_or_nan(result, x, context)) return;
  if (is_infinite(x)) return assign(result, is_signed(x) ? Fields{} : fields_of(x));
  if (is_zero(x)) return assign(result, Fields::finite(false, 1, 0));
  const Problem problem{Function::exp, x, x, result, context, adjusted(x)};
  if (problem.decades < -context.precision() - 1) return store_beside_one(problem, is_signed(x));
  solve(problem);
}

}  // namespace
}  // namespace detail

void exp(Decimal& result, const Decimal& x, Context& context) {
  perform(detail::Operation::exp, detail::exponential, result, context, x);
}

void ln(Decimal& result, const Decimal& x, Context& context) {
  perform(detail::Operation::ln, detail::logarithm<false>, result, context, x);
}

void log10(Decimal& result, const Decimal& x, Context& context) {
  perform(detail::Operation::log10, detail::logarithm<true>, result, context, x);
}

}  // namespace decadic
