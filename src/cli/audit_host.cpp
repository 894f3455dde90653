#include "cli/audit_host.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "audit/check/hunt.hpp"
#include "audit/dectest/describe.hpp"
#include "audit/events/stages.hpp"
#include "audit/report/table.hpp"
#include "cli/corpus.hpp"
#include "cli/print.hpp"
#include "cli/subject_registry.hpp"

namespace decadic::cli {

void AuditHost::leave_out(const audit::events::Missing& lack) {
  const std::string words = lack.name + ": " + lack.how_to_get;
  if (!told_.insert(words).second) return;
  progress_.clear();
  warn("leaving out " + words);
  recorder_.record(lack);
}

void AuditHost::show(const audit::events::WorkloadId& workload, double end) {
  end_ = end;
  show_progress("timing: " + audit::report::to_string(workload));
}

void AuditHost::show_progress(const std::string& work) {
  const std::string line = audit::report::plain_line(work);
  if (!end_) return progress_.show(line);
  const auto left = static_cast<long>(std::max(*end_ - now(), 0.0));
  progress_.show(fmt::format("{}:{:02} left  {}", left / 60, left % 60, line));
}

audit::campaign::Attempt<audit::events::Conformance> AuditHost::run_official_tests(
    const audit::bench::Contender& contender, double timeout,
    const std::function<bool()>& must_stop) {
  std::atomic<bool> stop = false;
  audit::dectest::Options options;
  options.jobs = jobs_;
  options.stop = &stop;
  options.on_progress = [&](const audit::dectest::Counters& counters) {
    if (must_stop()) stop = true;
    show_progress(fmt::format("official tests: {}, {} rows", contender.id(), counters.selected()));
  };
  const audit::dectest::Summary summary =
      run_conformance({corpus_}, find_subject(contender.name(), Timeout{timeout}), options);
  for (const auto& problem : summary.problems) {
    std::string cause = describe(problem);
    cause.pop_back();
    leave_out({"a part of the official tests", cause});
  }
  const audit::events::Conformance event =
      audit::events::conformance_event(contender.id(), contender.name(), corpus_, summary);
  return {event, summary.failed_start};
}

audit::campaign::Attempt<audit::events::Hunt> AuditHost::run_hunt(
    const audit::bench::Contender& contender, audit::campaign::HuntTime time) {
  audit::check::HuntOptions options;
  options.jobs = jobs_;
  options.time = Timeout{time.cases};
  options.overtime = Timeout{time.overtime};
  options.shrink_time = Timeout{time.shrinking};
  options.interrupt = &interrupt_flag();
  options.on_progress = [&](const audit::check::HuntProgress& so_far) {
    show_progress(
        fmt::format("hunt: {}, {} cases, {} failed", contender.id(), so_far.cases, so_far.failed));
  };
  audit::check::Plan cases;
  cases.subject = contender.name();
  cases.seed = terms_.seed;
  const auto summary =
      hunt(find_subject(contender.name(), Timeout{terms_.timeout}), cases, options);
  return {audit::events::hunt_event(contender.id(), summary), summary.failed_start};
}

}  // namespace decadic::cli
