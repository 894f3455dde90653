#include "audit/report/coverage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "audit/report/findings.hpp"
#include "audit/report/names.hpp"

namespace decadic::audit::report {
namespace {

std::set<events::WorkloadId> measured_workloads(const Results& results) {
  std::set<events::WorkloadId> measured;
  for (const Cell& cell : results.cells) measured.insert(cell.workload);
  return measured;
}

std::string series_title(const events::WorkloadId& workload) {
  if (workload.input == "general") return workload.operation;
  return fmt::format("{} ({})", workload.operation, workload.input);
}

/// A time in any scope counts before a reason for having none.
events::Counts outcomes_of(const Results& results, const Library& library) {
  std::map<events::WorkloadId, std::string> outcomes;
  for (const Cell& cell : results.cells) {
    const Entry* entry = cell.find(library.seen.subject);
    if (entry == nullptr) continue;
    if (entry->timing) outcomes[cell.workload] = "timed";
    outcomes.try_emplace(cell.workload, entry->verdict());
  }
  events::Counts counts;
  for (const auto& [workload, outcome] : outcomes) ++counts[outcome];
  return counts;
}

}  // namespace

std::vector<events::WorkloadId> unreached_workloads(const Results& results) {
  const std::set<events::WorkloadId> measured = measured_workloads(results);
  std::vector<events::WorkloadId> unreached = results.workloads;
  std::erase_if(unreached, [&](const auto& workload) { return measured.contains(workload); });
  return unreached;
}

std::string unreached_reason(const Results& results) {
  const std::optional<events::RunEnded>& ended = results.runs.back().ended;
  if (!ended || ended->ending != events::Ending::budget) return "the run ended first";
  return "the time budget ran out first (--resume adds more)";
}

std::string coverage_text(const Results& results) {
  const std::size_t measured = measured_workloads(results).size();
  // Format 1 gives the size of a plan, and not its workloads.
  const std::size_t planned =
      std::max(results.workloads.size(), results.runs.back().started.workloads);
  if (measured >= planned) return fmt::format("Workloads measured: {}.", grouped(measured));
  return fmt::format("{} of the {} workloads were measured; for the others {}.", grouped(measured),
                     grouped(planned), unreached_reason(results));
}

Table unreached_table(const Results& results) {
  Table table{
      "Workloads that were not reached", {{"suite"}, {"operations"}, {"digits or rows"}}, {}};
  const std::vector<events::WorkloadId> unreached = unreached_workloads(results);
  for (auto next = unreached.begin(); next != unreached.end();) {
    const std::string suite(suite_term(next->suite).title);
    const std::string series = series_title(*next);
    std::vector<std::string> sizes;
    for (const events::WorkloadId& first = *next;
         next != unreached.end() && next->suite == first.suite && series_title(*next) == series;
         ++next) {
      sizes.push_back(grouped(next->size()));
    }
    const std::string listed = fmt::format("{}", fmt::join(sizes, " · "));
    const auto alike = std::ranges::find_if(
        table.rows, [&](const auto& row) { return row[0] == suite && row[2] == listed; });
    if (alike == table.rows.end()) {
      table.rows.push_back({suite, series, listed});
    } else {
      (*alike)[1] += ", " + series;
    }
  }
  return table;
}

Table workloads_table(const Results& results) {
  Table table{"Workloads by library", {{"library"}, {"timed", true}}, {}};
  for (std::size_t reason = 0; reason < events::reason_names.size(); ++reason) {
    table.columns.push_back({std::string(words_of(static_cast<events::Reason>(reason))), true});
  }
  if (results.cells.empty()) return table;
  for (const Library& library : results.libraries) {
    const events::Counts counts = outcomes_of(results, library);
    std::vector<std::string> row{title_of(library), grouped(count_of(counts, "timed"))};
    for (const std::string_view reason : events::reason_names) {
      row.push_back(grouped(count_of(counts, std::string(reason))));
    }
    table.rows.push_back(row);
  }
  return table;
}

}  // namespace decadic::audit::report
