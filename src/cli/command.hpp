#pragma once

#include <functional>

namespace CLI {
class App;
}

namespace decadic::cli {

enum class ExitStatus {
  ok = 0,
  wrong = 1,      ///< A subject was wrong, or rows were left unrun.
  bad_input = 2,  ///< Bad usage or input, or nothing was run.
};

/// Runs a command once its arguments are parsed. An exception is printed and means `bad_input`.
using Action = std::function<ExitStatus()>;

struct Command {
  const char* name;
  const char* summary;
  /// Declares the command's arguments, and returns the action that reads them.
  Action (*declare)(CLI::App& command);
};

Action declare_audit(CLI::App& command);
Action declare_report(CLI::App& command);
Action declare_compare(CLI::App& command);
Action declare_conform(CLI::App& command);
Action declare_merge(CLI::App& command);
Action declare_check(CLI::App& command);
Action declare_bench(CLI::App& command);
Action declare_eval(CLI::App& command);
Action declare_subjects(CLI::App& command);
Action declare_test_adapter(CLI::App& command);

}  // namespace decadic::cli
