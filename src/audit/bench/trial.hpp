#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "audit/bench/contender.hpp"
#include "audit/bench/dataset.hpp"
#include "audit/events/event.hpp"

namespace decadic::audit::bench {

/// One subject at work on one workload. After the first thing that goes wrong it is `withheld`,
/// and every step does nothing.
class Trial {
 public:
  Trial(Contender& contender, std::span<const Dataset> datasets, const events::Method& method)
      : contender_(contender), datasets_(datasets), method_(method) {}

  Contender& contender() const { return contender_; }
  bool has_jit() const { return contender_.description().has_jit; }
  /// Its `workload` and `subject` are left for the caller.
  const std::optional<events::Withheld>& withheld() const { return withheld_; }
  void withhold(events::Reason reason, std::string detail);
  /// Whether it is withheld for want of a process, which says nothing of the workload.
  bool failed_to_start() const { return failed_to_start_; }

  /// Judges each answer to a dataset, with its conditions.
  void validate(std::size_t dataset);

  /// Starts on a scope, and warms up the first process on the first dataset.
  void begin(Scope scope);
  /// What a pass over that dataset takes.
  double pass_seconds() const { return best_pass_[0]; }
  /// Lets the JIT compile the timed loop in a process other than the first, which `begin` warms.
  void warm_up_jit(std::size_t process);
  /// Loads a dataset into a process, warms it up, and sizes its batches.
  void prepare(std::size_t process, std::size_t dataset);
  /// Times one batch of the prepared dataset.
  void sample();
  /// Judges the results that the last batch stored.
  void verify();
  /// The batches timed since the last call.
  std::vector<events::Batch> take_batches();

 private:
  bool can_start(const std::function<void()>& start);
  bool load(std::size_t process, std::size_t dataset);
  /// Runs for `seconds`, or until a pass takes no more than `level`.
  void warm_up(double seconds, double level);
  double run(std::uint64_t passes);
  std::uint64_t passes_per_batch() const;
  bool went_well(const TimedSubject::Step& step);
  bool judge_case(std::size_t index, const Outcome& actual, std::string_view where);

  Contender& contender_;
  std::span<const Dataset> datasets_;
  const events::Method& method_;
  std::optional<events::Withheld> withheld_;
  bool failed_to_start_ = false;

  Scope scope_ = Scope::arithmetic_only;
  std::optional<std::size_t> process_;
  std::size_t dataset_ = 0;
  /// Seconds, the least seen in this scope; 0 before the first.
  std::array<double, datasets_per_workload> best_pass_{};
  /// Results already judged right, which spare judging the same text again.
  std::array<std::vector<std::string>, datasets_per_workload> accepted_;
  std::vector<events::Batch> batches_;
};

}  // namespace decadic::audit::bench
