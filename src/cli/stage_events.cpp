#include "cli/stage_events.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "audit/events/fault.hpp"
#include "audit/subject/command_line.hpp"

namespace decadic::cli {
namespace {

/// Rows keep only the text of why they were not run.
constexpr std::array words_of_a_failed_start{"the adapter `", "after a restart", "cannot run ",
                                             "cannot make a pipe", "did not start"};

/// Leaves out the zeros.
audit::events::Counts named_counts(std::span<const std::string_view> names,
                                   std::span<const std::uint64_t> counts) {
  audit::events::Counts named;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (counts[i] > 0) named.emplace(names[i], counts[i]);
  }
  return named;
}

std::vector<audit::events::Fault> shortest_rows(const std::string& name,
                                                const audit::dectest::Summary& summary) {
  std::map<std::pair<std::string, audit::FailureKind>, audit::events::Fault> groups;
  for (const audit::dectest::Failure& failure : summary.failures) {
    const std::string operation = failure.question.substr(0, failure.question.find(' '));
    const auto [group, is_new] = groups.try_emplace({operation, failure.kind});
    audit::events::Fault& fault = group->second;
    if (!is_new) ++fault.count;
    if (!is_new && fault.question.size() <= failure.question.size()) continue;
    const std::string command =
        fmt::format("decadic conform {} --only {} --subject {}",
                    audit::shell_word(summary.files[failure.place.file].path),
                    audit::shell_word(failure.id), audit::shell_word(name));
    fault = {std::string(name_of(failure.kind)),
             operation,
             fault.count,
             failure.question,
             failure.context,
             failure.expected,
             failure.actual,
             command,
             {}};
  }
  std::vector<audit::events::Fault> faults;
  faults.reserve(groups.size());
  for (const auto& [key, fault] : groups) faults.push_back(fault);
  return faults;
}

}  // namespace

audit::events::Conformance conformance_event(const std::string& id, const std::string& name,
                                             const std::filesystem::path& corpus,
                                             const audit::dectest::Summary& summary) {
  using audit::dectest::disposition_names;
  audit::events::Conformance event;
  event.subject = id;
  event.corpus = corpus;
  event.rows = named_counts(disposition_names, summary.counters.counts);
  for (const audit::OperationInfo& entry : audit::operations) {
    const auto& counters = summary.by_operation[static_cast<std::size_t>(entry.operation)];
    if (counters.selected() == 0) continue;
    event.operations.emplace(entry.name, named_counts(disposition_names, counters.counts));
  }
  event.not_asked = named_counts(audit::excuse_names, summary.not_asked);
  event.excused = named_counts(audit::excuse_names, summary.excused);
  for (const audit::dectest::Failure& failure : summary.failures) {
    event.failed_rows.push_back(fmt::format("{} {}", summary.key_of(failure).file, failure.id));
  }
  event.faults = shortest_rows(name, summary);
  return event;
}

std::optional<std::string> failed_start(const audit::dectest::Summary& summary) {
  for (const auto& [key, group] : summary.skips) {
    const auto& [disposition, reason] = key;
    const auto mentions = [&text = reason](const char* words) {
      return text.find(words) != std::string::npos;
    };
    if (disposition == audit::dectest::Disposition::not_run &&
        std::ranges::any_of(words_of_a_failed_start, mentions)) {
      return reason;
    }
  }
  return std::nullopt;
}

audit::events::Hunt hunt_event(const std::string& id, const audit::check::Summary& summary) {
  const audit::check::Tally total = summary.total();
  const bool cut_short = summary.interrupted || !summary.failed_start.empty();
  audit::events::Hunt event{id, total.cases, total.failed, total.within_one_ulp, cut_short, {}};
  for (const audit::check::Failure& failure : summary.failures) {
    const auto& [question, expected, actual] = failure.example;
    audit::events::Fault fault =
        audit::events::make_fault(failure.kind, fmt::format("hunt{:03}", event.faults.size() + 1),
                                  question, expected, actual);
    fault.count = failure.count;
    fault.command = replay_command(summary.plan, failure);
    event.faults.push_back(std::move(fault));
  }
  return event;
}

}  // namespace decadic::cli
