#include "cli/conform_output.hpp"

#include <fmt/core.h>

#include <iostream>

#include "audit/dectest/describe.hpp"
#include "audit/dectest/summary_json.hpp"
#include "cli/files.hpp"
#include "cli/print.hpp"

namespace decadic::cli {

namespace dectest = audit::dectest;

ExitStatus print_summary(const dectest::Summary& summary, bool json) {
  if (json) {
    write_json(std::cout, summary);
  } else {
    for (const dectest::Failure& failure : summary.failures) {
      if (!failure.known) std::cout << describe(summary, failure) << '\n';
    }
    std::cout << describe(summary);
  }
  for (const auto& warning : summary.warnings) std::cerr << "warning: " << describe(warning);
  for (const auto& problem : summary.problems) std::cerr << describe(problem);
  switch (conclude(summary)) {
    case dectest::Conclusion::conforms: return ExitStatus::ok;
    case dectest::Conclusion::wrong: return ExitStatus::wrong;
    case dectest::Conclusion::nothing_run: warn("no row was run"); break;
    case dectest::Conclusion::bad_input: break;
  }
  return ExitStatus::bad_input;
}

void save_known_failures(const std::filesystem::path& path, const dectest::Summary& summary,
                         dectest::KnownFailures earlier) {
  using enum dectest::Disposition;
  const dectest::Counters& counters = summary.counters;
  if (!summary.problems.empty() || counters.executable() == 0 || counters[not_run] > 0) {
    warn(path.string() + " was not written, as the run is incomplete");
    return;
  }
  if (counters[failed] > summary.failures.size()) {
    throw std::runtime_error(fmt::format("{} was not written: the limit is {} failures",
                                         path.string(), dectest::failure_limit));
  }
  for (const dectest::RowKey& row : summary.now_passing) earlier.erase(row);
  for (const dectest::Failure& failure : summary.failures) earlier.insert(summary.key_of(failure));
  write_file(path, known_failures_text(earlier));
}

}  // namespace decadic::cli
