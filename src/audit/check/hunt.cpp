#include "audit/check/hunt.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <limits>
#include <map>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "audit/check/everyday.hpp"
#include "audit/check/refine.hpp"
#include "audit/check/steering.hpp"
#include "audit/model/sha256.hpp"
#include "audit/oracle/oracle.hpp"
#include "audit/subject/examiner.hpp"

namespace decadic::audit::check {
namespace {

using Clock = std::chrono::steady_clock;

/// Batches grow while they are quicker than this, so a slow subject still stops on time.
constexpr Seconds batch_time{0.05};
constexpr std::uint64_t largest_batch = 256;
/// Draws of one case, before it counts as unsupported.
constexpr unsigned most_attempts = 32;
/// An operation that has cost this many restarts of the subject is run no more. Steering sees to it
/// that few do, but it cannot avoid a fault of state, which therefore counts as several.
constexpr unsigned most_restarts = 200;
constexpr unsigned restarts_for_state = 10;
/// A crash costs little, and the first few of an operation may have different causes.
constexpr unsigned crashes_before_steering = 20;

/// Telling a tie costs as much as judging the case, so in a long stream one case stands for
/// sixteen.
std::uint64_t tie_weight(std::uint64_t ordinal) {
  constexpr std::uint64_t sample = 16;
  if (ordinal < 10'000) return 1;
  return ordinal % sample == 0 ? sample : 0;
}

bool seems_to_hang(const Outcome& outcome) {
  return outcome.status == Status::timed_out || outcome.status == Status::cut_off;
}

std::uint64_t cases_in(const Shard& shard, std::optional<std::uint64_t> cases) {
  if (!cases) return std::numeric_limits<std::uint64_t>::max();
  return *cases / shard.count + (*cases % shard.count > shard.index ? 1 : 0);
}

/// What the jobs of one hunt share.
struct Run {
  Run(const Plan& plan, const HuntOptions& given, const Claims& subject_claims)
      : options(given),
        claims(subject_claims),
        rota(plan.operations),
        end(cases_in(given.shard, plan.cases)),
        counted(plan.cases.has_value()),
        restarts(plan.operations.size()) {
    for (const Operation operation : plan.operations) {
      streams.emplace_back(operation, claims.of(operation), plan.sizes, plan.seed);
    }
  }

  Seconds elapsed() const { return Clock::now() - start; }
  bool interrupted() const { return options.interrupt != nullptr && *options.interrupt; }
  bool given_up(std::size_t operation) const { return restarts[operation] >= most_restarts; }

  bool is_over() const {
    const auto hopeless = [](const std::atomic<unsigned>& count) { return count >= most_restarts; };
    const Seconds added = std::min(options.overtime, Seconds{lost_seconds / options.jobs});
    return aborted || interrupted() || (options.fail_fast && failed_anew) ||
           (options.time && elapsed() >= *options.time + added) ||
           std::ranges::all_of(restarts, hopeless);
  }

  /// A run of a set number of cases judges them all, unless the subject has been seen to hang.
  bool is_hurried() const { return !counted || hung; }

  void suspect(Failure failure) {
    const std::lock_guard lock(mutex);
    suspects[failure.cause()].push_back(std::move(failure));
  }

  const HuntOptions& options;
  const Claims& claims;
  const generate::Rota rota;
  std::vector<generate::Stream> streams;
  const std::uint64_t end;
  const bool counted;
  const Clock::time_point start = Clock::now();
  std::atomic<std::uint64_t> next = 0;  ///< Among the shard's cases.
  std::atomic<std::uint64_t> cases = 0;
  std::atomic<std::uint64_t> failed = 0;
  std::atomic<bool> aborted = false;
  std::atomic<bool> hung = false;
  std::atomic<bool> failed_anew = false;
  std::atomic<double> lost_seconds = 0;  ///< In batches with a hang, over all jobs.
  std::vector<std::atomic<unsigned>> restarts;
  Steering steering;
  std::mutex mutex;
  std::map<Cause, std::vector<Failure>> suspects;  ///< Of hanging.
};

/// Takes batches of cases from the run, asks its own subject, and keeps its own counts.
class Job {
 public:
  Job(Run& run, Examiner& examiner, Summary& summary)
      : run_(run), examiner_(examiner), summary_(summary) {}

  void work() {
    for (std::uint64_t count = 1; !run_.is_over();) {
      const Clock::time_point started = Clock::now();
      const std::uint64_t first = run_.next.fetch_add(count);
      if (first >= run_.end) break;
      run_batch(first, std::min(count, run_.end - first));
      // With a set number of cases, it goes on to count those that are not run.
      if (!summary_.failed_start.empty() && run_.options.time) break;
      const Seconds taken = Clock::now() - started;
      if (std::ranges::any_of(actual_, seems_to_hang)) run_.lost_seconds += taken.count();
      count =
          std::clamp<std::uint64_t>(taken < batch_time ? count * 2 : count / 2, 1, largest_batch);
    }
  }

 private:
  void run_batch(std::uint64_t first, std::uint64_t count) {
    turns_.clear();
    cases_.clear();
    expected_.clear();
    const Shard& shard = run_.options.shard;
    for (std::uint64_t i = first; i < first + count; ++i) {
      draw(run_.rota.at(i * shard.count + shard.index));
    }
    actual_.resize(cases_.size());
    verdicts_.resize(cases_.size());
    examiner_.hurry(run_.is_hurried());
    examiner_.examine(cases_, expected_, actual_, verdicts_);
    for (std::size_t i = 0; i < cases_.size(); ++i) record(i);
    run_.cases += cases_.size();
    if (run_.options.on_progress)
      run_.options.on_progress({run_.cases, run_.failed, run_.elapsed()});
  }

  void draw(generate::Rota::Turn turn) {
    Tally& tally = summary_.tallies[turn.operation];
    if (run_.given_up(turn.operation)) {
      ++tally.not_run;
      return;
    }
    bool steered = false;
    for (unsigned attempt = 0; attempt < most_attempts; ++attempt) {
      Case question = run_.streams[turn.operation].at(turn.ordinal, attempt);
      Outcome expected = oracle::evaluate(question);
      if (expected.status != Status::answered) continue;
      if (const std::optional<Excuse> excuse = lacks(run_.claims, question, expected)) {
        ++summary_.excused[static_cast<std::size_t>(*excuse)];
        continue;
      }
      if (run_.steering.avoids(question, expected)) {
        steered = true;
        continue;
      }
      turns_.push_back(turn);
      cases_.push_back(std::move(question));
      expected_.push_back(std::move(expected));
      return;
    }
    ++(steered ? tally.not_run : tally.unsupported);
  }

  /// Keeps the subject from losing its process again and again over one thing.
  void note_trouble(std::size_t i) {
    std::atomic<unsigned>& restarts = run_.restarts[turns_[i].operation];
    const bool hung = seems_to_hang(actual_[i]);
    const bool crashed = actual_[i].status == Status::crashed;
    restarts += verdicts_[i].failure == FailureKind::depends_on_state ? restarts_for_state
                                                                      : hung || crashed;
    run_.steering.note(cases_[i], expected_[i],
                       hung || (crashed && restarts > crashes_before_steering));
    if (!hung) return;
    const bool counted_already = actual_[i].status == Status::timed_out;
    if (counted_already) run_.hung = true;
    run_.suspect(
        {counted_already ? 0U : 1U, turns_[i].ordinal, example_at(i, FailureKind::timed_out)});
  }

  Example example_at(std::size_t i, FailureKind kind) const {
    return example_of(run_.claims, kind, cases_[i], expected_[i], actual_[i]);
  }

  void record(std::size_t i) {
    Tally& tally = summary_.tallies[turns_[i].operation];
    note_trouble(i);
    if (const Status status = actual_[i].status; !was_asked(actual_[i])) {
      ++(status == Status::unsupported ? tally.unsupported
         : status == Status::cut_off   ? tally.cut_off
                                       : tally.not_run);
      if (status == Status::not_started) summary_.failed_start = actual_[i].result;
      return;
    }
    ++tally.cases;
    const Traits traits = traits_of(cases_[i], expected_[i]);
    tally.most_digits = std::max(tally.most_digits, traits.digits);
    count_members(tally.reached, traits.present);
    if (const std::uint64_t weight = tie_weight(turns_[i].ordinal); weight > 0) {
      const std::optional<Trait> tie = tie_of(cases_[i], expected_[i]);
      if (tie) tally.reached[static_cast<std::size_t>(*tie)] += weight;
    }
    count_members(summary_.excused, verdicts_[i].excused);
    if (verdicts_[i].failure) record_failure(tally, *verdicts_[i].failure, i);
  }

  void record_failure(Tally& tally, FailureKind kind, std::size_t i) {
    if (is_tolerated(run_.claims.of(tally.operation), kind)) {
      ++tally.within_one_ulp;
      return;
    }
    ++tally.failed;
    ++run_.failed;
    Failure failure{1, turns_[i].ordinal, example_at(i, kind)};
    if (is_everyday(failure.example)) failure.everyday = failure.example;
    if (!run_.options.known.has(failure.example)) run_.failed_anew = true;
    summary_.add(std::move(failure));
  }

  template <class Enum, std::size_t Size>
  static void count_members(std::array<std::uint64_t, Size>& counts, EnumSet<Enum> set) {
    for (std::size_t i = 0; i < Size && !set.empty(); ++i)
      counts[i] += set.has(static_cast<Enum>(i));
  }

  Run& run_;
  Examiner& examiner_;
  Summary& summary_;
  std::vector<generate::Rota::Turn> turns_;
  std::vector<Case> cases_;
  std::vector<Outcome> expected_;
  std::vector<Outcome> actual_;
  std::vector<Verdict> verdicts_;
};

Summary empty_summary(const Plan& plan, const HuntOptions& options,
                      const Description& description) {
  Summary summary;
  summary.plan = plan;
  summary.shard = options.shard;
  summary.name = description.name;
  summary.version = description.version;
  if (!options.known.empty()) summary.known_list = sha256(options.known.text());
  summary.plan.operations.clear();
  for (const OperationInfo& entry : operations) {
    const bool wanted =
        plan.operations.empty() || std::ranges::count(plan.operations, entry.operation) > 0;
    if (!description.claims.of(entry.operation).supported) continue;
    if (!wanted) {
      ++summary.operations_left_out;
      continue;
    }
    summary.plan.operations.push_back(entry.operation);
    summary.tallies.push_back({.operation = entry.operation});
  }
  if (summary.tallies.empty()) {
    throw std::runtime_error(fmt::format("{} has none of the chosen operations", description.name));
  }
  return summary;
}

void add_hang(Summary& summary, Failure hang) {
  Tally& tally = *std::ranges::find(summary.tallies, hang.operation(), &Tally::operation);
  tally.cut_off -= hang.count;
  tally.cases += hang.count;
  tally.failed += hang.count;
  summary.add(std::move(hang));
}

/// Hangs are mostly waited for, so with more than one job they are confirmed beside the rest.
void finish(const SubjectFactory& factory, Run& run, Summary& summary) {
  const HuntOptions& options = run.options;
  const auto confirm = [&](std::vector<Failure> suspects) {
    const TimeLimit limit(options.shrink_time / 4, options.interrupt);
    return confirm_hang(factory, std::move(suspects), limit);
  };
  std::vector<std::future<std::optional<Failure>>> hangs;
  hangs.reserve(run.suspects.size());
  for (auto& [cause, suspects] : run.suspects) {
    hangs.push_back(std::async(options.jobs > 1 ? std::launch::async : std::launch::deferred,
                               confirm, std::move(suspects)));
  }
  refine(factory, options.known, {options.shrink_time, options.interrupt}, summary);
  for (std::future<std::optional<Failure>>& confirmed : hangs) {
    if (std::optional<Failure> hang = confirmed.get()) add_hang(summary, std::move(*hang));
  }
  for (Failure& failure : summary.failures) failure.known = options.known.has(failure.example);
}

}  // namespace

Summary hunt(const SubjectFactory& factory, const Plan& plan, const HuntOptions& options) {
  Examiner examiner(factory);
  const Description description = examiner.description();
  Summary summary = empty_summary(plan, options, description);
  Run run(summary.plan, options, description.claims);
  const auto work = [&run, &factory, empty = summary](Examiner* started) {
    Summary part = empty;
    std::optional<Examiner> own;
    try {
      if (started == nullptr) started = &own.emplace(factory);
    } catch (const std::runtime_error& error) {
      if (!run.interrupted()) part.failed_start = error.what();
      return part;
    }
    try {
      Job(run, *started, part).work();
    } catch (...) {
      run.aborted = true;
      throw;
    }
    return part;
  };
  std::vector<std::future<Summary>> others;
  for (unsigned job = 1; job < options.jobs; ++job) {
    others.push_back(std::async(std::launch::async, work, nullptr));
  }
  summary.add(work(&examiner));
  for (std::future<Summary>& other : others) summary.add(other.get());
  summary.seconds = run.elapsed().count();
  summary.interrupted = run.interrupted();
  // Ctrl-C is one way to end a timed run, but it leaves a counted one or a shard short.
  summary.cut_short = !summary.failed_start.empty() ||
                      (summary.interrupted && (run.counted || options.shard.count > 1));
  finish(factory, run, summary);
  return summary;
}

}  // namespace decadic::audit::check
