#include "audit/check/traits.hpp"

#include <algorithm>
#include <optional>

#include "audit/model/number.hpp"
#include "audit/oracle/oracle.hpp"

namespace decadic::audit::check {
namespace {

/// A near tie agrees with a tie in this many of the dropped digits.
constexpr std::int64_t nearness = 4;

/// Whether rounding `value` at 10^`unit` is a tie or nearly one. If `cut_short`, more digits
/// follow.
std::optional<Trait> tie_at(const Number& value, std::int64_t unit, bool cut_short) {
  const std::int64_t kept = value.adjusted() - unit + 1;
  if (!value.is_finite() || kept < 0 || kept >= value.length()) return std::nullopt;
  const std::string_view tail = std::string_view(value.digits).substr(kept);
  if (tail.front() != '4' && tail.front() != '5') return std::nullopt;
  const std::size_t run_end = tail.find_first_not_of(tail.front() == '5' ? '0' : '9', 1);
  if (tail.front() == '5' && run_end == std::string_view::npos && !cut_short) return Trait::tie;
  if (std::min(run_end, tail.size()) >= nearness) return Trait::near_tie;
  return std::nullopt;
}

std::optional<Trait> tie_in_result(const Case& question) {
  Case finer = question;
  finer.context = {.precision = question.context.precision + nearness, .rounding = Rounding::down};
  const Outcome outcome = oracle::evaluate(finer);
  const std::optional<Number> value = parse_number(outcome.result);
  if (!value || outcome.conditions.has(Condition::overflow)) return std::nullopt;
  const std::int64_t leading = std::max(value->adjusted(), question.context.emin);
  return tie_at(*value, leading - question.context.precision + 1,
                outcome.conditions.has(Condition::inexact));
}

bool rounds_to_exponent(Operation operation) {
  return operation == Operation::quantize || operation == Operation::rescale ||
         info(operation).domain == Domain::integral;
}

void add_result_traits(Traits& traits, const Case& question, const Outcome& expected,
                       const std::optional<Number>& first_operand) {
  const std::optional<Number> result = parse_number(expected.result);
  if (!result || info(question.operation).result == ResultKind::truth) return;
  traits.digits = std::max(traits.digits, result->length());
  if (!result->is_finite()) return traits.present.add(Trait::special);
  if (result->is_zero()) traits.present.add(Trait::zero);
  const bool inexact = expected.conditions.has(Condition::inexact);
  if (!inexact) traits.present.add(Trait::exact);
  std::optional<Trait> tie;
  if (rounds_to_exponent(question.operation)) {
    tie = tie_at(*first_operand, result->exponent, false);
  } else if (inexact && info(question.operation).domain != Domain::neighbour) {
    tie = tie_in_result(question);
  }
  if (tie) traits.present.add(*tie);
}

}  // namespace

Traits traits_of(const Case& question, const Outcome& expected) {
  Traits traits;
  std::optional<Number> operand;
  for (std::size_t i = question.used_operands().size(); i-- > 0;) {
    operand = parse_number(question.operands[i]);
    if (!operand || !operand->is_finite()) {
      traits.present.add(Trait::special);
    } else {
      traits.digits = std::max(traits.digits, operand->length());
    }
  }
  if (traits.digits > question.context.precision) traits.present.add(Trait::long_operand);
  if (expected.conditions.has(Condition::subnormal)) traits.present.add(Trait::subnormal);
  if (expected.conditions.has(Condition::overflow)) traits.present.add(Trait::overflow);
  if (expected.conditions.has(Condition::clamped)) traits.present.add(Trait::clamped);
  add_result_traits(traits, question, expected, operand);
  return traits;
}

}  // namespace decadic::audit::check
