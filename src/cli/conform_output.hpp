#pragma once

#include <filesystem>

#include "audit/dectest/known_failures.hpp"
#include "audit/dectest/summary.hpp"
#include "cli/cause_output.hpp"
#include "cli/command.hpp"

namespace decadic::cli {

/// Prints problems on standard error, and the rest on standard output as text or JSON.
ExitStatus print_summary(const audit::dectest::Summary& summary, Presentation presentation);

/// Writes the rows that failed or were cut off, and those of `earlier` that were not seen to pass.
/// A run that had bad input or no rows, or was cut short, leaves the file as it is, and says so.
void save_known_failures(const std::filesystem::path& path, const audit::dectest::Summary& summary,
                         audit::dectest::KnownFailures earlier);

}  // namespace decadic::cli
