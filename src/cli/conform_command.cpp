#include <fmt/core.h>
#include <CLI/CLI.hpp>

#include <memory>
#include <sstream>

#include "audit/dectest/junit.hpp"
#include "cli/bug_reports.hpp"
#include "cli/conform_output.hpp"
#include "cli/corpus.hpp"
#include "cli/files.hpp"
#include "cli/interrupt.hpp"
#include "cli/options.hpp"
#include "cli/progress.hpp"
#include "cli/stage_run.hpp"

namespace decadic::cli {
namespace {

struct ConformArguments {
  std::vector<std::string> paths;
  std::string subject = "decadic";
  Timeout timeout = default_timeout;
  audit::dectest::Options options;
  std::string known_failures, new_known_failures, junit, bug_reports, out;
  Presentation presentation;
};

audit::dectest::Summary conform_with_progress(const ConformArguments& arguments) {
  Progress progress;
  audit::dectest::Options options = arguments.options;
  options.stop = &catch_interrupt();
  options.on_progress = [&](const audit::dectest::Counters& counters) {
    progress.show(fmt::format("conform: {} rows, {} failed", counters.selected(),
                              counters[audit::dectest::Disposition::failed]));
  };
  return run_conformance({arguments.paths.begin(), arguments.paths.end()},
                         find_subject(arguments.subject, arguments.timeout), options);
}

ExitStatus conform(ConformArguments& arguments) {
  audit::dectest::Options& options = arguments.options;
  options.record_rows = !arguments.junit.empty();
  if (!arguments.known_failures.empty()) {
    std::istringstream text(read_file(arguments.known_failures));
    options.known_failures = audit::dectest::read_known_failures(text, arguments.known_failures);
  }
  StageRun stored(arguments.out);
  const audit::dectest::Summary summary = conform_with_progress(arguments);
  const ExitStatus status = print_summary(summary, arguments.presentation);
  if (options.record_rows) {
    write_file(arguments.junit, [&](std::ostream& file) { write_junit(file, summary); });
  }
  if (!arguments.new_known_failures.empty()) {
    save_known_failures(arguments.new_known_failures, summary, options.known_failures);
  }
  write_bug_reports(arguments.bug_reports, arguments.subject, summary,
                    /*whole=*/options.only.empty());
  stored.record(arguments.subject, summary);
  return status;
}

}  // namespace

Action declare_conform(CLI::App& command) {
  const auto arguments = std::make_shared<ConformArguments>();
  audit::dectest::Options& options = arguments->options;
  command.add_option("PATH", arguments->paths, ".decTest files, or folders of them")->required();
  command.add_option("--subject", arguments->subject, "The library to test, or cmd:PROGRAM ARG...")
      ->capture_default_str();
  command.add_option("--only", options.only, "Only rows whose id matches; may be repeated")
      ->allow_extra_args(false)
      ->type_name("GLOB");
  add_ops_option(command, options.operations);
  add_shard_option(command, options.shard);
  command.add_flag("--strict", options.strict, "Fail if a row is unsupported");
  command
      .add_flag_function(
          "--legacy-limits,!--no-legacy-limits",
          [&options](std::int64_t sense) { options.legacy_limits = sense > 0; },
          "decNumber's limits on exp, ln, log10 and power; on in files with a numeric version")
      ->take_last();
  add_list_option(command, "--private-names", options.private_names,
                  "Your own operations, conditions and roundings; rows that use them are skipped");
  command.add_option("--known-failures", arguments->known_failures, "Let the listed rows fail")
      ->type_name("FILE");
  add_output_option(command, "--write-known-failures", arguments->new_known_failures,
                    "List the rows that fail");
  add_output_option(command, "--junit", arguments->junit, "Write JUnit XML");
  add_out_option(command, arguments->out);
  add_bug_reports_option(command, arguments->bug_reports);
  add_presentation_flags(command, arguments->presentation);
  add_jobs_option(command, options.jobs);
  add_timeout_option(command, arguments->timeout);
  return [arguments] { return conform(*arguments); };
}

}  // namespace decadic::cli
