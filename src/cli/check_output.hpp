#pragma once

#include "audit/check/summary.hpp"
#include "cli/command.hpp"

namespace decadic::cli {

/// Prints a hunt's summary as text or as JSON, and returns the exit status that it calls for.
ExitStatus print_check_summary(const audit::check::Summary& summary, bool json);

}  // namespace decadic::cli
