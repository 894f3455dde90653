#pragma once

#include <optional>
#include <string>

#include "audit/report/regression.hpp"
#include "audit/report/results.hpp"

// The objects that `--json` prints; docs/bench.md and docs/report.md describe them.
namespace decadic::audit::report {

/// Holds `report_path` and `shard_events`, unless they are empty. A shard's summary needs its event
/// lines, so that summaries merge exactly as event files do.
std::string to_json_text(const Results& results, const std::string& report_path,
                         const std::string& shard_events);

/// The `shard_events` in a summary of results; nothing if `text` is no such summary.
std::optional<std::string> events_in_summary(const std::string& text);

std::string to_json_text(const Changes& changes);

}  // namespace decadic::audit::report
