#pragma once

#include <filesystem>
#include <vector>

#include "audit/dectest/executor.hpp"
#include "cli/command.hpp"

namespace decadic::cli {

/// Runs `.decTest` files and folders from disk, with a progress line. Ctrl-C cuts the run short.
/// A caller that sets `options.stop` sees to both itself.
audit::dectest::Summary run_conformance(const std::vector<std::filesystem::path>& paths,
                                        const audit::SubjectFactory& subject,
                                        audit::dectest::Options options);

/// Prints problems on standard error, and the rest on standard output as text or JSON.
ExitStatus print_summary(const audit::dectest::Summary& summary, bool json);

/// Why results must not be written to `path`, or nothing. An option that lost its value takes the
/// next word, which is often a file of tests.
std::string objection_to_output(const std::string& path);

/// Writes the summary's failures, and those of `earlier` that were not seen to pass. A run that had
/// bad input, no rows or rows left unrun leaves the file as it is, and says so.
void save_known_failures(const std::filesystem::path& path, const audit::dectest::Summary& summary,
                         audit::dectest::KnownFailures earlier);

}  // namespace decadic::cli
