#include "audit/report/speed_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

namespace decadic::audit::report {
namespace {

const std::string& baseline_of(const Cell& cell) { return cell.entries.front().subject; }

std::vector<std::string> subjects_of(const Cell& cell) {
  std::vector<std::string> subjects;
  std::ranges::transform(cell.entries, std::back_inserter(subjects), &Entry::subject);
  return subjects;
}

Table empty_speed_table(const Results& results, const Cell& cell) {
  Table table{fmt::format("{}, {}: nanoseconds for one {}", cell.workload.suite,
                          name_of(cell.scope), cell.workload.rows > 0 ? "row" : "operation"),
              {{"operation"}, {"input"}, {fmt::format("{}s", cell.workload.unit()), true}},
              {}};
  for (const Entry& entry : cell.entries) {
    table.columns.push_back({results.label(entry.subject), true});
    if (&entry == &cell.entries.front()) continue;
    table.columns.insert(table.columns.end(), {{"ratio", true}, {""}});
  }
  return table;
}

std::vector<std::string> speed_row(const Cell& cell) {
  std::vector<std::string> row{cell.workload.operation, cell.workload.input,
                               grouped(cell.workload.size())};
  for (const Entry& entry : cell.entries) {
    row.emplace_back(entry.timing ? figure(entry.timing->median) : std::string(entry.verdict()));
    if (entry.contradicted) row.back().insert(0, "? ");
    if (&entry == &cell.entries.front()) continue;
    row.emplace_back(entry.comparison ? figure(entry.comparison->ratio) : "");
    row.emplace_back(entry.comparison ? entry.verdict() : "");
  }
  return row;
}

std::string precise(double value) { return fmt::format("{:.6g}", value); }

std::vector<std::string> timing_fields(const Entry& entry) {
  std::vector<std::string> fields;
  if (const auto& timing = entry.timing) {
    fields = {precise(timing->median),           precise(timing->interval.low),
              precise(timing->interval.high),    std::to_string(timing->samples),
              std::to_string(timing->processes), std::to_string(timing->outliers)};
    std::ranges::transform(timing->by_dataset, std::back_inserter(fields), precise);
  }
  fields.resize(9);
  if (const auto& paired = entry.comparison) {
    fields.insert(fields.end(), {precise(paired->ratio), precise(paired->interval.low),
                                 precise(paired->interval.high), precise(paired->delta)});
  }
  fields.resize(13);
  fields.insert(fields.end(),
                {entry.contradicted ? "1" : "0", entry.withheld ? entry.withheld->detail : ""});
  return fields;
}

}  // namespace

std::vector<Mean> means(const Results& results, Pairs which) {
  std::vector<Mean> all;
  std::map<std::tuple<std::string, Scope, std::string, std::string>, std::vector<double>> ratios;
  for (const Cell& cell : results.cells) {
    for (const Pair& pair : cell.pairs) {
      if (cell.is_contradicted(pair) || (which == Pairs::with_baseline && pair.baseline > 0)) {
        continue;
      }
      const std::string& subject = cell.entries[pair.subject].subject;
      const std::string& baseline = cell.entries[pair.baseline].subject;
      auto& group = ratios[{cell.workload.suite, cell.scope, subject, baseline}];
      if (group.empty()) all.push_back({cell.workload.suite, cell.scope, subject, baseline});
      group.push_back(pair.comparison.ratio);
    }
  }
  for (Mean& mean : all) {
    const std::vector<double>& group =
        ratios[{mean.suite, mean.scope, mean.subject, mean.baseline}];
    mean.cells = group.size();
    mean.ratio = geometric_mean(group);
    mean.lowest = std::ranges::min(group);
    mean.highest = std::ranges::max(group);
  }
  return all;
}

Table means_table(const Results& results) {
  Table table{"Ratios: a subject's time over the baseline's, so above 1 the baseline is faster",
              {{"suite"},
               {"scope"},
               {"subject"},
               {"baseline"},
               {"cells", true},
               {"geometric mean", true},
               {"lowest", true},
               {"highest", true}},
              {}};
  for (const Mean& mean : means(results)) {
    table.rows.push_back({mean.suite, std::string(name_of(mean.scope)), results.label(mean.subject),
                          results.label(mean.baseline), grouped(mean.cells), figure(mean.ratio),
                          figure(mean.lowest), figure(mean.highest)});
  }
  return table;
}

std::string contradictions_note(const Results& results) {
  std::size_t count = 0;
  for (const Cell& cell : results.cells) {
    count += std::ranges::count(cell.entries, true, &Entry::contradicted);
  }
  if (count == 0) return {};
  return fmt::format(
      "{} times are marked ? and left out of the means: each operation took clearly longer alone "
      "than with parsing.",
      grouped(count));
}

std::vector<Table> speed_tables(const Results& results) {
  std::vector<Table> tables;
  std::map<std::tuple<std::string, Scope, std::vector<std::string>>, std::size_t> places;
  for (const Cell& cell : results.cells) {
    const auto [place, is_new] =
        places.try_emplace({cell.workload.suite, cell.scope, subjects_of(cell)}, tables.size());
    if (is_new) tables.push_back(empty_speed_table(results, cell));
    tables[place->second].rows.push_back(speed_row(cell));
  }
  return tables;
}

Table timings_table(const Results& results) {
  Table table{"Timings", {}, {}};
  for (const char* heading : {"suite", "operation", "input", "digits", "scope", "host", "subject",
                              "baseline", "decision"}) {
    table.columns.push_back({heading});
  }
  for (const char* heading :
       {"ns", "ns_low", "ns_high", "samples", "processes", "outliers", "ns_dataset_0",
        "ns_dataset_1", "ns_dataset_2", "ratio", "low", "high", "delta"}) {
    table.columns.push_back({heading, true});
  }
  table.columns.insert(table.columns.end(), {{"contradicted", true}, {"detail"}, {"rows", true}});
  for (const Cell& cell : results.cells) {
    const auto& [suite, operation, input, digits, rows] = cell.workload;
    for (const Entry& entry : cell.entries) {
      const bool is_baseline = &entry == &cell.entries.front() && entry.timing;
      std::vector<std::string>& row = table.rows.emplace_back(timing_fields(entry));
      row.insert(row.begin(),
                 {suite, operation, input, std::to_string(digits), std::string(name_of(cell.scope)),
                  results.runs[cell.run].started.machine.id, entry.subject, baseline_of(cell),
                  std::string(is_baseline ? "baseline" : entry.verdict())});
      row.push_back(rows > 0 ? std::to_string(rows) : "");
    }
  }
  return table;
}

}  // namespace decadic::audit::report
