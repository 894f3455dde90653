#pragma once

#include <string>
#include <vector>

#include "audit/model/operation.hpp"
#include "audit/model/shard.hpp"
#include "cli/cause_output.hpp"
#include "cli/command.hpp"
#include "cli/subject_registry.hpp"

namespace CLI {
class Option;
}

// The options that several commands share. Each target must outlive the parsing of the arguments,
// and keeps its value if the option is not given.
namespace decadic::cli {

/// Has each integer option declared so far read decimal digits only, so that 010 is ten.
void read_integers_as_decimal(CLI::App& command);

/// `--shard I/N`
void add_shard_option(CLI::App& command, audit::Shard& shard);

/// `--ops a,b`: the operations in the order given, each once. `all` adds every one, and `-a`
/// removes one.
void add_ops_option(CLI::App& command, std::vector<audit::Operation>& chosen);

/// `--jobs N`. Sets `jobs` to its default: the processors that this process may run on.
void add_jobs_option(CLI::App& command, unsigned& jobs);

/// `--json`
void add_json_flag(CLI::App& command, bool& json);

/// `--json` and `--all`
void add_presentation_flags(CLI::App& command, Presentation& presentation);

/// `--out DIR`
void add_out_option(CLI::App& command, std::string& folder);

/// `--bug-reports DIR`
void add_bug_reports_option(CLI::App& command, std::string& folder);

/// `--timeout SECONDS`
void add_timeout_option(CLI::App& command, Timeout& timeout);

/// Names with commas between them.
CLI::Option* add_list_option(CLI::App& command, const char* name, std::vector<std::string>& values,
                             const char* help);

/// A file to write. A `.decTest` name is refused: an option that lost its value takes the next
/// word, which is often a file of tests.
void add_output_option(CLI::App& command, const char* name, std::string& path, const char* help);

/// A number from `low` to `high`, which a NaN is not.
CLI::Option* add_range_option(CLI::App& command, const char* name, double& value, double low,
                              double high, const char* help);

}  // namespace decadic::cli
