#include "cli/report_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "audit/report/audit_tables.hpp"
#include "audit/report/page.hpp"
#include "audit/report/speed_tables.hpp"
#include "audit/report/summary_json.hpp"
#include "cli/files.hpp"
#include "cli/print.hpp"

namespace decadic::cli {
namespace {

using audit::report::plain_line;

void print_table(const audit::report::Table& table) {
  if (!table.rows.empty()) fmt::print("{}\n", to_text(table));
}

void print_benchmark_failures(const audit::report::Library& library) {
  for (const audit::events::Withheld& failure : library.failures) {
    fmt::print("{}\n",
               plain_line(fmt::format("FAILED {}: {}: {}", library.label,
                                      audit::report::to_string(failure.workload), failure.detail)));
    for (const audit::events::Fault& fault : failure.faults) {
      print_table({{},
                   {{"case"}, {fault.question}},
                   {{"context", fault.context},
                    {"expected", fault.expected},
                    {"actual", fault.actual},
                    {"replay", fault.command}}});
    }
  }
}

}  // namespace

std::filesystem::path write_report(const audit::report::Results& results,
                                   const std::filesystem::path& folder) {
  const std::array<std::string, report_file_names.size()> contents{
      to_html(results),
      to_markdown(results),
      to_csv(timings_table(results)),
      to_csv(audit::report::conformance_table(results.libraries)),
      to_csv(faults_table(results)),
      to_dectest(results)};
  for (std::size_t i = 0; i < contents.size(); ++i) {
    const std::filesystem::path file = folder / report_file_names[i];
    if (contents[i].empty()) {
      remove(file);  // An earlier report's would pass for this one's.
    } else {
      write_file(file, contents[i]);
    }
  }
  return folder / report_file_names.front();
}

void print_results(const audit::report::Results& results, Output output,
                   const std::filesystem::path& page, const std::string& shard_events) {
  for (const std::string& warning : results.warnings) warn(warning);
  if (output == Output::json) {
    fmt::print("{}", to_json_text(results, page, shard_events));
    return;
  }
  if (output == Output::overview) {
    fmt::print("{}{}\n\n", to_text(overview_table(results)), plain_line(pace_caption(results)));
    print_table(fastest_table(results, audit::report::Operands::numbers));
    print_table(fastest_table(results, audit::report::Operands::columns));
  } else {
    std::ranges::for_each(speed_tables(results), print_table);
    print_table(means_table(results));
    if (const std::string note = contradictions_note(results); !note.empty()) {
      fmt::print("{}\n\n", note);
    }
    std::ranges::for_each(results.libraries, print_benchmark_failures);
  }
  if (!page.empty()) fmt::print("Report: {}\n", page.string());
}

ExitStatus status_of(const audit::report::Results& results) {
  const bool faults = std::ranges::any_of(results.libraries, &audit::report::Library::has_faults);
  return faults || results.unfinished ? ExitStatus::wrong : ExitStatus::ok;
}

}  // namespace decadic::cli
