#include <CLI/CLI.hpp>

#include <algorithm>
#include <memory>

#include "audit/campaign/resume.hpp"
#include "audit/report/findings.hpp"
#include "cli/audit_host.hpp"
#include "cli/corpus.hpp"
#include "cli/options.hpp"
#include "cli/print.hpp"
#include "cli/report_files.hpp"

namespace decadic::cli {
namespace {

namespace campaign = audit::campaign;

struct AuditArguments {
  campaign::Choices choices;
  std::filesystem::path out = "decadic-audit";
  double budget = 300;
  bool full = false;
  bool resume = false;
  unsigned jobs = 1;
  Timeout timeout = default_timeout;
  bool timeout_is_chosen = false;
  bool json = false;
};

/// With no names, all that are present and start; the rest go to `missing`.
std::vector<audit::bench::Contender> start_subjects(const std::vector<std::string>& names,
                                                    Timeout timeout,
                                                    std::vector<audit::events::Missing>& missing) {
  std::vector<audit::bench::Contender> contenders;
  for (const std::string& name : names) enter(contenders, name, find_timed_subject(name, timeout));
  if (!names.empty()) return contenders;
  for (const KnownLibrary& library : known_libraries()) {
    try {
      enter(contenders, library.name, find_timed_subject(library.name, timeout));
    } catch (const std::runtime_error& error) {
      missing.push_back({library.name, library.present ? error.what() : library.how_to_get});
    }
  }
  if (contenders.empty()) throw std::runtime_error("no library is present; see decadic subjects");
  return contenders;
}

audit::report::Results run_audit(const AuditArguments& arguments) {
  catch_interrupt();
  campaign::Ledger earlier;
  Recorder recorder(arguments.out);
  if (arguments.resume) {
    recorder.resume(std::bind_front(&campaign::Ledger::add, &earlier));
    if (earlier.subjects().empty()) {
      warn(arguments.out.string() + " holds no run to resume, so a new one begins");
    }
  }
  const campaign::Choices choices = resume(arguments.choices, earlier);
  const std::optional<std::filesystem::path> corpus = find_corpus(choices.corpus);
  if (corpus) require_rows(*corpus);
  std::vector<audit::events::Missing> missing;
  std::vector<audit::bench::Contender> contenders =
      start_subjects(choices.subjects, arguments.timeout, missing);
  if (!corpus) missing.push_back({"the official tests", std::string(how_to_get_corpus)});

  const campaign::Terms terms{
      .budget = arguments.full ? std::nullopt : std::optional(arguments.budget),
      .timeout = arguments.timeout.count(),
      .timeout_is_chosen = arguments.timeout_is_chosen,
      .seed = choices.seed.value_or(1),
      .has_corpus = corpus.has_value()};
  const std::vector<campaign::Planned> plan = campaign::by_priority(contenders);
  audit::events::RunStarted run;
  run.command = "audit";
  run.seed = terms.seed;
  run.method = terms.method();
  for (const campaign::Planned& planned : plan) run.plan.push_back(planned.workload.id());
  if (corpus) run.corpus = absolute(*corpus);
  recorder.start(run, sightings(contenders));

  AuditHost host(terms, corpus.value_or(""), arguments.jobs, recorder);
  for (const audit::events::Missing& lack : missing) host.leave_out(lack);
  recorder.end(campaign::run(contenders, plan, terms, std::move(earlier), host));
  return recorder.results();
}

ExitStatus audit_and_report(const AuditArguments& arguments) {
  const audit::report::Results results = run_audit(arguments);
  print_results(results, arguments.json ? Output::json : Output::overview,
                write_report(results, arguments.out));
  const bool anything_run = std::ranges::any_of(results.libraries, [&](const auto& library) {
    return standing_of(results, library) != audit::report::Standing::untested;
  });
  if (!anything_run && !results.unfinished)
    throw std::runtime_error("nothing was run within the budget");
  const std::string& baseline = results.libraries.front().seen.subject;
  const bool wrong = std::ranges::any_of(results.libraries, [&](const auto& library) {
    return library.has_faults() &&
           (library.seen.subject == baseline || library.seen.argument == "decadic");
  });
  return wrong || results.unfinished ? ExitStatus::wrong : ExitStatus::ok;
}

}  // namespace

Action declare_audit(CLI::App& command) {
  const auto arguments = std::make_shared<AuditArguments>();
  add_list_option(command, "--subjects", arguments->choices.subjects,
                  "The baseline first; by default all that are present");
  command
      .add_option("--corpus", arguments->choices.corpus,
                  "The official .decTest files; by default $DECADIC_CORPUS, then Debian's")
      ->type_name("DIR");
  command
      .add_option("--out", arguments->out,
                  "For the report and the events; earlier results move to DIR/earlier")
      ->check([](const std::string& folder) { return folder.empty() ? "needs a folder" : ""; })
      ->default_str(arguments->out)
      ->type_name("DIR");
  CLI::Option* budget =
      add_range_option(command, "--budget", arguments->budget, 0.1, 1e7, "Seconds to spend");
  command.add_flag("--full", arguments->full, "Run everything, however long it takes")
      ->excludes(budget);
  command.add_flag("--resume", arguments->resume, "Go on with the run in DIR, under a new budget");
  command
      .add_option("--seed", arguments->choices.seed,
                  "Chooses the hunt's cases and the benchmark's operands")
      ->default_str("1");
  add_jobs_option(command, arguments->jobs);
  add_timeout_option(command, arguments->timeout);
  add_json_flag(command, arguments->json);
  return [arguments, &command] {
    arguments->timeout_is_chosen = command.count("--timeout") > 0;
    return audit_and_report(*arguments);
  };
}

}  // namespace decadic::cli
