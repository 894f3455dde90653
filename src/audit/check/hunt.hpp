#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

#include "audit/check/known_causes.hpp"
#include "audit/check/summary.hpp"
#include "audit/subject/launch.hpp"
#include "audit/subject/subject.hpp"

namespace decadic::audit::check {

using audit::Seconds;

struct HuntProgress {
  std::uint64_t cases;
  std::uint64_t failed;
  Seconds elapsed;
};

/// How a plan is carried out.
struct HuntOptions {
  Shard shard;
  unsigned jobs = 1;
  /// For running cases. Those under way at its end are finished.
  std::optional<Seconds> time;
  /// Up to this much of the time that goes on hangs is added to `time`.
  Seconds overtime{};
  /// After that, for shrinking all the failures; most need a few milliseconds. Confirming a hang
  /// takes a deadline more.
  Seconds shrink_time{10};
  bool fail_fast = false;  ///< Stop soon after the first failure that is not known.
  KnownCauses known;
  const std::atomic<bool>* interrupt = nullptr;
  /// Called after each batch of cases, from any of the jobs' threads.
  std::function<void(const HuntProgress&)> on_progress;
};

/// Runs the plan's cases in subjects from `factory`, judges them by the oracle, and shrinks one
/// example of each cause in each operation. Throws if the first subject cannot start or has none of
/// the operations.
Summary hunt(const SubjectFactory& factory, const Plan& plan, const HuntOptions& options);

}  // namespace decadic::audit::check
