#include "audit/report/collector.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "audit/report/caveats.hpp"

namespace decadic::audit::report {
namespace {

/// The share by which a time alone must pass the time with parsing to contradict it.
constexpr double contradicting_excess = 0.1;

/// A subject that a later measurement had no room for keeps its earlier time, and its pairs.
void keep_earlier_times(Cell& cell, const Cell& earlier) {
  const auto sha256 = &events::DatasetMade::sha256;
  if (!std::ranges::equal(cell.datasets, earlier.datasets, {}, sha256, sha256)) return;
  for (const Pair& pair : earlier.pairs) {
    if (cell.entries[pair.subject].is_left_out() || cell.entries[pair.baseline].is_left_out()) {
      cell.pairs.push_back(pair);
    }
  }
  for (std::size_t place = 0; place < earlier.entries.size(); ++place) {
    if (cell.entries[place].is_left_out()) cell.entries[place] = earlier.entries[place];
  }
}

/// A subject that is wrong on one class of input gets no time for that operation and size.
void spread_failures(Cell& cell, const Results& results) {
  for (Entry& entry : cell.entries) {
    if (entry.withheld) continue;
    for (const events::Withheld& failure : results.find(entry.subject)->failures) {
      const events::WorkloadId& id = failure.workload;
      if (id.size() != cell.workload.size() || id.operation != cell.workload.operation ||
          id.suite != cell.workload.suite) {
        continue;
      }
      entry.timing.reset();
      entry.withheld = failure;
      entry.withheld->faults.clear();
      entry.withheld->detail += fmt::format(", on the input '{}'", id.input);
    }
  }
}

/// Drops the pairs of subjects that have lost their times, and notes those with the baseline.
void settle_pairs(Cell& cell) {
  std::erase_if(cell.pairs, [&](const Pair& pair) {
    return !cell.entries[pair.subject].timing || !cell.entries[pair.baseline].timing;
  });
  for (const Pair& pair : cell.pairs) {
    if (pair.baseline == 0) cell.entries[pair.subject].comparison = pair.comparison;
  }
}

/// Parsing only adds work, so an operation that is clearly slower without it was mismeasured.
void mark_contradictions(std::vector<Cell>& cells) {
  std::map<std::tuple<events::WorkloadId, std::size_t, std::string>, Entry*> alone;
  for (const Scope scope : {Scope::arithmetic_only, Scope::full_path}) {
    for (Cell& cell : cells) {
      if (cell.scope != scope) continue;
      for (Entry& entry : cell.entries) {
        if (!entry.timing) continue;
        Entry*& first = alone[{cell.workload, cell.run, entry.subject}];
        if (first == nullptr) first = &entry;
        const double limit = std::max(entry.timing->median * (1 + contradicting_excess),
                                      entry.timing->interval.high);
        if (first->timing->median > limit) first->contradicted = entry.contradicted = true;
      }
    }
  }
}

/// Suites, operations and inputs keep the order in which they first came.
void put_in_order(Results& results) {
  std::map<std::vector<std::string>, std::size_t> ranks;
  const auto rank = [&ranks](const std::vector<std::string>& path) {
    return ranks.try_emplace(path, ranks.size()).first->second;
  };
  std::map<events::WorkloadId, std::tuple<std::size_t, std::size_t, std::size_t, std::int64_t>>
      places;
  const auto add = [&](const events::WorkloadId& workload) {
    const auto& [suite, operation, input, digits, rows] = workload;
    if (places.contains(workload)) return;
    places[workload] = {rank({suite}), rank({suite, operation}), rank({suite, operation, input}),
                        workload.size()};
    results.workloads.push_back(workload);
  };
  for (const Cell& cell : results.cells) add(cell.workload);
  for (const Run& run : results.runs) std::ranges::for_each(run.started.plan, add);
  std::ranges::sort(results.workloads, {}, [&](const auto& workload) { return places[workload]; });
  std::ranges::stable_sort(results.cells, {}, [&](const Cell& cell) {
    const auto& place = places[cell.workload];
    return std::tuple{std::get<0>(place), cell.scope, place};
  });
}

}  // namespace

void Collector::add(const events::Event& event) {
  std::visit([this](const auto& body) { take(body); }, event);
}

Results Collector::results() const {
  Results results = results_;
  for (Cell& cell : results.cells) {
    spread_failures(cell, results);
    settle_pairs(cell);
  }
  mark_contradictions(results.cells);
  put_in_order(results);
  add_caveats(results);
  return results;
}

void Collector::take(const events::RunStarted& event) {
  results_.runs.push_back({event, {}, {}});
  open_.clear();
}

void Collector::take(const events::SubjectSeen& event) {
  results_.runs.back().subjects.push_back(event);
  if (results_.find(event.subject) != nullptr) return;
  const std::string name = event.subject.starts_with("cmd:") ? event.name : event.subject;
  std::string label = name;
  for (int copy = 2; std::ranges::count(results_.libraries, label, &Library::label) > 0; ++copy) {
    label = fmt::format("{}#{}", name, copy);
  }
  results_.libraries.push_back({event, label, {}, {}, {}, {}});
}

void Collector::take(const events::Missing& event) {
  if (std::ranges::count(results_.missing, event.name, &events::Missing::name) > 0) return;
  results_.missing.push_back(event);
}

void Collector::take(const events::Validated& event) {
  library(event.subject).validated.insert(event.workload);
}

void Collector::take(const events::Withheld& event) {
  open_[event.workload].add(event);
  std::vector<events::Withheld>& failures = library(event.subject).failures;
  const bool known = std::ranges::count(failures, event.workload, &events::Withheld::workload) > 0;
  if (is_failure(event.reason) && !known) failures.push_back(event);
}

void Collector::take(const events::Measured& event) {
  const Run& run = results_.runs.back();
  if (run.subjects.empty()) throw std::runtime_error("a workload is measured with no subject");
  std::vector<std::string> subjects;
  std::ranges::transform(run.subjects, std::back_inserter(subjects), &events::SubjectSeen::subject);
  for (const Scope scope : event.scopes) {
    const Key key{event.workload, scope, run.started.machine, subjects};
    const std::size_t place = places_.try_emplace(key, places_.size()).first->second;
    results_.cells.resize(places_.size());
    Cell cell = open_[event.workload].cell(event.workload, scope, subjects);
    cell.run = results_.runs.size() - 1;
    keep_earlier_times(cell, results_.cells[place]);
    results_.cells[place] = std::move(cell);
  }
  open_.erase(event.workload);
}

Library& Collector::library(const std::string& subject) {
  const Library* found = results_.find(subject);
  if (found == nullptr) throw std::runtime_error(fmt::format("unknown subject '{}'", subject));
  return results_.libraries[found - results_.libraries.data()];
}

}  // namespace decadic::audit::report
