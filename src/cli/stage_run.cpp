#include "cli/stage_run.hpp"

#include "audit/events/stages.hpp"
#include "cli/report_files.hpp"

namespace decadic::cli {

void StageRun::record(const std::string& subject, const audit::dectest::Summary& summary) {
  if (folder_.empty()) return;
  audit::events::RunStarted run;
  run.command = "conform";
  run.shard = summary.shard;
  const std::filesystem::path first = summary.files.empty() ? "" : summary.files.front().path;
  const std::filesystem::path corpus = summary.files.size() > 1 ? first.parent_path() : first;
  record(run, {subject, subject, summary.subject, summary.subject_version, {}},
         audit::events::conformance_event(subject, subject, corpus, summary),
         summary.is_cut_short());
}

void StageRun::record(const audit::check::Summary& summary) {
  if (folder_.empty()) return;
  audit::events::RunStarted run;
  run.command = "check";
  run.seed = summary.plan.seed;
  run.shard = summary.shard;
  const std::string& subject = summary.plan.subject;
  record(run, {subject, subject, summary.name, summary.version, {}},
         audit::events::hunt_event(subject, summary), summary.cut_short);
}

void StageRun::record(audit::events::RunStarted run, const audit::events::SubjectSeen& subject,
                      const audit::events::Event& stage, bool cut_short) {
  recorder_.start(std::move(run), {&subject, 1});
  recorder_.record(stage);
  recorder_.end(cut_short ? audit::events::Ending::interrupted : audit::events::Ending::complete);
  write_report(recorder_.results(), folder_);
}

}  // namespace decadic::cli
