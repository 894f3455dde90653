#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "audit/bench/contender.hpp"
#include "audit/bench/dataset.hpp"
#include "audit/bench/setup.hpp"

namespace decadic::audit::bench {

/// One subject at work on one workload. After the first thing that goes wrong it is `withheld`,
/// and every step does nothing. Each step is charged to the subject's account.
class Trial {
 public:
  /// A dataset need not be there until it is validated.
  Trial(Contender& contender, std::span<const Dataset> datasets, const Setup& setup,
        Allowance allowance)
      : contender_(contender), datasets_(datasets), setup_(setup), allowance_(allowance) {}

  Contender& contender() const { return contender_; }
  bool has_jit() const { return contender_.description().has_jit; }
  /// Its `workload` and `subject` are left for the caller, as are those of `skipped_scopes`.
  const std::optional<events::Withheld>& withheld() const { return withheld_; }
  const std::vector<events::Withheld>& skipped_scopes() const { return skipped_scopes_; }
  void withhold(events::Reason reason, std::string detail);
  /// Whether it is withheld for want of a process, which says nothing of the workload.
  bool failed_to_start() const { return failed_to_start_; }

  /// Judges each answer to a dataset, with its conditions.
  void validate(std::size_t index);

  /// Starts on a scope, and warms up enough to know `pass_seconds`. Returns whether the subject is
  /// to be timed in it.
  bool begin(Scope scope);
  /// What a pass over the first dataset takes.
  double pass_seconds() const { return best_pass_[0]; }
  /// Starts any of the first `processes` that has yet to. Trials may do this at the same time, so
  /// it is not charged.
  void start(std::size_t processes);
  /// Lets the JIT compile the timed loop in each of the first `processes` that has yet to.
  void warm_up_jit(std::size_t processes);
  /// Loads a dataset into a process, warms it up, and sizes its batches.
  void prepare(std::size_t process, std::size_t dataset);
  /// Times one batch of the prepared dataset.
  void sample();
  /// Judges the results that the last batch stored.
  void verify();
  /// The batches timed since the last call.
  std::vector<events::Batch> take_batches();

 private:
  class Meter;
  struct Stint {
    double seconds = 0;
    double best_pass = 0;
  };

  const Dataset& dataset() const { return datasets_[dataset_]; }
  void check_claims(std::size_t cases);
  void validate_cases();
  void validate_columns();
  /// Judges what the current process stored.
  void judge_stored(std::string_view where);
  bool can_afford(double seconds) const;
  bool skip_scope(events::Reason reason, std::string detail);
  bool can_start(const std::function<void()>& start);
  bool load(std::size_t process, std::size_t dataset);
  /// Runs untimed passes for at least `seconds`.
  Stint warm_up(double seconds);
  double run(std::uint64_t passes);
  std::uint64_t passes_per_batch() const;
  bool went_well(const TimedSubject::Step& step);
  bool judge_case(std::size_t index, const Outcome& actual, std::string_view where);

  Contender& contender_;
  std::span<const Dataset> datasets_;
  const Setup& setup_;
  Allowance allowance_;
  std::optional<events::Withheld> withheld_;
  std::vector<events::Withheld> skipped_scopes_;
  bool failed_to_start_ = false;
  double validation_seconds_ = 0;  ///< Of the last dataset.
  double least_seconds_ = 0;       ///< What the samples of one scope would take, as last estimated.

  Scope scope_ = Scope::arithmetic_only;
  std::size_t scopes_begun_ = 0;
  std::size_t warm_processes_ = 0;
  std::map<std::size_t, std::size_t> loaded_;  ///< The dataset that each process has in this scope.
  std::size_t process_ = 0;
  std::size_t dataset_ = 0;
  /// Seconds, the least seen in this scope; 0 before the first.
  std::array<double, datasets_per_workload> best_pass_{};
  /// Results already judged right, which spare judging the same text again.
  std::array<std::vector<std::string>, datasets_per_workload> accepted_;
  std::vector<events::Batch> batches_;
};

}  // namespace decadic::audit::bench
