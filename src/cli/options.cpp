#include "cli/options.hpp"

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <thread>

#include "audit/dectest/reader.hpp"
#include "audit/model/fields.hpp"
#include "audit/model/names.hpp"

namespace decadic::cli {
namespace {

audit::Shard shard_from(const std::string& text) {
  std::string_view rest = text;
  const auto index = audit::parse_integer(audit::take_field(rest, '/'));
  const auto count = audit::parse_integer(rest);
  if (!index || !count || *index < 0 || *index >= *count) {
    throw CLI::ValidationError("--shard", fmt::format("'{}' is not I/N with 0 <= I < N", text));
  }
  return {static_cast<std::uint64_t>(*index), static_cast<std::uint64_t>(*count)};
}

std::string operation_list() { return fmt::format("{}", fmt::join(audit::operation_names, " ")); }

audit::Operation operation_from(const std::string& name) {
  if (const auto found = audit::find_operation(CLI::ignore_case(CLI::ignore_space(name))))
    return *found;
  throw CLI::ValidationError(
      "--ops", fmt::format("unknown operation '{}'; choose from: {}", name, operation_list()));
}

}  // namespace

void add_shard_option(CLI::App& command, audit::Shard& shard) {
  const auto store = [&shard](const std::string& text) { shard = shard_from(text); };
  command.add_option_function<std::string>("--shard", store, "Run part I of N, with I from 0")
      ->type_name("I/N");
}

void add_ops_option(CLI::App& command, std::vector<audit::Operation>& chosen) {
  const auto store = [&chosen](const std::vector<std::string>& names) {
    chosen.clear();
    for (const std::string& name : names) {
      const audit::Operation operation = operation_from(name);
      if (std::ranges::find(chosen, operation) == chosen.end()) chosen.push_back(operation);
    }
  };
  command
      .add_option_function<std::vector<std::string>>("--ops", store,
                                                     "Only these operations: " + operation_list())
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("A,B");
}

void add_jobs_option(CLI::App& command, unsigned& jobs) {
  jobs = std::max(std::thread::hardware_concurrency(), 1U);
  command.add_option("-j,--jobs", jobs, "Cases to run at once; one for each processor by default")
      ->check(CLI::Range(1U, 1024U));
}

void add_json_flag(CLI::App& command, bool& json) {
  command.add_flag("--json", json, "Print one JSON object in place of the text");
}

void add_timeout_option(CLI::App& command, Timeout& timeout) {
  const auto store = [&timeout](double seconds) {
    if (!(seconds > 0 && seconds <= 1e6)) {
      throw CLI::ValidationError("--timeout", "must be above 0 and at most 1000000 seconds");
    }
    timeout = Timeout{seconds};
  };
  command.add_option_function<double>("--timeout", store, "An adapter's deadline for one case")
      ->type_name("SECONDS")
      ->default_str(fmt::format("{}", timeout.count()));
}

CLI::Option* add_list_option(CLI::App& command, const char* name, std::vector<std::string>& values,
                             const char* help) {
  return command.add_option(name, values, help)
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("A,B");
}

void add_output_option(CLI::App& command, const char* name, std::string& path, const char* help) {
  const auto objection = [](const std::string& given) {
    return audit::dectest::has_dectest_extension(given)
               ? given + " names a file of tests, but this option needs a file to write"
               : "";
  };
  command.add_option(name, path, help)->check(objection)->type_name("FILE");
}

CLI::Option* add_range_option(CLI::App& command, const char* name, double& value, double low,
                              double high, const char* help) {
  const auto store = [&value, name, low, high](double given) {
    if (!(given >= low && given <= high)) {
      throw CLI::ValidationError(name, fmt::format("must be from {} to {}", low, high));
    }
    value = given;
  };
  return command.add_option_function<double>(name, store, help)
      ->default_str(fmt::format("{}", value));
}

}  // namespace decadic::cli
