#include <fmt/core.h>
#include <CLI/CLI.hpp>

#include <cstdio>
#include <stdexcept>
#include <vector>

#include "cli/command.hpp"
#include "cli/options.hpp"

namespace decadic::cli {

namespace {

const std::vector<Command> commands{
    {"audit", "Test, hunt and time every library, and write a report", declare_audit},
    {"report", "Rebuild the report from events", declare_report},
    {"compare", "Tell what got slower or newly fails between two runs", declare_compare},
    {"conform", "Run .decTest files on a subject", declare_conform},
    {"merge", "Join the results of the shards of one run", declare_merge},
    {"check", "Hunt for wrong answers with generated cases", declare_check},
    {"bench", "Validate, then time, libraries side by side", declare_bench},
    {"eval", "Evaluate an expression in each subject, beside the oracle", declare_eval},
    {"subjects", "List the subjects, their versions and what each models", declare_subjects},
    {"test-adapter", "Test an adapter against the protocol and its own claims",
     declare_test_adapter},
};

ExitStatus run(int argc, char** argv) {
  CLI::App app{"Audits decimal arithmetic libraries: are they right, and how fast?", "decadic"};
  app.set_version_flag("--version", "decadic " DECADIC_VERSION);
  app.require_subcommand(1);
  Action chosen;
  for (const Command& command : commands) {
    CLI::App* arguments = app.add_subcommand(command.name, command.summary);
    arguments->callback([&chosen, action = command.declare(*arguments)] { chosen = action; });
    read_integers_as_decimal(*arguments);
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? ExitStatus::ok : ExitStatus::bad_input;
  }
  const ExitStatus status = chosen();
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw std::runtime_error("cannot write to standard output");
  }
  return status;
}

}  // namespace
}  // namespace decadic::cli

int main(int argc, char** argv) {
  try {
    return static_cast<int>(decadic::cli::run(argc, argv));
  } catch (const std::exception& error) {
    fmt::print(stderr, "decadic: {}\n", error.what());
    return static_cast<int>(decadic::cli::ExitStatus::bad_input);
  }
}
