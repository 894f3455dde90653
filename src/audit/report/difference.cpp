#include "audit/report/difference.hpp"

#include <algorithm>
#include <optional>

#include "audit/model/names.hpp"
#include "audit/model/number.hpp"

namespace decadic::audit::report {
namespace {

struct Answer {
  std::string result;
  std::vector<std::string> conditions;
};

/// The conditions are taken from the end, since an abridged result holds blanks.
Answer read_answer(std::string text) {
  std::vector<std::string> conditions;
  for (std::size_t blank = text.rfind(' ');
       blank != std::string::npos && find_condition(text.substr(blank + 1));
       blank = text.rfind(' ')) {
    conditions.insert(conditions.begin(), text.substr(blank + 1));
    text.resize(blank);
  }
  return {text, conditions};
}

std::string respelt(const std::string& result) {
  const std::optional<Number> number = parse_number(result);
  return number ? to_string(*number) : result;
}

/// Marks the result between the start and the end that it shares with the other. Conditions are
/// marked only where they are the fault, since a library need not claim them all.
std::vector<Piece> pieces_of(const Answer& answer, const Answer& other, FailureKind kind) {
  const std::string& own = answer.result;
  const auto [from, other_from] = std::ranges::mismatch(own, other.result);
  const auto to = std::mismatch(own.rbegin(), std::reverse_iterator(from), other.result.rbegin(),
                                std::reverse_iterator(other_from))
                      .first.base();
  std::vector<Piece> pieces{{{own.begin(), from}}, {{from, to}, true}, {{to, own.end()}}};
  for (const std::string& condition : answer.conditions) {
    const bool is_aside = kind != FailureKind::wrong_conditions;
    const bool differs = !is_aside && std::ranges::count(other.conditions, condition) == 0;
    pieces.insert(pieces.end(), {{" ", false, is_aside}, {condition, differs, is_aside}});
  }
  std::erase_if(pieces, [](const Piece& piece) { return piece.text.empty(); });
  return pieces;
}

}  // namespace

Difference difference_in(const events::Fault& fault) {
  using enum FailureKind;
  constexpr EnumSet<FailureKind> unanswered{threw, timed_out, crashed, adapter_fault};
  if (unanswered.has(fault.cause.kind)) return {{{fault.expected}}, {{fault.actual, true}}};
  Answer expected = read_answer(fault.expected);
  Answer actual = read_answer(fault.actual);
  const bool is_misspelt =
      fault.cause.kind != wrong_conditions && respelt(expected.result) == respelt(actual.result);
  if (!is_misspelt) {
    for (Answer* answer : {&expected, &actual}) answer->result = respelt(answer->result);
  }
  return {pieces_of(expected, actual, fault.cause.kind),
          pieces_of(actual, expected, fault.cause.kind)};
}

}  // namespace decadic::audit::report
