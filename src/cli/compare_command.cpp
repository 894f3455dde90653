#include <fmt/core.h>
#include <CLI/CLI.hpp>

#include <memory>

#include "audit/report/summary_json.hpp"
#include "cli/event_files.hpp"
#include "cli/options.hpp"
#include "cli/print.hpp"

namespace decadic::cli {
namespace {

struct CompareArguments {
  std::string before;
  std::string after;
  double threshold = 5;
  bool json = false;
};

ExitStatus compare_runs(const CompareArguments& arguments) {
  const audit::report::Results before = read_events({read_result_file(arguments.before)});
  const audit::report::Results after = read_events({read_result_file(arguments.after)});
  const audit::report::Changes changes = find_changes(before, after, arguments.threshold / 100);
  for (const std::string& warning : changes.warnings) warn(warning);
  if (changes.cells_compared + changes.stages_compared + changes.failures.size() == 0) {
    throw std::runtime_error("the two runs have nothing in common to compare");
  }
  fmt::print("{}", arguments.json ? to_json_text(changes) : to_text(changes));
  return changes.has_regression() || after.unfinished ? ExitStatus::wrong : ExitStatus::ok;
}

}  // namespace

Action declare_compare(CLI::App& command) {
  const auto arguments = std::make_shared<CompareArguments>();
  command.add_option("BEFORE", arguments->before, "The earlier run's event file or folder")
      ->required();
  command.add_option("AFTER", arguments->after, "The later run's")->required();
  add_range_option(command, "--threshold", arguments->threshold, 0, 1000,
                   "The least change in a time that counts, in percent");
  add_json_flag(command, arguments->json);
  return [arguments] { return compare_runs(*arguments); };
}

}  // namespace decadic::cli
