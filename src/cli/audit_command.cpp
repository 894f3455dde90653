#include <CLI/CLI.hpp>

#include <algorithm>
#include <memory>

#include "audit/report/findings.hpp"
#include "cli/audit_run.hpp"
#include "cli/corpus.hpp"
#include "cli/options.hpp"
#include "cli/report_files.hpp"

namespace decadic::cli {
namespace {

struct AuditArguments {
  AuditPlan plan;
  std::filesystem::path corpus;
  bool json = false;
};

ExitStatus audit_and_report(AuditArguments& arguments) {
  arguments.plan.corpus = find_corpus(arguments.corpus);
  const audit::report::Results results = run_audit(arguments.plan);
  print_results(results, arguments.json ? Output::json : Output::overview,
                write_report(results, arguments.plan.out));
  const bool anything_run = std::ranges::any_of(results.libraries, [&](const auto& library) {
    return standing_of(results, library) != audit::report::Standing::untested;
  });
  if (!anything_run && !results.unfinished)
    throw std::runtime_error("nothing was run within the budget");
  const audit::report::Library* engine = results.find("decadic");
  const bool engine_wrong = engine != nullptr && engine->has_faults();
  return engine_wrong || results.unfinished ? ExitStatus::wrong : ExitStatus::ok;
}

}  // namespace

Action declare_audit(CLI::App& command) {
  const auto arguments = std::make_shared<AuditArguments>();
  AuditPlan& plan = arguments->plan;
  plan.out = "decadic-audit";
  add_list_option(command, "--subjects", plan.subjects,
                  "The baseline first; by default all that are present");
  command
      .add_option("--corpus", arguments->corpus,
                  "The official .decTest files; by default $DECADIC_CORPUS, then Debian's")
      ->type_name("DIR");
  command
      .add_option("--out", plan.out,
                  "For the report and the events; earlier results move to DIR/earlier")
      ->check([](const std::string& folder) { return folder.empty() ? "needs a folder" : ""; })
      ->default_str(plan.out)
      ->type_name("DIR");
  CLI::Option* budget =
      add_range_option(command, "--budget", plan.budget, 0.1, 1e7, "Seconds to spend");
  command.add_flag("--full", plan.full, "Run everything, however long it takes")->excludes(budget);
  command.add_flag("--resume", plan.resume, "Go on with the run in DIR, under a new budget");
  command.add_option("--seed", plan.seed, "Chooses the hunt's cases and the benchmark's operands")
      ->default_str("1");
  add_jobs_option(command, plan.jobs);
  add_timeout_option(command, plan.timeout);
  add_json_flag(command, arguments->json);
  return [arguments] { return audit_and_report(*arguments); };
}

}  // namespace decadic::cli
