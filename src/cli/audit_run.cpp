#include "cli/audit_run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>

#include "audit/bench/benchmark.hpp"
#include "audit/bench/priority.hpp"
#include "audit/check/hunt.hpp"
#include "audit/dectest/describe.hpp"
#include "audit/events/stages.hpp"
#include "audit/oracle/oracle.hpp"
#include "audit/report/table.hpp"
#include "cli/corpus.hpp"
#include "cli/interrupt.hpp"
#include "cli/print.hpp"
#include "cli/progress.hpp"
#include "cli/recorder.hpp"

namespace decadic::cli {
namespace {

/// The shares of the budget for all hunts together, and at most for one library's official tests.
constexpr double hunt_share = 0.12;
constexpr double conformance_share = 0.15;
/// Warming up JITs is most of a workload's cost, so they take part in only this share of the
/// timing.
constexpr double jit_share = 0.6;
constexpr double full_hunt_seconds = 60;

/// Fewer samples than the benchmark's own default, to cover more workloads in the time.
constexpr audit::events::Method brisk_method{
    .batch = 0.0003, .repetitions = 12, .processes = 6, .cell_budget = 0.3, .stop_early = true};

class Auditor {
 public:
  explicit Auditor(const AuditPlan& plan)
      : plan_(plan), recorder_(plan.out, plan.resume), earlier_(recorder_.results()) {}

  audit::report::Results run() && {
    start();
    for (const auto stage : {&Auditor::run_official_tests, &Auditor::run_hunt}) {
      for (const audit::bench::Contender& contender : contenders_) {
        try {
          (this->*stage)(contender);
        } catch (const std::runtime_error& error) {
          go_on_without(contender.id(), error.what());
        }
      }
    }
    const bool whole = run_benchmark();
    using enum audit::events::Ending;
    recorder_.end(interrupted_ || lost_a_subject_ ? interrupted : whole ? complete : budget);
    return recorder_.results();
  }

 private:
  double seconds_left() const { return plan_.budget - recorder_.elapsed().count(); }
  bool must_stop() const { return interrupted_ || (!plan_.full && seconds_left() <= 0); }

  void show(const std::string& work, double seconds) {
    const auto left = static_cast<long>(std::max(seconds, 0.0));
    progress_.show(
        fmt::format("{}:{:02} left  {}", left / 60, left % 60, audit::report::plain_line(work)));
  }
  void show(const std::string& work) {
    if (plan_.full) return progress_.show(audit::report::plain_line(work));
    show(work, seconds_left());
  }

  void start() {
    const audit::report::Run* resumed = earlier_.runs.empty() ? nullptr : &earlier_.runs.back();
    setup_.seed = plan_.seed.value_or(resumed != nullptr ? resumed->started.seed : setup_.seed);
    setup_.method = plan_.full ? audit::events::Method{} : brisk_method;
    setup_.method.timeout = plan_.timeout.count();
    setup_.emit = [this](const audit::events::Event& event) { recorder_.record(event); };
    setup_.on_failed_start = std::bind_front(&Auditor::go_on_without, this);
    setup_.interrupted = [this] { return must_stop(); };

    std::vector<std::string> names = plan_.subjects;
    if (names.empty() && resumed != nullptr) {
      for (const auto& seen : resumed->subjects) names.push_back(seen.argument);
    }
    std::vector<audit::events::Missing> missing;
    if (names.empty()) missing = enter_known_libraries();
    for (const std::string& name : names)
      enter(contenders_, name, find_timed_subject(name, plan_.timeout));
    if (contenders_.empty())
      throw std::runtime_error("no library is present; see decadic subjects");
    if (!plan_.corpus) missing.push_back({"the official tests", std::string(how_to_get_corpus)});

    for (const audit::bench::Contender& contender : contenders_) ids_.push_back(contender.id());
    recorder_.start("audit", setup_, {}, workloads_.size(), contenders_);
    for (const audit::events::Missing& lack : missing) leave_out(lack);
  }

  /// Tells the user, once.
  void leave_out(const audit::events::Missing& lack) {
    const std::string words = lack.name + ": " + lack.how_to_get;
    if (!told_.insert(words).second) return;
    progress_.clear();
    warn("leaving out " + words);
    recorder_.record(lack);
  }

  /// For a subject that would not start again. The run then counts as unfinished.
  void go_on_without(const std::string& subject, const std::string& cause) {
    if (interrupted_) return;  // Ctrl-C keeps a subject from starting.
    lost_a_subject_ = true;
    leave_out({subject + " for part of a run", cause});
  }

  /// Returns those that are absent or do not start.
  std::vector<audit::events::Missing> enter_known_libraries() {
    std::vector<audit::events::Missing> missing;
    for (const auto& [name, present, how_to_get] : known_libraries()) {
      try {
        enter(contenders_, name, find_timed_subject(name, plan_.timeout));
      } catch (const std::runtime_error& error) {
        missing.push_back({name, present ? error.what() : how_to_get});
      }
    }
    return missing;
  }

  /// Whether the resumed run finished this stage for the subject.
  template <class Stage>
  bool is_done(const audit::bench::Contender& contender, Stage stage) const {
    const audit::report::Library* library = earlier_.find(contender.id());
    return library != nullptr && library->*stage && !(library->*stage)->cut_short;
  }

