#include <fmt/core.h>
#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <memory>
#include <string>

#include "audit/subject/inspect/inspect.hpp"
#include "cli/command.hpp"
#include "cli/options.hpp"
#include "cli/print.hpp"
#include "cli/subject_registry.hpp"

namespace decadic::cli {
namespace {

struct TestAdapterOptions {
  std::string subject;
  Timeout timeout = default_timeout;
  bool json = false;
};

nlohmann::ordered_json remarks_json(const std::vector<audit::Remark>& remarks) {
  auto list = nlohmann::ordered_json::array();
  for (const auto& [topic, observed, advice] : remarks) {
    list.push_back({{"topic", topic}, {"observed", observed}, {"advice", advice}});
  }
  return list;
}

void print_remarks(const char* label, const std::vector<audit::Remark>& remarks) {
  for (const auto& [topic, observed, advice] : remarks) {
    fmt::print("{}: {}\n  {}\n  {}\n\n", label, topic, observed, advice);
  }
}

ExitStatus test_adapter(const TestAdapterOptions& options) {
  const auto oracle = find_subject("oracle", options.timeout)();
  const audit::Inspection inspection =
      inspect_adapter(find_timed_subject(options.subject, options.timeout), *oracle);
  const std::size_t problems = inspection.problems.size();
  if (options.json) {
    print_json({{"checks", inspection.checks},
                {"problems", remarks_json(inspection.problems)},
                {"notes", remarks_json(inspection.notes)}});
  } else {
    print_remarks("note", inspection.notes);
    print_remarks("problem", inspection.problems);
    fmt::print("checks: {}, problems: {}\n", inspection.checks, problems);
    if (problems > 0) {
      fmt::print(
          "If the library gives a wrong answer by itself, that is a finding: do not repair it.\n");
    }
  }
  return problems == 0 ? ExitStatus::ok : ExitStatus::wrong;
}

}  // namespace

Action declare_test_adapter(CLI::App& command) {
  const auto options = std::make_shared<TestAdapterOptions>();
  command.add_option("SUBJECT", options->subject, "The adapter, as in 'cmd:node adapter.js'")
      ->required();
  add_timeout_option(command, options->timeout);
  add_json_flag(command, options->json);
  return [options] { return test_adapter(*options); };
}

}  // namespace decadic::cli
