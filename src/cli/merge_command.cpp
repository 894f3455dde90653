#include <fmt/core.h>
#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <memory>
#include <optional>
#include <sstream>
#include <variant>

#include "audit/check/summary_json.hpp"
#include "audit/dectest/summary_json.hpp"
#include "audit/events/json_lines.hpp"
#include "audit/events/stages.hpp"
#include "cli/check_output.hpp"
#include "cli/conform_output.hpp"
#include "cli/event_files.hpp"
#include "cli/options.hpp"
#include "cli/recorder.hpp"
#include "cli/report_files.hpp"
#include "cli/stage_run.hpp"

namespace decadic::cli {
namespace {

struct MergeArguments {
  std::vector<std::string> paths;
  std::string new_known_failures;
  std::string out;
  Presentation presentation;
};

using Stage = std::variant<audit::events::Conformance, audit::events::Hunt>;

/// The `--json` output of `conform` or `check` is the summary of its event.
Stage stage_of_summary(const std::string& text) {
  if (text.empty()) throw std::runtime_error("it is empty");
  nlohmann::json json;
  try {
    json = nlohmann::json::parse(text);
  } catch (const nlohmann::json::parse_error& cause) {
    throw std::runtime_error(
        fmt::format("it is not one JSON object (see byte {}). Run each shard with --json, into a "
                    "file of its own",
                    cause.byte));
  }
  if (json.contains("kind") && json["kind"] == nlohmann::json(audit::check::summary_kind)) {
    const audit::check::Summary summary = audit::check::summary_from_json(json);
    return audit::events::hunt_event(summary.plan.subject, summary);
  }
  const audit::dectest::Summary summary = audit::dectest::summary_from_json(json);
  return audit::events::conformance_event(summary.subject, summary.subject, {}, summary);
}

/// Nothing if the events are those of a benchmark or an audit.
std::optional<Stage> stage_of_events(const ResultFile& file) {
  if (!audit::events::looks_like_events(file.text)) return std::nullopt;
  std::optional<Stage> stage;
  std::size_t runs = 0;
  std::istringstream lines(file.text);
  audit::events::read_lines(lines, file.path.string(), [&](const audit::events::Event& event) {
    if (const auto* run = std::get_if<audit::events::RunStarted>(&event))
      runs += is_one_stage(*run);
    if (const auto* rows = std::get_if<audit::events::Conformance>(&event)) stage = *rows;
    if (const auto* hunt = std::get_if<audit::events::Hunt>(&event)) stage = *hunt;
  });
  if (runs == 0) return std::nullopt;
  if (runs > 1) throw std::runtime_error("it holds several runs; give each shard's own file");
  const auto has_summary = [](const auto& event) { return event.summary != nullptr; };
  if (!stage || !std::visit(has_summary, *stage)) throw std::runtime_error("its run did not end");
  return stage;
}

std::runtime_error refusal_of(const std::filesystem::path& path, std::string_view cause) {
  return std::runtime_error(fmt::format("{} cannot be merged: {}", path.string(), cause));
}

/// The result of a shard of `conform` or `check`; nothing for a benchmark or an audit.
std::optional<Stage> stage_in(const ResultFile& file) {
  try {
    return holds_events(file.text) ? stage_of_events(file) : stage_of_summary(file.text);
  } catch (const std::exception& cause) {
    throw refusal_of(file.path, cause.what());
  }
}

/// The summaries of `first`, which is that of the first file, and of the other files.
template <class Event>
auto summaries_of(const Event& first, std::span<const ResultFile> files) {
  std::vector summaries{*first.summary};
  for (const ResultFile& file : files.subspan(1)) {
    const std::optional<Stage> stage = stage_in(file);
    if (!stage || !std::holds_alternative<Event>(*stage)) {
      throw refusal_of(file.path, "it is not from the command that wrote the first file");
    }
    summaries.push_back(*std::get<Event>(*stage).summary);
  }
  return summaries;
}

ExitStatus merge_stages(const MergeArguments& arguments, const audit::events::Conformance& first,
                        std::span<const ResultFile> files) {
  const auto summary = audit::dectest::merge(summaries_of(first, files), arguments.paths);
  const ExitStatus status = print_summary(summary, arguments.presentation);
  if (!arguments.new_known_failures.empty()) {
    save_known_failures(arguments.new_known_failures, summary, {});
  }
  StageRun(arguments.out).record(first.subject, summary);
  return status;
}

ExitStatus merge_stages(const MergeArguments& arguments, const audit::events::Hunt& first,
                        std::span<const ResultFile> files) {
  const auto summary = audit::check::merge(summaries_of(first, files), arguments.paths);
  const ExitStatus status = print_check_summary(summary, arguments.presentation);
  if (!arguments.new_known_failures.empty()) {
    save_known_causes(arguments.new_known_failures, summary, {});
  }
  StageRun(arguments.out).record(summary);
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
  std::vector<ResultFile> files;
  std::ranges::transform(arguments.paths, std::back_inserter(files), read_result_file);
  if (const std::optional<Stage> first = stage_in(files.front())) {
    return std::visit([&](const auto& event) { return merge_stages(arguments, event, files); },
                      *first);
  }
  if (!arguments.new_known_failures.empty()) {
    throw std::runtime_error("--write-known-failures is for the shards of conform and check");
  }
  return merge_events(files, arguments.out, arguments.presentation.json);
}

}  // namespace

Action declare_merge(CLI::App& command) {
  const auto arguments = std::make_shared<MergeArguments>();
  command.add_option("FILE", arguments->paths, "What each shard of one run wrote")->required();
  add_output_option(command, "--write-known-failures", arguments->new_known_failures,
                    "List the rows or causes that fail in shards of conform or check");
  add_out_option(command, arguments->out);
  add_presentation_flags(command, arguments->presentation);
  return [arguments] { return merge_files(*arguments); };
}

}  // namespace decadic::cli
