#include "audit/report/measurement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace decadic::audit::report {
namespace {

using Processes = std::vector<events::Samples>;

/// With fewer, no interval reaches 95 %.
constexpr std::size_t least_shared_processes = 6;

double time_per_operation(const events::Batch& batch) {
  return static_cast<double>(batch.nanoseconds) / static_cast<double>(batch.operations);
}

Timing timing_of(const Processes& processes, std::size_t datasets) {
  ByProcess by_process;
  std::vector<std::vector<double>> by_dataset(datasets);
  for (const events::Samples& samples : processes) {
    std::vector<double>& times = by_process.emplace_back();
    for (const events::Batch& batch : samples.batches) {
      if (batch.dataset >= datasets) throw std::runtime_error("samples of an unknown dataset");
      times.push_back(time_per_operation(batch));
      by_dataset[batch.dataset].push_back(times.back());
    }
  }
  if (std::ranges::any_of(by_dataset, [](const auto& times) { return times.empty(); })) {
    throw std::runtime_error("a dataset has no samples");
  }
  return summarize(by_process, by_dataset);
}

/// Over the blocks that both took part in, since one may have stopped before the other.
std::optional<Comparison> compare_shared(const Processes& subject, const Processes& baseline) {
  ByProcess own_times;
  ByProcess other_times;
  for (const events::Samples& own : subject) {
    const auto other = std::ranges::find(baseline, own.process, &events::Samples::process);
    if (other == baseline.end()) continue;
    own_times.emplace_back();
    other_times.emplace_back();
    for (std::size_t i = 0; i < std::min(own.batches.size(), other->batches.size()); ++i) {
      if (own.batches[i].dataset != other->batches[i].dataset) {
        throw std::runtime_error(fmt::format("the samples of '{}' do not pair up", own.subject));
      }
      own_times.back().push_back(time_per_operation(own.batches[i]));
      other_times.back().push_back(time_per_operation(other->batches[i]));
    }
  }
  if (own_times.size() < least_shared_processes) return std::nullopt;
  return compare(own_times, other_times);
}

}  // namespace

void Measurement::add(const events::Withheld& event) {
  withheld_.emplace_back(event).faults.clear();
}

void Measurement::add(const events::Samples& event) {
  const auto is_empty = [](const events::Batch& batch) {
    return batch.operations == 0 || batch.nanoseconds == 0;
  };
  if (event.batches.empty() || std::ranges::any_of(event.batches, is_empty)) {
    throw std::runtime_error("a sample has no operations or no time");
  }
  samples_[{event.scope, event.subject}].push_back(event);
}

Cell Measurement::cell(const events::WorkloadId& workload, Scope scope,
                       std::span<const std::string> subjects) const {
  Cell cell{workload, scope, 0, datasets_, {}, {}};
  std::map<std::size_t, const Processes*> timed;
  for (std::size_t place = 0; place < subjects.size(); ++place) {
    Entry& entry = cell.entries.emplace_back();
    entry.subject = subjects[place];
    for (const events::Withheld& withheld : withheld_) {
      const bool applies =
          withheld.scopes.empty() || std::ranges::count(withheld.scopes, scope) > 0;
      if (applies && withheld.subject == entry.subject) entry.withheld = withheld;
    }
    if (entry.withheld) continue;
    const auto own = samples_.find({scope, entry.subject});
    if (own == samples_.end()) {
      throw std::runtime_error(fmt::format("'{}' has no samples", entry.subject));
    }
    entry.timing = timing_of(own->second, datasets_.size());
    for (const auto& [earlier, samples] : timed) {
      if (const auto comparison = compare_shared(own->second, *samples)) {
        cell.pairs.push_back({place, earlier, *comparison});
      }
    }
    timed[place] = &own->second;
  }
  return cell;
}

}  // namespace decadic::audit::report
