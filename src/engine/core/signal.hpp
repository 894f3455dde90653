#pragma once

// The results that come with exceptional conditions.

#include "engine/core/commit.hpp"

namespace decadic::detail {

/// A NaN, raising `invalid_operation` and `cause`.
inline Answer refused(Condition cause = Condition::invalid_operation) {
  return {Decimal::nan(), Condition::invalid_operation | cause};
}

/// Delivers `refused(cause)`.
void invalid(Decimal& result, Context& context, Condition cause = Condition::invalid_operation);

/// Gives an infinity, raising `division_by_zero`; or, of a zero, `division_undefined`.
void divided_by_zero(Decimal& result, const Decimal& dividend, bool negative, Context& context);

/// The first signaling NaN or else the first NaN, which there must be, made quiet and with its
/// payload cut to fit the context.
Answer propagated(std::initializer_list<const Decimal*> operands, const Context& context);

/// If an operand is a NaN, delivers `propagated` and returns true.
template <class... Operands>
bool propagate_nans(Decimal& result, Context& context, const Operands&... operands) {
  if (!(is_nan(operands) || ...)) return false;
  deliver(result, propagated({&operands...}, context), context);
  return true;
}

/// The most digits that a NaN's payload may have.
inline I64 payload_digits(const Context& context) {
  return context.precision() - context.settings().clamp;
}

/// The same settings with no traps and no flags, for the inner steps of an operation.
inline Context quiet(Settings settings) {
  settings.traps = {};
  return Context{settings};
}

}  // namespace decadic::detail
