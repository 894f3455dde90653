#include "audit/bench/trial.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <utility>

#include "audit/bench/schedule.hpp"
#include "audit/bench/warm_up.hpp"
#include "audit/events/fault.hpp"
#include "audit/model/fields.hpp"
#include "audit/model/length.hpp"
#include "audit/model/verdict.hpp"

namespace decadic::audit::bench {
namespace {

using events::Reason;

/// A cold start is lost in a pass of this many seconds, so it needs no warm-up.
constexpr double long_pass = 0.1;
/// The seconds that a warmed JIT needs to regain its speed after a pause and a load.
constexpr double jit_settling = 0.01;
/// No pass takes less, so a clock that says so is broken.
constexpr double least_pass = 1e-11;

constexpr const char* over_its_share = "its share of the budget had no room for it";

Reason reason_for(Status status) {
  switch (status) {
    case Status::unsupported: return Reason::unsupported;
    case Status::cut_off:
    case Status::timed_out: return Reason::timed_out;
    case Status::not_started:
    case Status::not_run: return Reason::left_out;
    case Status::crashed: return Reason::crashed;
    default: return Reason::wrong;
  }
}

}  // namespace

/// Charges the subject for the time until its own end.
class Trial::Meter {
 public:
  explicit Meter(const Trial& trial) : trial_(trial), began_(trial.setup_.now()) {}
  ~Meter() { trial_.contender_.charge(seconds()); }

  double seconds() const { return trial_.setup_.now() - began_; }

