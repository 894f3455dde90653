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

bool has_numeric_result(Operation operation) {
  return info(operation).result != ResultKind::truth && operation != Operation::number_class;
}

bool rounds_to_exponent(Operation operation) {
  return operation == Operation::quantize || operation == Operation::rescale ||
         operation == Operation::round_to_places || info(operation).domain == Domain::integral;
}

}  // namespace

Traits traits_of(const Case& question, const Outcome& expected) {
  Traits traits;
  const auto note = [&traits](Trait trait, bool present) {
    if (present) traits.present.add(trait);
  };
  const auto measure = [&](const std::optional<Number>& number) {
    const bool finite = number && number->is_finite();
    if (finite) traits.digits = std::max(traits.digits, number->length());
    note(Trait::special, !finite);
    return finite;
  };
  for (const std::string& operand : question.used_operands()) measure(parse_number(operand));
  note(Trait::long_operand, traits.digits > question.context.precision);
  note(Trait::subnormal, expected.conditions.has(Condition::subnormal));
  note(Trait::overflow, expected.conditions.has(Condition::overflow));
  note(Trait::clamped, expected.conditions.has(Condition::clamped));
  if (!has_numeric_result(question.operation)) return traits;
  if (const std::optional<Number> result = parse_number(expected.result); measure(result)) {
    note(Trait::zero, result->is_zero());
    note(Trait::exact, !expected.conditions.has(Condition::inexact));
  }
  return traits;
}

std::optional<Trait> tie_of(const Case& question, const Outcome& expected) {
  if (rounds_to_exponent(question.operation)) {
    const Number result = parse_number(expected.result).value();
    if (!result.is_finite()) return std::nullopt;
    return tie_at(parse_number(question.operands[0]).value(), result.exponent, false);
  }
  const bool rounds = expected.conditions.has(Condition::inexact) &&
                      info(question.operation).domain != Domain::neighbour;
  return rounds ? tie_in_result(question) : std::nullopt;
}

}  // namespace decadic::audit::check
