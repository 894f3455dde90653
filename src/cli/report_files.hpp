#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "audit/report/results.hpp"

namespace decadic::cli {

/// All that `write_report` makes in a folder.
inline constexpr std::array<std::string_view, 1> report_file_names{"timings.csv"};

void write_report(const audit::report::Results& results, const std::filesystem::path& folder);

}  // namespace decadic::cli
