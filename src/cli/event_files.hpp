#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "audit/report/results.hpp"

namespace decadic::cli {

inline constexpr const char* events_file_name = "events.jsonl";

struct ResultFile {
  std::filesystem::path path;
  std::string text;
};

/// A folder stands for the events file in it.
ResultFile read_result_file(const std::filesystem::path& path);

/// Whether `text` is an event file or a benchmark's `--json` summary.
bool holds_events(const std::string& text);

/// Folds the files in order, and gives each event to `also`. The summary of a benchmark's shard
/// stands for the events in it.
audit::report::Results read_events(
    const std::vector<ResultFile>& files, const audit::events::Sink& also = [](const auto&) {});

}  // namespace decadic::cli
