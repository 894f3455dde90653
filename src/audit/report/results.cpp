#include "audit/report/results.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "audit/events/machine.hpp"
#include "audit/report/table.hpp"
#include "audit/subject/command_line.hpp"

namespace decadic::audit::report {

std::string Run::command_line() const {
  std::string line;
  for (const std::string& argument : started.arguments) line += ' ' + shell_word(argument);
  return line.empty() ? line : "decadic" + line;
}

std::string_view Entry::verdict() const {
  if (withheld) return name_of(withheld->reason);
  return comparison ? name_of(comparison->decision) : "unpaired";
}

const Entry* Cell::find(std::string_view subject) const {
  const auto found = std::ranges::find(entries, subject, &Entry::subject);
  return found == entries.end() ? nullptr : &*found;
}

std::optional<Comparison> Cell::compare(const Entry& subject, const Entry& baseline) const {
  for (const Pair& pair : pairs) {
    const Entry* later = &entries[pair.subject];
    const Entry* earlier = &entries[pair.baseline];
    if (later == &subject && earlier == &baseline) return pair.comparison;
    if (later == &baseline && earlier == &subject) return reversed(pair.comparison);
  }
  return std::nullopt;
}

bool Library::has_faults() const {
  return (conformance && !conformance->faults.empty()) || (hunt && !hunt->faults.empty()) ||
         !failures.empty();
}

const Library* Results::find(std::string_view subject) const {
  const auto found = std::ranges::find_if(
      libraries, [&](const Library& library) { return library.seen.subject == subject; });
  return found == libraries.end() ? nullptr : &*found;
}

std::set<std::string> Results::machines() const {
  std::set<std::string> described;
  for (const Run& run : runs) described.insert(to_string(run.started.machine));
  return described;
}

std::string to_string(const events::WorkloadId& workload) {
  return fmt::format("{} {}, {} ({})", workload.suite, workload.operation,
                     counted(workload.size(), workload.unit()), workload.input);
}

}  // namespace decadic::audit::report
