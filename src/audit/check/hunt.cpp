#include "audit/check/hunt.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <limits>
#include <stdexcept>
#include <utility>

#include "audit/check/shrink.hpp"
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
/// An operation that has cost this many restarts of the subject is run no more.
constexpr unsigned most_restarts = 20;

unsigned restarts_for(FailureKind kind) {
  if (kind == FailureKind::timed_out) return most_restarts;
  return kind == FailureKind::crashed || kind == FailureKind::depends_on_state ? 1 : 0;
}

/// Telling a tie costs as much as judging the case, so in a long stream one case stands for
/// sixteen.
std::uint64_t tie_weight(std::uint64_t ordinal) {
  constexpr std::uint64_t sample = 16;
  if (ordinal < 10'000) return 1;
  return ordinal % sample == 0 ? sample : 0;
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
    const Seconds added = hung ? options.overtime : Seconds{};
    return aborted || interrupted() || (options.fail_fast && failed > 0) ||
           (options.time && elapsed() >= *options.time + added) ||
           std::ranges::all_of(restarts, hopeless);
  }

  const HuntOptions& options;
  const Claims& claims;
  const generate::Rota rota;
  std::vector<generate::Stream> streams;
  const std::uint64_t end;
  const Clock::time_point start = Clock::now();
  std::atomic<std::uint64_t> next = 0;  ///< Among the shard's cases.
  std::atomic<std::uint64_t> cases = 0;
  std::atomic<std::uint64_t> failed = 0;
  std::atomic<bool> aborted = false;
  std::atomic<bool> hung = false;
  std::vector<std::atomic<unsigned>> restarts;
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
      const bool quick = Clock::now() - started < batch_time;
      count = std::clamp<std::uint64_t>(quick ? count * 2 : count / 2, 1, largest_batch);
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
    for (unsigned attempt = 0; attempt < most_attempts; ++attempt) {
      Case question = run_.streams[turn.operation].at(turn.ordinal, attempt);
      Outcome expected = oracle::evaluate(question);
      if (expected.status != Status::answered) continue;
      if (const std::optional<Excuse> excuse = lacks(run_.claims, question, expected)) {
        ++summary_.excused[static_cast<std::size_t>(*excuse)];
        continue;
      }
      turns_.push_back(turn);
      cases_.push_back(std::move(question));
      expected_.push_back(std::move(expected));
      return;
    }
    ++tally.unsupported;
  }

  void record(std::size_t i) {
    Tally& tally = summary_.tallies[turns_[i].operation];
    if (!was_asked(actual_[i])) {
      ++(actual_[i].status == Status::unsupported ? tally.unsupported : tally.not_run);
      if (actual_[i].status == Status::not_started) summary_.failed_start = actual_[i].result;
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
    if (kind == FailureKind::timed_out) run_.hung = true;
    run_.restarts[turns_[i].operation] += restarts_for(kind);
    summary_.add(Failure{kind, 1, turns_[i].ordinal, {cases_[i], expected_[i], actual_[i]}});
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

Summary empty_summary(const Plan& plan, const Shard& shard, const Description& description) {
  Summary summary;
  summary.plan = plan;
  summary.shard = shard;
  summary.library = fmt::format("{} {}", description.name, description.version);
  summary.plan.operations.clear();
  for (const OperationInfo& entry : operations) {
    const bool wanted =
        plan.operations.empty() || std::ranges::count(plan.operations, entry.operation) > 0;
    if (!wanted || !description.claims.of(entry.operation).supported) continue;
    summary.plan.operations.push_back(entry.operation);
    summary.tallies.push_back({.operation = entry.operation});
  }
  if (summary.tallies.empty()) {
    throw std::runtime_error(fmt::format("{} has none of the chosen operations", description.name));
  }
  return summary;
}

/// Each group gets an equal part of the time that is left.
void shrink_failures(const SubjectFactory& factory, const Run& run, Summary& summary) {
  if (summary.failures.empty() || run.interrupted()) return;
  std::unique_ptr<Subject> subject;
  try {
    subject = factory();
  } catch (const std::runtime_error&) {
    return;  // Long examples are better than none.
  }
  const auto end = Clock::now() + run.options.shrink_time;
  std::size_t left = summary.failures.size();
  for (Failure& failure : summary.failures) {
    const auto deadline = Clock::now() + (end - Clock::now()) / left--;
    // Each step with a hang would take a whole time-out, and a fault of state has no one case.
    if (failure.kind == FailureKind::timed_out || failure.kind == FailureKind::depends_on_state)
      continue;
    shrink(*subject, failure.kind, failure.example,
           [&] { return Clock::now() < deadline && !run.interrupted(); });
    Witness(factory, Seconds{1})
        .note_leaked_state(failure.example.question, failure.example.actual);
  }
}

}  // namespace

Summary hunt(const SubjectFactory& factory, const Plan& plan, const HuntOptions& options) {
  Examiner examiner(factory);
  const Description description = examiner.description();
  Summary summary = empty_summary(plan, options.shard, description);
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
  shrink_failures(factory, run, summary);
  return summary;
}

}  // namespace decadic::audit::check
