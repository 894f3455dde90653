#include <fmt/core.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <memory>
#include <sstream>
#include <string>

#include "audit/check/hunt.hpp"
#include "audit/dectest/writer.hpp"
#include "audit/model/fields.hpp"
#include "cli/bug_reports.hpp"
#include "cli/check_output.hpp"
#include "cli/files.hpp"
#include "cli/interrupt.hpp"
#include "cli/options.hpp"
#include "cli/print.hpp"
#include "cli/progress.hpp"
#include "cli/stage_run.hpp"

namespace decadic::cli {
namespace {

constexpr audit::check::Seconds default_hunt_time{10};

struct CheckArguments {
  audit::check::Plan plan;
  audit::check::HuntOptions options;
  Timeout timeout = default_timeout;
  std::string save, known_failures, new_known_failures, bug_reports, out;
  Presentation presentation;
};

audit::generate::Sizes sizes_from(std::string_view text) {
  const std::size_t dash = text.find('-');
  const auto least =
      dash == std::string_view::npos ? 1 : audit::parse_integer(text.substr(0, dash));
  const auto most = audit::parse_integer(text.substr(dash + 1));
  constexpr std::int64_t limit = audit::generate::Sizes::limit;
  if (!least || !most || *least < 1 || *least > *most || *most > limit) {
    throw CLI::ValidationError(
        "--digits", fmt::format("'{}' is not MOST or LEAST-MOST, from 1 to {}", text, limit));
  }
  return {*least, *most};
}

void add_hunt_limits(CLI::App& command, CheckArguments& arguments) {
  const auto store_cases = [&arguments](std::int64_t cases) {
    if (cases < 1) throw CLI::ValidationError("--cases", "must be at least 1");
    arguments.plan.cases = cases;
  };
  const auto store_seconds = [&arguments](double seconds) {
    if (!(seconds > 0)) throw CLI::ValidationError("--seconds", "must be above 0");
    arguments.options.time = audit::check::Seconds{seconds};
  };
  CLI::Option* cases = command.add_option_function<std::int64_t>(
      "--cases", store_cases, "Run this many cases, over all shards");
  command.add_option_function<double>("--seconds", store_seconds, "Run for this long")
      ->default_str(fmt::format("{}", default_hunt_time.count()))
      ->excludes(cases);
  command.add_flag("--fail-fast", arguments.options.fail_fast,
                   "Stop soon after the first new failure");
}

void warn_of_missing(const audit::check::Plan& asked, const audit::check::Summary& summary) {
  if (asked.operations.size() > audit::operations.size() / 2) return;  // As from `all,-power`.
  for (const audit::Operation operation : asked.operations) {
    if (std::ranges::count(summary.plan.operations, operation) > 0) continue;
    warn(fmt::format("{} has no {}", asked.subject, info(operation).name));
  }
}

audit::check::Summary hunt_with_progress(const CheckArguments& arguments) {
  Progress progress;
  audit::check::HuntOptions options = arguments.options;
  if (!arguments.plan.cases && !options.time) options.time = default_hunt_time;
  options.overtime = arguments.timeout;
  options.interrupt = &catch_interrupt();
  options.on_progress = [&](const audit::check::HuntProgress& so_far) {
    progress.show(fmt::format("{} cases, {} failed, {:.0f} s", so_far.cases, so_far.failed,
                              so_far.elapsed.count()));
  };
  return hunt(find_subject(arguments.plan.subject, arguments.timeout), arguments.plan, options);
}

void refuse_to_replace_foreign(const std::filesystem::path& path) {
  if (!is_regular_file(path)) return;
  const std::string text = read_file(path);
  if (text.empty() || text.starts_with(audit::dectest::format_comment)) return;
  throw std::runtime_error(fmt::format(
      "--save would replace {}, which check did not write; name another file", path.string()));
}

ExitStatus run_check(CheckArguments& arguments) {
  if (!arguments.known_failures.empty()) {
    std::istringstream text(read_file(arguments.known_failures));
    arguments.options.known = {text, arguments.known_failures};
  }
  refuse_to_replace_foreign(arguments.save);
  StageRun stored(arguments.out);
  const audit::check::Summary summary = hunt_with_progress(arguments);
  warn_of_missing(arguments.plan, summary);
  const ExitStatus status = print_check_summary(summary, arguments.presentation);
  // A clean run must not wipe out the cases that an earlier one saved.
  if (!arguments.save.empty() && !summary.failures.empty()) {
    write_file(arguments.save, to_dectest(summary));
  }
  if (!arguments.new_known_failures.empty()) {
    save_known_causes(arguments.new_known_failures, summary, arguments.options.known);
  }
  write_bug_reports(arguments.bug_reports, summary, /*whole=*/!arguments.options.fail_fast);
  stored.record(summary);
  return status;
}

}  // namespace

Action declare_check(CLI::App& command) {
  const auto arguments = std::make_shared<CheckArguments>();
  audit::check::Plan& plan = arguments->plan;
  command.add_option("--subject", plan.subject, "The library to check")->capture_default_str();
  add_ops_option(command, plan.operations);
  command
      .add_option_function<std::string>(
          "--digits", [&plan](const std::string& text) { plan.sizes = sizes_from(text); },
          "The sizes of cases; by default to 100000, and to 5000 for exp, ln, log10 and powers")
      ->type_name("[LEAST-]MOST");
  add_hunt_limits(command, *arguments);
  command.add_option("--seed", plan.seed, "Chooses the cases")->capture_default_str();
  command.add_option("--save", arguments->save, "Write the shrunk failures, if any, for conform")
      ->type_name("FILE.decTest");
  command.add_option("--known-failures", arguments->known_failures, "Let the listed causes fail")
      ->type_name("FILE");
  add_output_option(command, "--write-known-failures", arguments->new_known_failures,
                    "List the causes that fail");
  add_out_option(command, arguments->out);
  add_bug_reports_option(command, arguments->bug_reports);
  add_jobs_option(command, arguments->options.jobs);
  add_shard_option(command, arguments->options.shard);
  add_timeout_option(command, arguments->timeout);
  add_presentation_flags(command, arguments->presentation);
  return [arguments] { return run_check(*arguments); };
}

}  // namespace decadic::cli
