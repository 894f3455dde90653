#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "audit/report/results.hpp"

namespace decadic::audit::report {

struct ChangedCell {
  events::WorkloadId workload;
  Scope scope = Scope::arithmetic_only;
  std::string subject;
  double before = 0;  ///< Nanoseconds.
  double after = 0;

  bool is_slower() const { return after > before; }
};

struct NewFailure {
  std::string subject;
  std::string source;
  std::string what;
};

struct Changes {
  std::size_t cells_compared = 0;
  std::size_t stages_compared = 0;  ///< Conformance runs and hunts.
  std::vector<ChangedCell> cells;
  std::vector<NewFailure> failures;
  std::vector<std::string> warnings;

  bool has_regression() const;
};

/// A time has changed if its two intervals are apart and its median moved by `threshold`, a share.
/// Where both runs timed another library beside it, their ratio must have moved likewise: a machine
/// that slows down slows them all. Elsewhere the threshold is tripled.
Changes find_changes(const Results& before, const Results& after, double threshold);

/// Without the warnings.
std::string to_text(const Changes& changes);

}  // namespace decadic::audit::report
