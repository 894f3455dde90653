#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "audit/check/summary.hpp"
#include "audit/dectest/summary.hpp"
#include "audit/events/event.hpp"

// The summaries of `conform` and `check` as an audit records them. `id` names the subject in the
// events, and `name` on a command line.
namespace decadic::cli {

audit::events::Conformance conformance_event(const std::string& id, const std::string& name,
                                             const std::filesystem::path& corpus,
                                             const audit::dectest::Summary& summary);

audit::events::Hunt hunt_event(const std::string& id, const audit::check::Summary& summary);

/// Why rows were not run, if it was because the subject would not start.
std::optional<std::string> failed_start(const audit::dectest::Summary& summary);

}  // namespace decadic::cli