 private:
  const Trial& trial_;
  double began_;
};

void Trial::withhold(Reason reason, std::string detail) {
  if (!withheld_) withheld_ = {{}, {}, reason, std::move(detail), {}};
}

void Trial::check_claims(std::size_t cases) {
  const Claims& claims = contender_.description().claims;
  for (std::size_t i = 0; i < cases && !withheld_; ++i) {
    const auto lack = lacks(claims, dataset().cases[i], dataset().expected[i]);
    if (lack) withhold(Reason::unsupported, fmt::format("lacks the {}", name_of(*lack)));
  }
}

bool Trial::can_afford(double seconds) const {
  const double overdraft = scopes_begun_ <= 1 ? allowance_.overdraft : 0;
  return contender_.spent() + seconds < allowance_.limit + overdraft;
}

void Trial::validate(std::size_t index) {
  dataset_ = process_ = index;
  // What a subject cannot do is the truer reason, and one case mostly shows it.
  check_claims(1);
  if (!can_afford(validation_seconds_)) withhold(Reason::left_out, over_its_share);
  {
    const Meter meter(*this);
    check_claims(dataset().cases.size());
    const auto start = [&] {
      dataset().is_of_columns() ? contender_.process(process_) : contender_.validator();
    };
    if (!can_start(start)) return;
  }
  const Meter meter(*this);
  dataset().is_of_columns() ? validate_columns() : validate_cases();
  validation_seconds_ = meter.seconds();
}

void Trial::validate_cases() {
  const std::span cases{dataset().cases};
  // Growing parts keep a subject that hangs on every case from costing a deadline for each.
  for (std::size_t start = 0; start < cases.size() && !withheld_; start = 8 * start + 1) {
    std::vector<Outcome> answers(std::min(7 * start + 1, cases.size() - start));
    contender_.validator().evaluate(cases.subspan(start, answers.size()), answers);
    for (std::size_t i = 0; i < answers.size(); ++i) {
      if (!judge_case(start + i, answers[i], "in validation")) return;
      accepted_[dataset_].push_back(std::move(answers[i].result));
    }
  }
}

/// A single case would not have the columns' types, so this takes one row for each.
void Trial::validate_columns() {
  const Columns once{dataset().columns.types, std::ssize(dataset().cases)};
  TimedSubject& process = contender_.process(process_);
  std::chrono::nanoseconds unused{};
  if (went_well(process.fill(dataset().cases, once)) && went_well(process.run(1, unused))) {
    judge_stored("in validation");
  }
}

bool Trial::begin(Scope scope) {
  scope_ = scope;
  warm_processes_ = 0;
  loaded_.clear();
  best_pass_ = {};
  if (!dataset().is_of_columns() && !contender_.description().scopes.has(scope)) {
    return skip_scope(Reason::unsupported, "its adapter does not have this scope");
  }
  if (scopes_begun_++ > 0 && allowance_.first_scope_only) {
    return skip_scope(Reason::left_out, "the budget had no room to warm up its JIT in this scope");
  }
  if (can_afford(least_seconds_)) {
    const Meter meter(*this);
    if (load(0, 0)) warm_up(setup_.method.batch / 2);
    // A cold JIT's pass overstates the later ones many times; its validation does not.
    least_seconds_ = least_processes *
                     (has_jit() ? std::min(pass_seconds(), validation_seconds_) : pass_seconds());
  }
  if (!can_afford(least_seconds_)) return skip_scope(Reason::left_out, over_its_share);
  warm_up_jit(least_processes);
  return !withheld_;
}

bool Trial::skip_scope(Reason reason, std::string detail) {
  skipped_scopes_.push_back({{}, {}, reason, std::move(detail), {}, {scope_}});
  return false;
}

void Trial::start(std::size_t processes) {
  for (std::size_t process = 0; process < processes && !setup_.interrupted(); ++process) {
    can_start([&] { contender_.process(process); });
  }
}

void Trial::warm_up_jit(std::size_t processes) {
  if (!has_jit() || processes <= warm_processes_) return;
  const Meter meter(*this);
  const std::size_t first = std::exchange(warm_processes_, processes);
  WarmUp progress(processes - first, setup_.method);
  do {
    for (std::size_t process = first; process < processes; ++process) {
      if (setup_.interrupted() || !load(process, first_dataset(process))) return;
      const Stint slice = warm_up(WarmUp::slice_seconds);
      progress.add(process - first, slice.seconds, slice.best_pass);
    }
  } while (!progress.is_over());
}

void Trial::prepare(std::size_t process, std::size_t dataset) {
  const Meter meter(*this);
  if (!load(process, dataset) || best_pass_[0] >= long_pass) return;
  warm_up(has_jit() ? jit_settling : setup_.method.batch / 2);
}

bool Trial::can_start(const std::function<void()>& start) {
  try {
    if (!withheld_) start();
  } catch (const std::runtime_error& error) {
    went_well({error.what(), {}, Status::not_started});
  }
  return !withheld_;
}

bool Trial::load(std::size_t process, std::size_t dataset) {
  process_ = process;
  dataset_ = dataset;
  if (withheld_ || (loaded_.contains(process) && loaded_[process] == dataset)) return !withheld_;
  loaded_[process] = dataset;
  if (!can_start([&] { contender_.process(process); })) return false;
  const Dataset& data = datasets_[dataset];
  TimedSubject& subject = contender_.process(process);
  return went_well(data.is_of_columns() ? subject.fill(data.cases, data.columns)
                                        : subject.load(data.cases, scope_));
}

Trial::Stint Trial::warm_up(double seconds) {
  Stint stint{0, std::numeric_limits<double>::infinity()};
  for (std::uint64_t passes = passes_per_batch(); !withheld_;) {
    // The first pass of all says little: it is cold, and may be shorter than the clock can tell.
    const bool sized = best_pass_[dataset_] > 0;
    const double elapsed = run(passes);
    const double pass = elapsed / static_cast<double>(passes);
    stint = {stint.seconds + elapsed, std::min(stint.best_pass, pass)};
    if (stint.seconds >= seconds && (sized || elapsed >= long_pass)) break;
    passes = std::min(passes_per_batch(), 100 * passes);
    if (passes > 1 && pass < least_pass)
      withhold(Reason::wrong, "the adapter's clock stands still");
  }
  return stint;
}

void Trial::sample() {
  if (withheld_) return;
  const Meter meter(*this);
  const std::uint64_t passes = passes_per_batch();
  const double seconds = run(passes);
  batches_.push_back({dataset_, passes * dataset().operations(),
                      static_cast<std::uint64_t>(std::llround(seconds * 1e9))});
}

void Trial::verify() {
  const Meter meter(*this);
  judge_stored("in the timed loop");
  if (dataset().is_of_columns()) loaded_.erase(process_);
}

void Trial::judge_stored(std::string_view where) {
  std::vector<std::string> stored;
  if (withheld_ || !went_well(contender_.process(process_).dump(stored))) return;
  const std::vector<Outcome>& expected = dataset().expected;
  if (stored.size() != expected.size()) {
    withhold(Reason::wrong,
             fmt::format("stored {} results for {} cases", stored.size(), expected.size()));
  }
  for (std::size_t i = 0; i < stored.size() && !withheld_; ++i) {
    if (i < accepted_[dataset_].size() && stored[i] == accepted_[dataset_][i]) continue;
    std::string_view rest = stored[i];
    do {
      const std::string_view result = take_field(rest, dataset().is_of_columns() ? ' ' : '\t');
      judge_case(i, {std::string(result), expected[i].conditions}, where);
    } while (!rest.empty() && !withheld_);
  }
  accepted_[dataset_] = std::move(stored);
}

std::vector<events::Batch> Trial::take_batches() { return std::exchange(batches_, {}); }

double Trial::run(std::uint64_t passes) {
  std::chrono::nanoseconds elapsed{};
  went_well(contender_.process(process_).run(passes, elapsed));
  const double seconds = static_cast<double>(std::max<std::int64_t>(elapsed.count(), 1)) / 1e9;
  const double pass = seconds / static_cast<double>(passes);
  double& best = best_pass_[dataset_];
  best = best == 0 ? pass : std::min(best, pass);
  return seconds;
}

std::uint64_t Trial::passes_per_batch() const {
  const double pass = best_pass_[dataset_];
  return pass == 0 ? 1 : std::max(std::llround(setup_.method.batch / pass), 1LL);
}

bool Trial::went_well(const TimedSubject::Step& step) {
  if (step.status == Status::not_started && !withheld_) failed_to_start_ = true;
  if (step.status != Status::answered) withhold(reason_for(step.status), step.result);
  return !withheld_;
}

bool Trial::judge_case(std::size_t index, const Outcome& actual, std::string_view where) {
  const Reason reason = reason_for(actual.status);
  if (!is_failure(reason)) return went_well(actual);
  const Case& question = dataset().cases[index];
  const Outcome& expected = dataset().expected[index];
  const Claims& claims = contender_.description().claims;
  const Claim& claim = claims.of(question.operation);
  const bool lost = actual.result == null_text && expected.result != null_text;
  const auto [kind, excused] =
      lost ? Verdict{FailureKind::wrong_value, {}} : judge(claims, question, expected, actual);
  if (!kind || is_tolerated(claim, *kind)) {
    // Its answer is no fault, but its time would not be for the work that the others do.
    if (actual.status != Status::answered || refuses_fairly(claim, question, expected, actual)) {
      withhold(Reason::unsupported, "it refuses a result that its type cannot hold");
    } else if (excused.has(Excuse::length)) {
      withhold(Reason::unsupported, "it rounds at a length of its own, which is other work");
    }
    return !withheld_;
  }
  const std::string id = fmt::format("bench{}_{}", dataset_, index);
  events::Fault fault = events::make_fault(*kind, id, question, expected, actual);
  if (expected.result == null_text) fault.dectest.clear();  // No row can say that.
  withhold(reason, fmt::format("{} {}", fault.kind, where));
  withheld_->faults.push_back(std::move(fault));
  return false;
}

}  // namespace decadic::audit::bench
