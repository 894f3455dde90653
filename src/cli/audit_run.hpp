#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "audit/report/results.hpp"
#include "cli/subject_registry.hpp"

namespace decadic::cli {

struct AuditPlan {
  std::vector<std::string> subjects;  ///< If empty, those of the resumed run, or all that start.
  std::optional<std::filesystem::path> corpus;
  std::filesystem::path out;
  std::optional<std::uint64_t> seed;  ///< If absent, that of the resumed run, or 1.
  double budget = 300;                ///< Seconds.
  bool full = false;                  ///< Run everything, by the benchmark's whole method.
  bool resume = false;
  unsigned jobs = 1;
  Timeout timeout = default_timeout;
};

/// Runs the official tests, a hunt and the benchmark, as far as the budget and Ctrl-C allow.
audit::report::Results run_audit(const AuditPlan& plan);

}  // namespace decadic::cli
