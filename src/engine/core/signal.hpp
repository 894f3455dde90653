#pragma once

// Raising conditions, and the results that come with the exceptional ones.

#include <initializer_list>
#include <utility>

#include "decadic/context.hpp"
#include "decadic/decimal.hpp"

namespace decadic::detail {

/// A result that is not yet stored, and what it raises.
struct Answer {
  Decimal value;
  Conditions raised;
};

[[noreturn]] void trap(Answer&& answer);

/// Sets the flags, then throws a Trap or stores the value.
[[gnu::always_inline]] inline void deliver(Decimal& result, Answer&& answer, Context& context) {
  context.add_flags(answer.raised);
  if (context.settings().traps.has(answer.raised)) [[unlikely]]
    trap(std::move(answer));
  result = std::move(answer.value);
}

/// Gives an infinity, raising `division_by_zero`.
void divided_by_zero(Decimal& result, bool negative, Context& context);

/// Gives a NaN, raising `invalid_operation` and `cause`.
void invalid(Decimal& result, Context& context, Condition cause = Condition::invalid_operation);

/// Gives `nan`, made quiet and with its payload cut to fit the context.
void propagate(Decimal& result, const Decimal& nan, Context& context);

/// If an operand is a NaN, gives the first signaling one or else the first, and returns true.
template <class... Operands>
bool propagate_nans(Decimal& result, Context& context, const Operands&... operands) {
  const Decimal* nan = nullptr;
  for (const Decimal* x : {&operands...}) {
    if (is_nan(*x) && (nan == nullptr || (is_snan(*x) && !is_snan(*nan)))) nan = x;
  }
  if (nan != nullptr) propagate(result, *nan, context);
  return nan != nullptr;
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
