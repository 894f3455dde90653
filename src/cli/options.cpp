#include "cli/options.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <charconv>
#include <string>
#include <string_view>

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
  if (const auto found = audit::find_operation(name)) return *found;
  throw CLI::ValidationError(
      "--ops", fmt::format("unknown operation '{}'; choose from: {}", name, operation_list()));
}

/// The operations that `names` leave: each adds one or `all`, or with a minus removes it.
std::vector<audit::Operation> operations_from(const std::vector<std::string>& names) {
  std::vector<audit::Operation> chosen;
  const auto add = [&chosen](audit::Operation operation) {
    if (std::ranges::count(chosen, operation) == 0) chosen.push_back(operation);
  };
  for (const std::string& spelt : names) {
    const std::string name = CLI::ignore_case(CLI::ignore_space(spelt));
    const bool removed = name.starts_with('-');
    if (name == "all" || (removed && &spelt == &names.front())) {
      for (const audit::OperationInfo& entry : audit::operations) add(entry.operation);
    }
    if (removed) {
      std::erase(chosen, operation_from(name.substr(1)));
    } else if (name != "all") {
      add(operation_from(name));
    }
  }
  if (chosen.empty()) throw CLI::ValidationError("--ops", "no operation is left");
  return chosen;
}

/// Spells an integer as the parser cannot misread it: it takes 010 for octal, wraps -1 around for
/// an unsigned option, and saturates what is too large.
template <class Integer>
std::string in_plain_decimal(const std::string& text) {
  const std::string word = CLI::detail::trim_copy(text);
  const char* const last = word.data() + word.size();
  Integer value = 0;
  const auto [end, error] = std::from_chars(word.data() + word.starts_with('+'), last, value);
  if (error == std::errc() && end == last) return std::to_string(value);
  throw CLI::ValidationError(fmt::format("'{}' is {}", text,
                                         error == std::errc::result_out_of_range ? "too large"
                                         : std::is_signed_v<Integer>
                                             ? "not an integer in decimal digits"
                                             : "not an integer from 0 up, in decimal digits"));
}

}  // namespace

void read_integers_as_decimal(CLI::App& command) {
  for (CLI::Option* option : command.get_options()) {
    const std::string type = option->get_type_name();
    if (type.starts_with("INT")) option->transform(in_plain_decimal<std::int64_t>);
    if (type.starts_with("UINT")) option->transform(in_plain_decimal<std::uint64_t>);
  }
}

void add_shard_option(CLI::App& command, audit::Shard& shard) {
  const auto store = [&shard](const std::string& text) { shard = shard_from(text); };
  command.add_option_function<std::string>("--shard", store, "Run part I of N, with I from 0")
      ->type_name("I/N");
}

void add_ops_option(CLI::App& command, std::vector<audit::Operation>& chosen) {
  const auto store = [&chosen](const std::vector<std::string>& names) {
    chosen = operations_from(names);
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--ops", store,
          "Only these operations, or all,-power for all but one: " + operation_list())
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("A,B");
}

void add_jobs_option(CLI::App& command, unsigned& jobs) {
  cpu_set_t usable{};
  sched_getaffinity(0, sizeof usable, &usable);
  jobs = std::max(CPU_COUNT(&usable), 1);
  command.add_option("-j,--jobs", jobs, "Cases to run at once; one for each usable processor")
      ->check(CLI::Range(1U, 1024U))
      ->capture_default_str();
}

void add_json_flag(CLI::App& command, bool& json) {
  command.add_flag("--json", json, "Print one JSON object in place of the text");
}

void add_presentation_flags(CLI::App& command, Presentation& presentation) {
  add_json_flag(command, presentation.json);
  command.add_flag("--all", presentation.all, "Show every cause and example, not only the worst");
}

void add_out_option(CLI::App& command, std::string& folder) {
  command.add_option("--out", folder, "Write the events, and their report")->type_name("DIR");
}

void add_bug_reports_option(CLI::App& command, std::string& folder) {
  command.add_option("--bug-reports", folder, "Write a report in Markdown for each new cause")
      ->check([](const std::string& given) {
        return std::filesystem::is_regular_file(given) ? given + " is no folder" : "";
      })
      ->type_name("DIR");
}

void add_timeout_option(CLI::App& command, Timeout& timeout) {
  const auto store = [&timeout](double seconds) {
    if (!(seconds > 0 && seconds <= 1e6)) {
      throw CLI::ValidationError("--timeout", "must be above 0 and at most 1000000 seconds");
    }
    timeout = Timeout{seconds};
  };
  command.add_option_function<double>("--timeout", store, "The deadline for one case")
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
