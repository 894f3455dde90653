#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <string>

#include "audit/events/event.hpp"

namespace decadic::audit::bench {

/// What holds for every workload of a benchmark.
struct Setup {
  std::uint64_t seed = 1;
  events::Method method;
  events::Sink emit;
  /// Told of a subject that is left out of a workload because it would not start.
  std::function<void(const std::string& subject, const std::string& cause)> on_failed_start;
  std::function<bool()> interrupted = [] { return false; };
  /// In seconds. It keeps the subjects' accounts; they time their samples themselves.
  std::function<double()> now = [] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
  };
};

/// How far a subject takes part in one workload.
struct Allowance {
  /// It is left out of whatever would take its account past these seconds.
  double limit = std::numeric_limits<double>::infinity();
  /// Further seconds, for the validation and the first scope alone.
  double overdraft = 0;
  bool first_scope_only = false;
};

}  // namespace decadic::audit::bench
