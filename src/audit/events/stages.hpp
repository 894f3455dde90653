#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "audit/check/summary.hpp"
#include "audit/dectest/summary.hpp"
#include "audit/events/event.hpp"

// The summaries of `conform` and `check` as events and faults. `id` names the subject in the
// events, and `name` on a command line.
namespace decadic::audit::events {

/// Whether the run is one of `conform` or `check`, whose one result is its summary.
inline bool is_one_stage(const RunStarted& run) {
  return run.command == "conform" || run.command == "check";
}

Conformance conformance_event(const std::string& id, const std::string& name,
                              const std::filesystem::path& corpus, const dectest::Summary& summary);

Hunt hunt_event(const std::string& id, const check::Summary& summary);

/// Of the failures that are not listed as known, one for each operation and cause.
std::vector<Fault> new_faults(const std::string& name, const dectest::Summary& summary);
std::vector<Fault> new_faults(const check::Summary& summary);

/// A fault for each failed row that is not listed as known.
std::vector<Fault> new_rows(const dectest::Summary& summary);

}  // namespace decadic::audit::events
