#include "audit/report/collector.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "audit/report/caveats.hpp"

namespace decadic::audit::report {
namespace {

double time_per_operation(const events::Batch& batch) {
  return static_cast<double>(batch.nanoseconds) / static_cast<double>(batch.operations);
}

ByProcess by_process(const std::vector<events::Samples>& processes) {
  ByProcess times;
  for (const events::Samples& samples : processes) {
    std::ranges::transform(samples.batches, std::back_inserter(times.emplace_back()),
                           time_per_operation);
  }
  return times;
}

Timing timing_of(const std::vector<events::Samples>& processes, std::size_t datasets) {
  std::vector<std::vector<double>> by_dataset(datasets);
  for (const events::Samples& samples : processes) {
    for (const events::Batch& batch : samples.batches) {
      if (batch.dataset >= datasets) throw std::runtime_error("samples of an unknown dataset");
      by_dataset[batch.dataset].push_back(time_per_operation(batch));
    }
  }
  if (std::ranges::any_of(by_dataset, [](const auto& times) { return times.empty(); })) {
    throw std::runtime_error("a dataset has no samples");
  }
  return summarize(by_process(processes), by_dataset);
}

bool pair_up(const events::Samples& a, const events::Samples& b) {
  const auto dataset = &events::Batch::dataset;
  return a.process == b.process && std::ranges::equal(a.batches, b.batches, {}, dataset, dataset);
}

/// A subject that is wrong on one class of input gets no time for that operation and size.
void spread_failures(Results& results) {
  for (Cell& cell : results.cells) {
    for (Entry& entry : cell.entries) {
      if (entry.withheld) continue;
      for (const events::Withheld& failure : results.find(entry.subject)->failures) {
        const events::WorkloadId& id = failure.workload;
        if (std::tie(id.digits, id.operation, id.suite) !=
            std::tie(cell.workload.digits, cell.workload.operation, cell.workload.suite)) {
          continue;
        }
        const std::string detail = fmt::format("{}, on the input '{}'", failure.detail, id.input);
        entry = {
            entry.subject, {{cell.workload, entry.subject, failure.reason, detail, {}}}, {}, {}};
      }
    }
    if (cell.entries.front().timing) continue;
    for (Entry& entry : cell.entries) entry.comparison.reset();
  }
}

/// Suites, operations and inputs keep the order in which they first came.
void sort_cells(std::vector<Cell>& cells) {
  std::map<std::vector<std::string>, std::size_t> ranks;
  const auto place = [&ranks](const Cell& cell) {
    const auto rank = [&ranks](const std::vector<std::string>& path) {
      return ranks.try_emplace(path, ranks.size()).first->second;
    };
    const auto& [suite, operation, input, digits] = cell.workload;
    return std::tuple{rank({suite}), cell.scope, rank({suite, operation}),
                      rank({suite, operation, input}), digits};
  };
  std::ranges::for_each(cells, place);
  std::ranges::stable_sort(cells, {}, place);
}

}  // namespace

void Collector::add(const events::Event& event) {
  std::visit([this](const auto& body) { take(body); }, event);
}

Results Collector::results() const {
  Results results = results_;
  spread_failures(results);
  sort_cells(results.cells);
  add_caveats(results);
  return results;
}

void Collector::take(const events::RunStarted& event) {
  results_.runs.push_back({event, {}, {}});
  open_ = {};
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
  open(event.workload).withheld[event.subject] = event;
  std::vector<events::Withheld>& failures = library(event.subject).failures;
  const bool known = std::ranges::count(failures, event.workload, &events::Withheld::workload) > 0;
  if (is_failure(event.reason) && !known) failures.push_back(event);
}

void Collector::take(const events::Samples& event) {
  const auto is_empty = [](const events::Batch& batch) {
    return batch.operations == 0 || batch.nanoseconds == 0;
  };
  if (event.batches.empty() || std::ranges::any_of(event.batches, is_empty)) {
    throw std::runtime_error("a sample has no operations or no time");
  }
  open(event.workload).samples[{event.scope, event.subject}].push_back(event);
}

void Collector::take(const events::Measured& event) {
  const Run& run = results_.runs.back();
  if (run.subjects.empty()) throw std::runtime_error("a workload is measured with no subject");
  std::vector<std::string> subjects;
  std::ranges::transform(run.subjects, std::back_inserter(subjects), &events::SubjectSeen::subject);
  open(event.workload);
  for (const Scope scope : event.scopes) {
    const Key key{event.workload, scope, run.started.machine, subjects};
    const std::size_t place = places_.try_emplace(key, places_.size()).first->second;
    results_.cells.resize(places_.size());
    results_.cells[place] = close(scope);
  }
  open_ = {};
}

Library& Collector::library(const std::string& subject) {
  const Library* found = results_.find(subject);
  if (found == nullptr) throw std::runtime_error(fmt::format("unknown subject '{}'", subject));
  return results_.libraries[found - results_.libraries.data()];
}

Collector::Open& Collector::open(const events::WorkloadId& workload) {
  if (open_.workload != workload) open_ = {workload, {}, {}, {}};
  return open_;
}

Cell Collector::close(Scope scope) {
  Cell cell{open_.workload, scope, results_.runs.size() - 1, open_.datasets, {}};
  const std::vector<events::SubjectSeen>& subjects = results_.runs.back().subjects;
  const std::vector<events::Samples>& baseline = open_.samples[{scope, subjects.front().subject}];
  for (const events::SubjectSeen& seen : subjects) {
    Entry& entry = cell.entries.emplace_back(Entry{seen.subject, {}, {}, {}});
    if (open_.withheld.contains(seen.subject)) {
      entry.withheld = open_.withheld[seen.subject];
      entry.withheld->faults.clear();
      continue;
    }
    const std::vector<events::Samples>& own = open_.samples[{scope, seen.subject}];
    if (own.empty()) throw std::runtime_error(fmt::format("'{}' has no samples", seen.subject));
    entry.timing = timing_of(own, cell.datasets.size());
    if (cell.entries.size() == 1 || !cell.entries.front().timing) continue;
    if (!std::ranges::equal(own, baseline, pair_up)) {
      throw std::runtime_error(fmt::format("the samples of '{}' do not pair up", seen.subject));
    }
    entry.comparison = compare(by_process(own), by_process(baseline));
  }
  return cell;
}

}  // namespace decadic::audit::report
