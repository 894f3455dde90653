#include "engine/core/signal.hpp"

#include "decadic/trap.hpp"
#include "engine/core/term.hpp"
#include "engine/natural/shift.hpp"

namespace decadic {

std::string to_string(Conditions conditions) {
  constexpr std::pair<Condition, const char*> names[]{
      {Condition::clamped, "Clamped"},
      {Condition::conversion_syntax, "Conversion_syntax"},
      {Condition::division_by_zero, "Division_by_zero"},
      {Condition::division_impossible, "Division_impossible"},
      {Condition::division_undefined, "Division_undefined"},
      {Condition::inexact, "Inexact"},
      {Condition::insufficient_storage, "Insufficient_storage"},
      {Condition::invalid_context, "Invalid_context"},
      {Condition::invalid_operation, "Invalid_operation"},
      {Condition::lost_digits, "Lost_digits"},
      {Condition::overflow, "Overflow"},
      {Condition::rounded, "Rounded"},
      {Condition::subnormal, "Subnormal"},
      {Condition::underflow, "Underflow"},
  };
  std::string text;
  for (const auto& [condition, name] : names) {
    if (conditions.has(condition)) text.append(text.empty() ? "" : " ").append(name);
  }
  return text;
}

Trap::Trap(const std::string& message, Conditions conditions, Decimal result)
    : std::runtime_error(message), conditions_(conditions), result_(std::move(result)) {}

namespace detail {

void trap(Answer&& answer) {
  throw Trap("decimal operation raised " + to_string(answer.raised), answer.raised,
             std::move(answer.value));
}

void invalid(Decimal& result, Context& context, Condition cause) {
  deliver(result, {Decimal::nan(), Condition::invalid_operation | cause}, context);
}

void divided_by_zero(Decimal& result, bool negative, Context& context) {
  deliver(result, {Decimal::infinity(negative), Condition::division_by_zero}, context);
}

void propagate(Decimal& result, const Decimal& nan, Context& context) {
  Natural payload = low_digits(Unpacked(nan).limbs(), payload_digits(context));
  deliver(result,
          {packed_nan(Kind::quiet_nan, is_signed(nan), std::move(payload)),
           is_snan(nan) ? Condition::invalid_operation : Conditions{}},
          context);
}

}  // namespace detail
}  // namespace decadic
