#pragma once

#include <filesystem>

#include "audit/check/known_causes.hpp"
#include "audit/check/summary.hpp"
#include "cli/cause_output.hpp"
#include "cli/command.hpp"

namespace decadic::cli {

/// Prints a hunt's summary as text or as JSON, and returns the exit status that it calls for.
ExitStatus print_check_summary(const audit::check::Summary& summary, Presentation presentation);

/// Writes the summary's causes and those of `earlier`. A run that judged nothing or was cut short
/// leaves the file as it is, and says so.
void save_known_causes(const std::filesystem::path& path, const audit::check::Summary& summary,
                       audit::check::KnownCauses earlier);

}  // namespace decadic::cli
