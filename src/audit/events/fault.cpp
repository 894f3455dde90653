#include "audit/events/fault.hpp"

#include "audit/dectest/writer.hpp"
#include "audit/model/abridge.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"

namespace decadic::audit::events {
namespace {

std::string answer_words(const Outcome& outcome) {
  return escaped(outcome.status == Status::answered ? dectest::answer_text(outcome)
                                                    : outcome.result);
}

}  // namespace

Fault make_fault(FailureKind kind, std::string_view id, const Case& question,
                 const Outcome& expected, const Outcome& actual) {
  dectest::Writer replay;
  replay.row(id, question, expected);
  const std::string wanted = answer_words(expected);
  const std::string found = answer_words(actual);
  return {.kind = std::string(name_of(kind)),
          .operation = std::string(info(question.operation).name),
          .question = abridged(escaped(dectest::question_text(question))),
          .context = to_string(question.context),
          .expected = abridged(wanted, found),
          .actual = abridged(found, wanted),
          .command = {},
          .dectest = replay.text(),
          .cause = cause_of(kind, question, expected, actual)};
}

std::vector<RankedCause> rank(std::span<const Fault> faults) {
  std::vector<Sighting> sightings;
  sightings.reserve(faults.size());
  for (const Fault& fault : faults) {
    // A smallest example with an everyday one beside it tells more than a smaller one alone.
    const std::size_t size = fault.everyday.empty() ? fault.question.size() : 0;
    sightings.push_back({fault.cause, find_operation(fault.operation).value(), fault.count, size,
                         is_gross(fault.expected, fault.actual)});
  }
  return rank_causes(sightings);
}

}  // namespace decadic::audit::events
