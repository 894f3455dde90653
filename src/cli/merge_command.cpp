#include <fmt/core.h>
#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <memory>

#include "audit/check/summary_json.hpp"
#include "audit/dectest/summary_json.hpp"
#include "cli/check_output.hpp"
#include "cli/conform_output.hpp"
#include "cli/event_files.hpp"
#include "cli/files.hpp"
#include "cli/options.hpp"
#include "cli/recorder.hpp"
#include "cli/report_files.hpp"

namespace decadic::cli {
namespace {

struct MergeArguments {
  std::vector<std::string> paths;
  std::string new_known_failures;
  std::string out;
  Presentation presentation;
};

/// What `convert` makes of the JSON object in each file. An error names the file. The first has
/// been read already, and may be a pipe.
template <class Convert>
auto read_summaries(const std::vector<std::string>& paths, const std::string& first_text,
                    Convert convert) {
  std::vector<decltype(convert(nlohmann::json{}))> summaries;
  for (const std::string& path : paths) {
    const std::string text = summaries.empty() ? first_text : read_file(path);
    const auto refusal = [&](std::string_view cause) {
      return std::runtime_error(fmt::format("{} cannot be merged: {}", path, cause));
    };
    if (text.empty()) throw refusal("it is empty");
    try {
      summaries.push_back(convert(nlohmann::json::parse(text)));
    } catch (const nlohmann::json::parse_error& cause) {
      throw refusal(
          fmt::format("it is not one JSON object (see byte {}). Run each shard with --json, into a "
                      "file of its own",
                      cause.byte));
    } catch (const std::exception& cause) {
      throw refusal(cause.what());
    }
  }
  return summaries;
}

ExitStatus merge_conformance(const MergeArguments& arguments, const std::string& first_text) {
  const audit::dectest::Summary summary = audit::dectest::merge(
      read_summaries(arguments.paths, first_text, audit::dectest::summary_from_json),
      arguments.paths);
  const ExitStatus status = print_summary(summary, arguments.presentation);
  if (!arguments.new_known_failures.empty()) {
    save_known_failures(arguments.new_known_failures, summary, {});
  }
  return status;
}

void refuse_known_failures(const MergeArguments& arguments) {
  if (arguments.new_known_failures.empty()) return;
  throw std::runtime_error("--write-known-failures is for the shards of conform and check");
}

ExitStatus merge_hunts(const MergeArguments& arguments, const std::string& first_text) {
  const auto shards = read_summaries(arguments.paths, first_text, audit::check::summary_from_json);
  const audit::check::Summary summary = audit::check::merge(shards, arguments.paths);
  const ExitStatus status = print_check_summary(summary, arguments.presentation);
  if (!arguments.new_known_failures.empty())
    save_known_causes(arguments.new_known_failures, summary, {});
  return status;
}

ExitStatus merge_events(const std::vector<ResultFile>& files, const std::filesystem::path& out,
                        bool json) {
  std::vector<audit::events::Event> events;
  const audit::report::Results results =
      read_events(files, [&events](const auto& event) { events.push_back(event); });
  std::filesystem::path page;
  if (!out.empty()) {
    Recorder recorder(out);
    for (const audit::events::Event& event : events) recorder.record(event);
    page = write_report(results, out);
  }
  print_results(results, json ? Output::json : Output::timings, page);
  return results.lacks_shards ? ExitStatus::wrong : status_of(results);
}

ExitStatus merge_files(const MergeArguments& arguments) {
  std::vector<ResultFile> files{read_result_file(arguments.paths.front())};
  if (holds_events(files.front().text)) {
    refuse_known_failures(arguments);
    std::transform(arguments.paths.begin() + 1, arguments.paths.end(), std::back_inserter(files),
                   read_result_file);
    return merge_events(files, arguments.out, arguments.presentation.json);
  }
  if (!arguments.out.empty()) throw std::runtime_error("--out is for the shards of bench");
  const std::string& text = files.front().text;
  const auto first = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
  const bool hunts =
      first.contains("kind") && first["kind"] == nlohmann::json(audit::check::summary_kind);
  return hunts ? merge_hunts(arguments, text) : merge_conformance(arguments, text);
}

}  // namespace

Action declare_merge(CLI::App& command) {
  const auto arguments = std::make_shared<MergeArguments>();
  command.add_option("FILE", arguments->paths, "What each shard of one run wrote")->required();
  add_output_option(command, "--write-known-failures", arguments->new_known_failures,
                    "List the rows or causes that fail in shards of conform or check");
  command.add_option("--out", arguments->out, "Write the joined events of bench, and their report")
      ->type_name("DIR");
  add_presentation_flags(command, arguments->presentation);
  return [arguments] { return merge_files(*arguments); };
}

}  // namespace decadic::cli
