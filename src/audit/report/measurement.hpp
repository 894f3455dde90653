#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "audit/report/results.hpp"

namespace decadic::audit::report {

/// The events of one workload in one run, until it is closed.
class Measurement {
 public:
  void add(const events::DatasetMade& event) { datasets_.push_back(event); }
  void add(const events::Withheld& event);
  void add(const events::Samples& event);

  /// An entry for each of `subjects`, and a pair for each two that shared enough processes. Throws
  /// if a subject has neither samples nor a reason for having none.
  Cell cell(const events::WorkloadId& workload, Scope scope,
            std::span<const std::string> subjects) const;

 private:
  std::vector<events::DatasetMade> datasets_;
  std::vector<events::Withheld> withheld_;
  std::map<std::pair<Scope, std::string>, std::vector<events::Samples>> samples_;
};

}  // namespace decadic::audit::report
