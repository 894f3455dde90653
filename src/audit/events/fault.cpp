#include "audit/events/fault.hpp"

#include <fmt/core.h>

#include "audit/dectest/writer.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"

namespace decadic::audit::events {
namespace {

std::string abridged(const std::string& text) {
  constexpr std::size_t kept = 48;
  if (text.size() <= 3 * kept) return text;
  return fmt::format("{}...[{}_more]...{}", text.substr(0, kept), text.size() - 2 * kept,
                     text.substr(text.size() - kept));
}

std::string abridged_answer(const Outcome& outcome) {
  if (outcome.status != Status::answered) return outcome.result;
  return escaped(dectest::answer_text({abridged(outcome.result), outcome.conditions}));
}

}  // namespace

Fault make_fault(FailureKind kind, std::string_view id, const Case& question,
                 const Outcome& expected, const Outcome& actual) {
  dectest::Writer replay;
  replay.row(id, question, expected);
  Case shown = question;
  for (std::string& operand : shown.operands) operand = abridged(operand);
  return {.kind = std::string(name_of(kind)),
          .operation = std::string(info(question.operation).name),
          .question = dectest::question_text(shown),
          .context = to_string(question.context),
          .expected = abridged_answer(expected),
          .actual = abridged_answer(actual),
          .command = {},
          .dectest = replay.text()};
}

}  // namespace decadic::audit::events
