#include "decadic/trap.hpp"

#include "engine/core/commit.hpp"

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

[[gnu::noinline]] void detail::deliver(Decimal& result, Answer&& answer, Context& context,
                                       Conditions spared) {
  if (store_unless_trapped(result, std::move(answer.value), answer.raised, context, spared)) return;
  context.add_flags(answer.raised);
  // NOLINTNEXTLINE(bugprone-use-after-move): a value that traps is not taken
  throw Trap("a decimal operation raised " + to_string(answer.raised), answer.raised, answer.value);
}

}  // namespace decadic
