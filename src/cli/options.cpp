#include "cli/options.hpp"

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <charconv>
#include <string>
#include <string_view>
#include <thread>

namespace decadic::cli {
namespace {

bool read_count(std::string_view text, std::uint64_t& count) {
  const auto [end, error] = std::from_chars(text.begin(), text.end(), count);
  return error == std::errc{} && end == text.end();
}

audit::Shard shard_from(std::string_view text) {
  audit::Shard shard;
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos || !read_count(text.substr(0, slash), shard.index) ||
      !read_count(text.substr(slash + 1), shard.count) || shard.index >= shard.count) {
    throw CLI::ValidationError("--shard", fmt::format("'{}' is not I/N with 0 <= I < N", text));
  }
  return shard;
}

std::string operation_list() {
  std::vector<std::string_view> names;
  names.reserve(audit::operations.size());
  for (const audit::OperationInfo& entry : audit::operations) names.push_back(entry.name);
  return fmt::format("{}", fmt::join(names, " "));
}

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
