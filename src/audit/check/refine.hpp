#pragma once

#include <atomic>
#include <vector>

#include "audit/check/known_causes.hpp"
#include "audit/check/summary.hpp"
#include "audit/subject/launch.hpp"

// What a hunt does with its failures once it has run its cases.
namespace decadic::audit::check {

/// The time for a piece of work.
class TimeLimit {
 public:
  TimeLimit(Seconds length, const std::atomic<bool>* interrupt)
      : end_(Clock::now() + length), interrupt_(interrupt) {}

  Seconds left() const { return end_ - Clock::now(); }
  bool interrupted() const { return interrupt_ != nullptr && *interrupt_; }
  /// Whether there is time left.
  bool operator()() const { return left() > Seconds{} && !interrupted(); }
  /// One of `count` equal parts of what is left, from now.
  TimeLimit part(std::size_t count) const { return {left() / count, interrupt_}; }

 private:
  using Clock = std::chrono::steady_clock;

  std::chrono::time_point<Clock, Seconds> end_;
  const std::atomic<bool>* interrupt_;
};

/// Shrinks the examples of the failures that are not known, the worst first, and looks for everyday
/// ones. However short the time, each example that is kept has failed again when replayed, or else
/// becomes a fault of state.
void refine(const SubjectFactory& factory, const KnownCauses& known, const TimeLimit& limit,
            Summary& summary);

/// Of cases that were cut off or timed out, all with one cause, finds one that outlasts the whole
/// deadline, and as simple a one as `limit` allows. Its count is 0 if it stands for a time-out.
std::optional<Failure> confirm_hang(const SubjectFactory& factory, std::vector<Failure> suspects,
                                    const TimeLimit& limit);

}  // namespace decadic::audit::check
