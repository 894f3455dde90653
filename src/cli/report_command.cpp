#include <CLI/CLI.hpp>

#include <algorithm>
#include <memory>

#include "cli/event_files.hpp"
#include "cli/options.hpp"
#include "cli/print.hpp"
#include "cli/report_files.hpp"

namespace decadic::cli {
namespace {

struct ReportArguments {
  std::vector<std::string> paths;
  std::filesystem::path out;
  bool json = false;
};

std::filesystem::path report_folder(const ReportArguments& arguments) {
  if (!arguments.out.empty() || arguments.paths.size() > 1) return arguments.out;
  const std::filesystem::path only = arguments.paths.front();
  return is_directory(only) ? only : only.parent_path();
}

ExitStatus rebuild_report(const ReportArguments& arguments) {
  std::vector<ResultFile> files;
  std::ranges::transform(arguments.paths, std::back_inserter(files), read_result_file);
  const audit::report::Results results = read_events(files);
  const std::filesystem::path folder = report_folder(arguments);
  const std::filesystem::path page = write_report(results, folder);
  const std::filesystem::path events = folder / events_file_name;
  const auto is_there = [&](const ResultFile& file) { return equivalent(file.path, events); };
  if (exists(events) && std::ranges::none_of(files, is_there)) {
    warn(events.string() + " is kept, but the report beside it is now of other events");
  }
  print_results(results, arguments.json ? Output::json : Output::overview, page);
  return ExitStatus::ok;
}

}  // namespace

Action declare_report(CLI::App& command) {
  const auto arguments = std::make_shared<ReportArguments>();
  command.add_option("EVENTS", arguments->paths, "Event files, or the folders that hold them")
      ->required();
  command
      .add_option("--out", arguments->out,
                  "Where to write; by default beside a single file, else the current folder")
      ->type_name("DIR");
  add_json_flag(command, arguments->json);
  return [arguments] { return rebuild_report(*arguments); };
}

}  // namespace decadic::cli
