#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "audit/bench/contender.hpp"
#include "audit/bench/schedule.hpp"
#include "audit/bench/suite.hpp"
#include "audit/bench/trial.hpp"
#include "audit/events/event.hpp"

namespace decadic::audit::bench {

struct Setup {
  std::uint64_t seed = 1;
  std::vector<Scope> scopes{Scope::arithmetic_only, Scope::full_path};
  events::Method method;
  events::Sink emit;
  /// Told of a subject that is left out of a workload because it would not start.
  std::function<void(const std::string& subject, const std::string& cause)> on_failed_start;
  /// May be called from any thread.
  std::function<bool()> interrupted = [] { return false; };
};

/// Validates and times workloads, one at a time, and tells of it only through events.
class Benchmark {
 public:
  Benchmark(std::vector<Contender> contenders, Subject& oracle, Setup setup)
      : contenders_(std::move(contenders)), oracle_(oracle), setup_(std::move(setup)) {}

  /// If the run is interrupted meanwhile, the workload is left without its `Measured` event.
  /// Without `with_jits`, a subject that has a JIT is left out, unless it is the baseline.
  void measure(const Workload& workload, bool with_jits = true);

  /// Carries over what an earlier part of the run withheld: a ceiling holds here too.
  void remember(const events::Withheld& withheld);

 private:
  std::vector<Dataset> make_datasets(const Workload& workload);
  void validate(const Workload& workload, Trial& trial);
  void time(const Workload& workload, Scope scope, std::span<Trial> trials);
  void conclude(const Workload& workload, const Trial& trial);

  std::vector<Contender> contenders_;
  Subject& oracle_;
  Setup setup_;
  const Series* last_series_ = nullptr;
  /// By subject and series, the least size at which it crashed or ran out of time.
  std::map<std::pair<std::string, events::WorkloadId>, std::int64_t> ceilings_;
  std::map<std::string, int> failed_starts_;  ///< By subject.
  /// A wrong case can run to megabytes, so only a subject's first in an operation is kept whole.
  std::set<std::pair<std::string, std::string>> saved_;
};

}  // namespace decadic::audit::bench
