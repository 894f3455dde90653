#include "cli/conform_output.hpp"

#include <fmt/core.h>

#include <iostream>

#include "audit/dectest/describe.hpp"
#include "audit/dectest/summary_json.hpp"
#include "audit/events/stages.hpp"
#include "cli/files.hpp"
#include "cli/print.hpp"

namespace decadic::cli {

namespace dectest = audit::dectest;

namespace {

void print_new_failures(const dectest::Summary& summary, bool all) {
  constexpr std::uint64_t few = 10;
  all = all || summary.counters[dectest::Disposition::failed] - summary.known <= few;
  print_causes(all ? audit::events::new_rows(summary) : audit::events::new_faults("", summary),
               "row", all);
}

}  // namespace

ExitStatus print_summary(const dectest::Summary& summary, Presentation presentation) {
  if (presentation.json) {
    write_json(std::cout, summary);
  } else {
    print_new_failures(summary, presentation.all);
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
  const dectest::Counters& counters = summary.counters;
  if (!summary.problems.empty() || counters.executable() == 0 || summary.is_cut_short()) {
    warn(path.string() + " was not written, as the run is incomplete");
    return;
  }
  if (counters[dectest::Disposition::failed] > summary.failures.size()) {
    throw std::runtime_error(fmt::format("{} was not written: the limit is {} failures",
                                         path.string(), dectest::failure_limit));
  }
  for (const dectest::RowKey& row : summary.now_passing) earlier.erase(row);
  for (const dectest::Failure& failure : summary.failures) earlier.insert(summary.key_of(failure));
  earlier.insert(summary.cut_off.begin(), summary.cut_off.end());
  write_file(path, known_failures_text(earlier));
}

}  // namespace decadic::cli
