#pragma once

#include <filesystem>
#include <string>

#include "audit/check/summary.hpp"
#include "audit/dectest/summary.hpp"

// Each writes a file of Markdown for each cause that is not known, and does nothing if `folder` is
// empty. An earlier report is removed only if the run looked for its cause and did not find it.
// `whole` is false if the options had the run leave out cases of the operations that it ran.
namespace decadic::cli {

void write_bug_reports(const std::filesystem::path& folder, const audit::check::Summary& summary,
                       bool whole);

/// `subject` is as `--subject` takes it.
void write_bug_reports(const std::filesystem::path& folder, const std::string& subject,
                       const audit::dectest::Summary& summary, bool whole);

}  // namespace decadic::cli
