#include "audit/bench/trial.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "audit/events/fault.hpp"
#include "audit/model/verdict.hpp"

namespace decadic::audit::bench {
namespace {

using events::Reason;

/// A cold start is lost in a pass of this many seconds, so it needs no warm-up.
constexpr double long_pass = 0.1;
/// A JIT has compiled a process as well as the first when their times are within this factor.
constexpr double level_factor = 1.1;
/// The seconds that a warmed JIT needs to regain its speed after a pause and a load.
constexpr double jit_settling = 0.01;
/// No pass takes less, so a clock that says so is broken.
constexpr double least_pass = 1e-11;

Reason reason_for(Status status) {
  switch (status) {
    case Status::unsupported: return Reason::unsupported;
    case Status::timed_out: return Reason::timed_out;
    case Status::not_run: return Reason::left_out;
    case Status::crashed: return Reason::crashed;
    default: return Reason::wrong;
  }
}

}  // namespace

void Trial::withhold(Reason reason, std::string detail) {
  if (!withheld_) withheld_ = {{}, {}, reason, std::move(detail), {}};
}

void Trial::validate(std::size_t dataset) {
  dataset_ = dataset;
  const std::span cases{datasets_[dataset].cases};
  for (std::size_t i = 0; i < cases.size() && !withheld_; ++i) {
    const auto lack =
        lacks(contender_.description().claims, cases[i], datasets_[dataset].expected[i]);
    if (!lack) continue;
    withhold(Reason::unsupported, fmt::format("lacks the {}", name_of(*lack)));
  }
  if (!can_start([&] { contender_.validator(); })) return;
  // Growing parts keep a subject that hangs on every case from costing a deadline for each.
  for (std::size_t start = 0; start < cases.size() && !withheld_; start = 8 * start + 1) {
    std::vector<Outcome> answers(std::min(7 * start + 1, cases.size() - start));
    contender_.validator().evaluate(cases.subspan(start, answers.size()), answers);
    for (std::size_t i = 0; i < answers.size(); ++i) {
      if (!judge_case(start + i, answers[i], "in validation")) return;
      accepted_[dataset].push_back(std::move(answers[i].result));
    }
  }
}

void Trial::begin(Scope scope) {
  scope_ = scope;
  process_.reset();
  best_pass_ = {};
  if (load(0, 0)) warm_up(has_jit() ? method_.jit_warm_up : method_.batch / 2, 0);
}

void Trial::warm_up_jit(std::size_t process) {
  if (!load(process, 0)) return;
  warm_up(method_.jit_warm_up, method_.stop_early ? best_pass_[0] * level_factor : 0);
}

void Trial::prepare(std::size_t process, std::size_t dataset) {
  if (!load(process, dataset) || best_pass_[0] >= long_pass) return;
  warm_up(has_jit() ? jit_settling : method_.batch / 2, 0);
}

bool Trial::can_start(const std::function<void()>& start) {
  try {
    if (!withheld_) start();
  } catch (const std::runtime_error& error) {
    went_well({error.what(), {}, Status::not_run});
  }
  return !withheld_;
}

bool Trial::load(std::size_t process, std::size_t dataset) {
  if (withheld_ || (process == process_ && dataset == dataset_)) return !withheld_;
  process_ = process;
  dataset_ = dataset;
  return can_start([&] { contender_.process(process); }) &&
         went_well(contender_.process(process).load(datasets_[dataset].cases, scope_));
}

void Trial::warm_up(double seconds, double level) {
  std::uint64_t passes = best_pass_[dataset_] > 0 ? passes_per_batch() : 1;
  for (double spent = 0; !withheld_;) {
    const double elapsed = run(passes);
    const double pass = elapsed / static_cast<double>(passes);
    spent += elapsed;
    // A first pass says little: it is cold, and may be shorter than the clock can tell.
    const bool sized = spent > elapsed || passes > 1 || elapsed >= long_pass;
    if (sized && (spent >= seconds || pass <= level)) return;
    passes = std::min(passes_per_batch(), 100 * passes);
    if (passes > 1 && pass < least_pass)
      withhold(Reason::wrong, "the adapter's clock stands still");
  }
}

void Trial::sample() {
  if (withheld_) return;
  const std::uint64_t passes = passes_per_batch();
  const double seconds = run(passes);
  batches_.push_back({dataset_, passes * datasets_[dataset_].cases.size(),
                      static_cast<std::uint64_t>(std::llround(seconds * 1e9))});
}

void Trial::verify() {
  std::vector<std::string> stored;
  if (withheld_ || !went_well(contender_.process(*process_).dump(stored))) return;
  const std::vector<Outcome>& expected = datasets_[dataset_].expected;
  if (stored.size() != expected.size()) {
    withhold(Reason::wrong,
             fmt::format("stored {} results for {} cases", stored.size(), expected.size()));
  }
  for (std::size_t i = 0; i < stored.size() && !withheld_; ++i) {
    if (stored[i] == accepted_[dataset_][i]) continue;
    judge_case(i, {stored[i], expected[i].conditions}, "in the timed loop");
  }
  accepted_[dataset_] = std::move(stored);
}

std::vector<events::Batch> Trial::take_batches() { return std::exchange(batches_, {}); }

double Trial::run(std::uint64_t passes) {
  std::chrono::nanoseconds elapsed{};
  went_well(contender_.process(*process_).run(passes, elapsed));
  const double seconds = static_cast<double>(std::max<std::int64_t>(elapsed.count(), 1)) / 1e9;
  const double pass = seconds / static_cast<double>(passes);
  double& best = best_pass_[dataset_];
  best = best == 0 ? pass : std::min(best, pass);
  return seconds;
}

std::uint64_t Trial::passes_per_batch() const {
  const double pass = best_pass_[dataset_];
  return pass == 0 ? 1 : std::max(std::llround(method_.batch / pass), 1LL);
}

bool Trial::went_well(const TimedSubject::Step& step) {
  if (step.status == Status::not_run && !withheld_) failed_to_start_ = true;
  if (step.status != Status::answered) withhold(reason_for(step.status), step.result);
  return !withheld_;
}

bool Trial::judge_case(std::size_t index, const Outcome& actual, std::string_view where) {
  const Reason reason = reason_for(actual.status);
  if (!is_failure(reason)) return went_well(actual);
  const Case& question = datasets_[dataset_].cases[index];
  const Outcome& expected = datasets_[dataset_].expected[index];
  const Claims& claims = contender_.description().claims;
  const std::optional<FailureKind> kind = judge(claims, question, expected, actual).failure;
  if (!kind || is_tolerated(claims.of(question.operation), *kind)) return true;
  const std::string id = fmt::format("bench{}_{}", dataset_, index);
  events::Fault fault = events::make_fault(*kind, id, question, expected, actual);
  withhold(reason, fmt::format("{} {}", fault.kind, where));
  withheld_->faults.push_back(std::move(fault));
  return false;
}

}  // namespace decadic::audit::bench
