#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "audit/bench/contender.hpp"
#include "audit/bench/setup.hpp"
#include "audit/bench/suite.hpp"
#include "audit/bench/trial.hpp"

namespace decadic::audit::bench {

/// Validates and times workloads, one at a time, and tells of it only through events.
class Benchmark {
 public:
  Benchmark(std::span<Contender> contenders, Setup setup)
      : contenders_(contenders), setup_(std::move(setup)) {}

  /// `allowances` has one for each contender, or is empty for no limits. If the run is interrupted
  /// meanwhile, the workload is left without its `Measured` event.
  void measure(const Workload& workload, std::span<const Scope> scopes,
               std::span<const Allowance> allowances = {});

  /// Carries over what an earlier part of the run withheld: a ceiling holds here too.
  void remember(const events::Withheld& withheld);

  /// Whether the subject has failed to start too often to be tried again.
  bool has_given_up(const Contender& contender) const;

 private:
  void screen(const Workload& workload, Trial& trial) const;
  void validate(const Workload& workload, std::span<Dataset> datasets,
                std::span<Trial> trials) const;
  void conclude(const Workload& workload, const Trial& trial);
  void announce(const Workload& workload, const Contender& contender, events::Withheld withheld);

  std::span<Contender> contenders_;
  Setup setup_;
  const Series* last_series_ = nullptr;
  /// By subject and series, the least size at which it crashed or ran out of time.
  std::map<std::pair<std::string, events::WorkloadId>, std::int64_t> ceilings_;
  std::multiset<std::string> failed_starts_;  ///< Subjects.
  /// A wrong case can run to megabytes, so only a subject's first in an operation is kept whole.
  std::set<std::pair<std::string, std::string>> saved_;
};

}  // namespace decadic::audit::bench
