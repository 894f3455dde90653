#pragma once

#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "audit/report/measurement.hpp"
#include "audit/report/results.hpp"

namespace decadic::audit::report {

/// Folds events into results. It keeps raw samples only until their workload is closed, and pairs
/// them only within one run.
class Collector {
 public:
  /// Needs a `RunStarted` first. Throws if an event contradicts those before it.
  void add(const events::Event& event);
  void warn(std::string warning) { results_.warnings.push_back(std::move(warning)); }

  Results results() const;

 private:
  /// A later measurement replaces one of the same subjects on the same machine.
  using Key = std::tuple<events::WorkloadId, Scope, events::Machine, std::vector<std::string>>;

  void take(const events::RunStarted& event);
  void take(const events::SubjectSeen& event);
  void take(const events::Missing& event);
  void take(const events::Conformance& event) { library(event.subject).conformance = event; }
  void take(const events::Hunt& event) { library(event.subject).hunt = event; }
  void take(const events::DatasetMade& event) { open_[event.workload].add(event); }
  void take(const events::Validated& event);
  void take(const events::Withheld& event);
  void take(const events::Samples& event) { open_[event.workload].add(event); }
  void take(const events::Measured& event);
  void take(const events::RunEnded& event) { results_.runs.back().ended = event; }

  Library& library(const std::string& subject);

  Results results_;
  std::map<events::WorkloadId, Measurement> open_;
  std::map<Key, std::size_t> places_;
};

}  // namespace decadic::audit::report