  void run_official_tests(const audit::bench::Contender& contender) {
    if (!plan_.corpus || must_stop() || is_done(contender, &audit::report::Library::conformance))
      return;
    const double stop_at = seconds_left() - std::max(plan_.budget * conformance_share, 2.0);
    std::atomic<bool> stop = false;
    audit::dectest::Options options;
    options.jobs = plan_.jobs;
    options.stop = &stop;
    options.on_progress = [&](const audit::dectest::Counters& counters) {
      if (must_stop() || (!plan_.full && seconds_left() < stop_at)) stop = true;
      show(fmt::format("official tests: {}, {} rows", contender.id(), counters.selected()));
    };
    const audit::dectest::Summary summary =
        run_conformance({*plan_.corpus}, find_subject(contender.name(), plan_.timeout), options);
    for (const auto& problem : summary.problems) {
      std::string cause = describe(problem);
      cause.pop_back();
      leave_out({"a part of the official tests", cause});
    }
    auto event =
        audit::events::conformance_event(contender.id(), contender.name(), *plan_.corpus, summary);
    recorder_.record(event);
    if (!summary.failed_start.empty()) go_on_without(contender.id(), summary.failed_start);
  }

  void run_hunt(const audit::bench::Contender& contender) {
    if (must_stop() || is_done(contender, &audit::report::Library::hunt)) return;
    const double share = plan_.budget * hunt_share / static_cast<double>(contenders_.size());
    audit::check::HuntOptions options;
    options.jobs = plan_.jobs;
    options.time = Timeout{plan_.full ? full_hunt_seconds : std::min(share, seconds_left())};
    // One hang can outlast the whole share.
    options.overtime = plan_.full
                           ? plan_.timeout
                           : std::min(plan_.timeout, Timeout{seconds_left()} - *options.time);
    options.shrink_time = *options.time;
    options.interrupt = &interrupted_;
    options.on_progress = [&](const audit::check::HuntProgress& so_far) {
      show(fmt::format("hunt: {}, {} cases, {} failed", contender.id(), so_far.cases,
                       so_far.failed));
    };
    audit::check::Plan cases;
    cases.subject = contender.name();
    cases.seed = setup_.seed;
    const auto summary = hunt(find_subject(contender.name(), plan_.timeout), cases, options);
    recorder_.record(audit::events::hunt_event(contender.id(), summary));
    if (!summary.failed_start.empty()) go_on_without(contender.id(), summary.failed_start);
  }

  /// Whether the resumed run has the workload for every subject, or for all but those with a JIT.
  bool is_timed(const audit::events::WorkloadId& workload, bool with_jits) const {
    return std::ranges::any_of(earlier_.cells, [&](const audit::report::Cell& cell) {
      return cell.workload == workload && std::ranges::all_of(ids_, [&](const std::string& id) {
               const audit::report::Entry* entry = cell.find(id);
               return entry != nullptr && !(with_jits && entry->is_left_out());
             });
    });
  }

  void carry_over_ceilings(audit::bench::Benchmark& benchmark) const {
    for (const audit::report::Library& library : earlier_.libraries) {
      for (const audit::events::Withheld& failure : library.failures) benchmark.remember(failure);
    }
    // A cell also shows the failures on other inputs, which are no ceilings for its own.
    for (const audit::report::Cell& cell : earlier_.cells) {
      for (const audit::report::Entry& entry : cell.entries) {
        if (entry.withheld && !is_failure(entry.withheld->reason))
          benchmark.remember(*entry.withheld);
      }
    }
  }

  /// Returns whether it timed everything.
  bool run_benchmark() {
    const std::size_t total = workloads_.size();
    const double began = recorder_.elapsed().count();
    const double kept_from_jits = seconds_left() * (1 - jit_share);
    const bool any_jit = std::ranges::any_of(
        contenders_, [](const auto& contender) { return contender.description().has_jit; });
    audit::Oracle oracle;
    audit::bench::Benchmark benchmark(std::move(contenders_), oracle, setup_);
    carry_over_ceilings(benchmark);
    bool with_jits = true;
    for (std::size_t done = 0; done < total && !must_stop(); ++done) {
      with_jits = plan_.full || !any_jit || seconds_left() > kept_from_jits;
      const audit::events::WorkloadId id = workloads_[done].id();
      if (is_timed(id, with_jits)) continue;
      const double pace = (recorder_.elapsed().count() - began) / static_cast<double>(done + 1);
      show("timing: " + audit::report::to_string(id),
           plan_.full ? pace * static_cast<double>(total - done) : seconds_left());
      benchmark.measure(workloads_[done], with_jits);
    }
    return with_jits && !must_stop();
  }

  const AuditPlan& plan_;
  const std::atomic<bool>& interrupted_ = catch_interrupt();
  Recorder recorder_;
  audit::report::Results earlier_;
  Progress progress_;
  std::set<std::string> told_;
  bool lost_a_subject_ = false;
  audit::bench::Setup setup_;
  std::vector<audit::bench::Contender> contenders_;
  std::vector<std::string> ids_;  ///< Of the contenders, which the benchmark takes over.
  std::vector<audit::bench::Workload> workloads_ = audit::bench::by_priority();
};

}  // namespace

audit::report::Results run_audit(const AuditPlan& plan) { return Auditor(plan).run(); }

}  // namespace decadic::cli
