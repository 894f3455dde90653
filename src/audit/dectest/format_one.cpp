#include "audit/dectest/format_one.hpp"

#include <algorithm>
#include <stdexcept>

#include "audit/model/fields.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"

// A token in quotes may be split wrongly here. It is no number, and neither is its first part.
namespace decadic::audit::dectest {
namespace {

/// The integer after `label` in a context's text.
std::optional<std::int64_t> setting_in(std::string_view context, std::string_view label) {
  const std::size_t start = context.find(label);
  if (start == std::string_view::npos) return std::nullopt;
  context.remove_prefix(start + label.size());
  return parse_integer(context.substr(0, context.find_first_of(", ")));
}

Case case_in(std::string_view question, std::string_view context) {
  const std::string_view name = take_field(question, ' ');
  const int arity = static_cast<int>(std::ranges::count(question, ' ')) + 1;
  std::optional<Operation> operation = find_operation(name, arity);
  if (!operation) operation = find_operation(name);
  if (!operation) throw std::runtime_error("unknown operation " + excerpt(name));
  Case read{*operation, {}, {}};
  for (std::string& operand : read.operands) operand = take_field(question, ' ');
  read.context.precision = setting_in(context, "precision ").value_or(read.context.precision);
  read.context.emin = setting_in(context, "exponents ").value_or(read.context.emin);
  read.context.emax = setting_in(context, " to ").value_or(read.context.emax);
  read.context.extended = !context.ends_with("subset");
  return read;
}

Outcome outcome_in(std::string_view text) {
  Outcome outcome{std::string(take_field(text, ' ')), {}};
  while (!text.empty()) {
    if (const auto raised = find_condition(take_field(text, ' '))) outcome.conditions.add(*raised);
  }
  return outcome;
}

}  // namespace

Diagnosis diagnose(const FailureText& text) {
  const Case question = case_in(text.question, text.context);
  return {question.operation,
          cause_of(text.kind, question, outcome_in(text.expected), outcome_in(text.actual)),
          question.context.precision};
}

}  // namespace decadic::audit::dectest
