#include "cli/event_files.hpp"

#include <fmt/core.h>

#include <sstream>

#include "audit/events/json_lines.hpp"
#include "audit/events/stages.hpp"
#include "audit/report/collector.hpp"
#include "audit/report/summary_json.hpp"
#include "cli/files.hpp"

namespace decadic::cli {
namespace {

std::string event_lines(const ResultFile& file) {
  const std::optional<std::string> inside = audit::report::events_in_summary(file.text);
  if (!inside || !inside->empty()) return inside.value_or(file.text);
  throw std::runtime_error(
      fmt::format("{} is the summary of a whole run; give the {} that --out writes",
                  file.path.string(), events_file_name));
}

}  // namespace

ResultFile read_result_file(const std::filesystem::path& path) {
  const std::filesystem::path file = is_directory(path) ? path / events_file_name : path;
  return {file, read_file(file)};
}

bool holds_events(const std::string& text) {
  return audit::events::looks_like_events(text) || audit::report::events_in_summary(text);
}

audit::report::Results read_events(const std::vector<ResultFile>& files,
                                   const audit::events::Sink& also) {
  audit::report::Collector collector;
  const auto add = [&](const audit::events::Event& event) {
    const auto* run = std::get_if<audit::events::RunStarted>(&event);
    if (run != nullptr && is_one_stage(*run) && run->shard.count > 1) {
      throw std::runtime_error("this is one shard of several; join them with decadic merge --out");
    }
    collector.add(event);
    also(event);
  };
  for (const ResultFile& file : files) {
    std::istringstream lines(event_lines(file));
    if (const auto cut = audit::events::read_lines(lines, file.path.string(), add)) {
      collector.warn(fmt::format("The last line of {} (line {}) is truncated; the rest is used.",
                                 file.path.filename().string(), *cut));
    }
  }
  return collector.results();
}

}  // namespace decadic::cli
