#include "audit/events/stages.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <span>

#include "audit/dectest/describe.hpp"
#include "audit/dectest/writer.hpp"
#include "audit/events/fault.hpp"
#include "audit/model/abridge.hpp"
#include "audit/model/names.hpp"
#include "audit/subject/command_line.hpp"
#include "audit/subject/deadline.hpp"

namespace decadic::audit::events {
namespace {

/// Leaves out the zeros.
Counts named_counts(std::span<const std::string_view> names,
                    std::span<const std::uint64_t> counts) {
  Counts named;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (counts[i] > 0) named.emplace(names[i], counts[i]);
  }
  return named;
}

Fault row_fault(const std::string& name, const dectest::Summary& summary,
                const dectest::Failure& failure) {
  return {.kind = std::string(name_of(failure.cause.kind)),
          .operation = std::string(info(failure.operation).name),
          .question = abridged(failure.question),
          .context = failure.context,
          .expected = abridged(failure.expected, failure.actual),
          .actual = abridged(failure.actual, failure.expected),
          .command = fmt::format("decadic conform {} --only {} --subject {}{}",
                                 shell_word(summary.files[failure.place.file].path),
                                 shell_word(failure.id), shell_word(name),
                                 timeout_option_for(failure.actual)),
          .dectest = {},
          .cause = failure.cause,
          .place = place_of(summary, failure)};
}

std::vector<Fault> shortest_rows(const std::string& name, const dectest::Summary& summary,
                                 bool with_known) {
  std::map<std::pair<Operation, Cause>, std::vector<const dectest::Failure*>> groups;
  for (const dectest::Failure& failure : summary.failures) {
    if (with_known || !failure.known)
      groups[{failure.operation, failure.cause}].push_back(&failure);
  }
  std::vector<Fault> faults;
  for (auto& [key, rows] : groups) {
    std::ranges::stable_sort(rows, {}, [](const auto* row) { return row->question.size(); });
    Fault& fault = faults.emplace_back(row_fault(name, summary, *rows.front()));
    fault.count = rows.size();
    const auto everyday = std::ranges::find_if(rows, is_everyday, &dectest::Failure::precision);
    if (everyday != rows.begin() && everyday != rows.end()) {
      fault.everyday.push_back(row_fault(name, summary, **everyday));
    }
  }
  return faults;
}

Fault example_fault(const check::Plan& plan, const check::Example& example, std::uint64_t first,
                    const std::string& id) {
  Fault fault =
      make_fault(example.cause.kind, id, example.question, example.wanted, example.actual);
  if (example.at_own_length) {
    fault.context =
        fmt::format("{}, at the library's own length", name_of(example.question.context.rounding));
  }
  fault.command = replay_command(plan, example, first);
  dectest::Writer row;
  row.row(id, example.question, example.expected);
  fault.dectest = row.text();
  return fault;
}

std::vector<Fault> hunted_faults(const check::Summary& summary, bool with_known) {
  std::vector<Fault> faults;
  for (const check::Failure& failure : summary.failures) {
    if (failure.known && !with_known) continue;
    const std::string id = fmt::format("hunt{:03}", faults.size() + 1);
    Fault& fault =
        faults.emplace_back(example_fault(summary.plan, failure.example, failure.first, id));
    fault.count = failure.count;
    if (failure.everyday) {
      fault.everyday.push_back(
          example_fault(summary.plan, *failure.everyday, failure.first, id + "e"));
    }
  }
  return faults;
}

}  // namespace

Conformance conformance_event(const std::string& id, const std::string& name,
                              const std::filesystem::path& corpus,
                              const dectest::Summary& summary) {
  using dectest::disposition_names;
  Conformance event;
  event.subject = id;
  event.corpus = corpus;
  event.cut_short = summary.is_cut_short();
  event.rows = named_counts(disposition_names, summary.counters.counts);
  for (const OperationInfo& entry : operations) {
    const auto& counters = summary.by_operation[static_cast<std::size_t>(entry.operation)];
    if (counters.selected() == 0) continue;
    event.operations.emplace(entry.name, named_counts(disposition_names, counters.counts));
  }
  event.not_asked = named_counts(excuse_names, summary.not_asked);
  event.excused = named_counts(excuse_names, summary.excused);
  for (const dectest::Failure& failure : summary.failures) {
    event.failed_rows.push_back(fmt::format("{} {}", summary.key_of(failure).file, failure.id));
  }
  event.faults = shortest_rows(name, summary, /*with_known=*/true);
  event.summary = std::make_shared<dectest::Summary>(summary);
  return event;
}

std::vector<Fault> new_faults(const std::string& name, const dectest::Summary& summary) {
  return shortest_rows(name, summary, /*with_known=*/false);
}

std::vector<Fault> new_faults(const check::Summary& summary) {
  return hunted_faults(summary, /*with_known=*/false);
}

std::vector<Fault> new_rows(const dectest::Summary& summary) {
  std::vector<Fault> faults;
  for (const dectest::Failure& failure : summary.failures) {
    if (!failure.known) faults.push_back(row_fault(summary.subject, summary, failure));
  }
  return faults;
}

Hunt hunt_event(const std::string& id, const check::Summary& summary) {
  const check::Tally total = summary.total();
  return {id,
          total.cases,
          total.failed,
          total.within_one_ulp,
          summary.interrupted || summary.cut_short,
          hunted_faults(summary, /*with_known=*/true),
          summary.thin_operations(),
          std::make_shared<check::Summary>(summary)};
}

}  // namespace decadic::audit::events
