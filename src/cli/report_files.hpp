#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "audit/report/results.hpp"
#include "cli/command.hpp"

namespace decadic::cli {

/// All that `write_report` makes in a folder; the page comes first.
inline constexpr std::array<std::string_view, 6> report_file_names{
    "report.html", "report.md", "timings.csv", "conformance.csv", "faults.csv", "faults.decTest"};

/// Returns the page's path.
std::filesystem::path write_report(const audit::report::Results& results,
                                   const std::filesystem::path& folder);

enum class Output : std::uint8_t { overview, timings, json };

/// Prints the warnings on standard error and the rest on standard output. `page` may be empty.
void print_results(const audit::report::Results& results, Output output,
                   const std::filesystem::path& page, const std::string& shard_events = {});

/// `wrong` if a subject failed or a run did not finish.
ExitStatus status_of(const audit::report::Results& results);

}  // namespace decadic::cli
