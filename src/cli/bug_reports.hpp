#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "audit/events/event.hpp"

namespace decadic::cli {

/// Writes a file of Markdown for each cause of `faults`, and removes those that an earlier run
/// wrote there for other causes. Does nothing if `folder` is empty.
void write_bug_reports(const std::filesystem::path& folder, std::string_view library,
                       std::span<const audit::events::Fault> faults);

}  // namespace decadic::cli
