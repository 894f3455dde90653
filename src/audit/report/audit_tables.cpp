#include "audit/report/audit_tables.hpp"

#include <fmt/format.h>

#include <set>

#include "audit/dectest/row.hpp"
#include "audit/dectest/writer.hpp"
#include "audit/events/machine.hpp"
#include "audit/report/coverage.hpp"
#include "audit/report/evidence.hpp"
#include "audit/report/findings.hpp"
#include "audit/report/names.hpp"
#include "audit/report/pace.hpp"
#include "audit/report/speed_tables.hpp"

namespace decadic::audit::report {
namespace {

std::string pace_text(const std::optional<Pace>& pace) {
  return pace ? figure(pace->ratio) + 'x' : "-";
}

/// A fault stands however little was run; the lack of one does not.
std::string verdict_text(const Results& results, const Library& library) {
  const std::string_view badge = risk_of(results, library).badge;
  const std::vector<std::string> gaps = evidence_of(library).gaps;
  if (gaps.empty() || badge != name_of(Standing::no_fault)) return std::string(badge);
  return fmt::format("{} ({})", badge, fmt::join(gaps, ", "));
}

std::vector<std::string> disposition_row(const Library& library, const std::string& operation,
                                         const events::Counts& counts) {
  std::vector<std::string> row{library.label, operation};
  for (const std::string_view name : dectest::disposition_names) {
    row.push_back(std::to_string(count_of(counts, std::string(name))));
  }
  return row;
}

std::string method_text(const events::Method& method) {
  return fmt::format(
      "{}{} repetitions over {} processes, as a rule; batches of {:g} ms; fewer samples past {:g} "
      "s a cell; "
      "deadline {:g} s",
      method.brisk ? "brisk: " : "", method.repetitions, method.processes, method.batch * 1000,
      method.cell_budget, method.timeout);
}

std::string ending_text(const Run& run) {
  if (!run.ended) return "unfinished";
  return fmt::format("{}, {:.0f} s",
                     events::ending_names[static_cast<std::size_t>(run.ended->ending)],
                     run.ended->seconds);
}

}  // namespace

Table overview_table(const Results& results) {
  Table table{"Libraries",
              {{"library"},
               {"version"},
               {"verdict"},
               {"rows passed", true},
               {"failed", true},
               {"cases hunted", true},
               {"failed", true},
               {"workloads checked", true},
               {fmt::format("time to {} digits", short_digits), true},
               {"longer", true}},
              {}};
  for (const Library& library : results.libraries) {
    const auto rows = [&](const char* name) {
      return library.conformance ? grouped(count_of(library.conformance->rows, name)) : "-";
    };
    table.rows.push_back({library.label, library.seen.version, verdict_text(results, library),
                          rows("passed"), rows("failed"),
                          library.hunt ? grouped(library.hunt->cases) : "-",
                          library.hunt ? grouped(library.hunt->failed) : "-",
                          grouped(evidence_of(library).workloads),
                          pace_text(pace_of(results, library, Length::short_operands)),
                          pace_text(pace_of(results, library, Length::long_operands))});
  }
  return table;
}

Table fastest_table(const Results& results, Operands operands) {
  const bool of_columns = operands == Operands::columns;
  Table table{of_columns ? "The fastest on columns, for each row" : "The fastest library",
              {{"operation"},
               {of_columns ? "rows" : "digits", true},
               {"fastest"},
               {"ns", true},
               {"next"},
               {"ns", true},
               {"lead"}},
              {}};
  for (const Cell* cell : showcase(results, operands)) {
    const std::vector<const Entry*> ranked = ranking(*cell);
    table.rows.push_back({showcase_title(*cell), grouped(cell->workload.size()),
                          results.label(ranked[0]->subject), figure(ranked[0]->timing->median),
                          results.label(ranked[1]->subject), figure(ranked[1]->timing->median),
                          has_clear_winner(*cell, ranked) ? "clear" : "within the noise"});
  }
  return table;
}

Table conformance_table(std::span<const Library> libraries) {
  Table table{"Official tests", {{"library"}, {"operation"}}, {}};
  for (const std::string_view name : dectest::disposition_names) {
    table.columns.push_back({std::string(name), true});
  }
  for (const Library& library : libraries) {
    if (!library.conformance) continue;
    table.rows.push_back(disposition_row(library, "all", library.conformance->rows));
    for (const auto& [operation, counts] : library.conformance->operations) {
      table.rows.push_back(disposition_row(library, operation, counts));
    }
  }
  return table;
}

Table excuses_table(std::span<const Library> libraries) {
  Table table{"Rows excused by what a library does not claim",
              {{"library"},
               {"not claimed"},
               {"which is"},
               {"not asked", true},
               {"difference let pass", true}},
              {}};
  for (const Library& library : libraries) {
    if (!library.conformance) continue;
    events::Counts either = library.conformance->not_asked;
    either.insert(library.conformance->excused.begin(), library.conformance->excused.end());
    for (const auto& [excuse, count] : either) {
      table.rows.push_back({library.label, excuse, std::string(meaning_of_excuse(excuse)),
                            std::to_string(count_of(library.conformance->not_asked, excuse)),
                            std::to_string(count_of(library.conformance->excused, excuse))});
    }
  }
  return table;
}

Table faults_table(const Results& results) {
  Table table{"Faults",
              {{"library"},
               {"found by"},
               {"kind"},
               {"failures", true},
               {"case"},
               {"context"},
               {"expected"},
               {"actual"},
               {"replay"},
               {"harm"},
               {"cause"}},
              {}};
  for (const Library& library : results.libraries) {
    for (const auto& [source, fault] : findings_of(library)) {
      table.rows.push_back({library.label, source, fault.kind, std::to_string(fault.count),
                            fault.question, fault.context, fault.expected, fault.actual,
                            fault.command, std::string(name_of(fault.cause.harm)),
                            name_of(fault.cause)});
    }
  }
  return table;
}

Table causes_table(const Results& results) {
  Table table{"Faults by cause, each library's worst first",
              {{"library"},
               {"cause"},
               {"failures", true},
               {"case"},
               {"context"},
               {"expected"},
               {"actual"},
               {"replay"}},
              {}};
  for (const Library& library : results.libraries) {
    for (const auto& [ranked, findings] : causes_of(library)) {
      const events::Fault& fault = findings.front().fault;
      table.rows.push_back({library.label, headline_of(ranked), grouped(ranked.count),
                            fault.question, fault.context, fault.expected, fault.actual,
                            fault.command});
    }
  }
  return table;
}

Table hunts_table(const Results& results) {
  Table table{"Hunts",
              {{"library"},
               {"cases", true},
               {"failed", true},
               {"one ulp off, and allowed", true},
               {"thinly hunted"}},
              {}};
  for (const Library& library : results.libraries) {
    if (!library.hunt) continue;
    const events::Hunt& hunt = *library.hunt;
    table.rows.push_back({title_of(library), grouped(hunt.cases), grouped(hunt.failed),
                          grouped(hunt.within_one_ulp),
                          fmt::format("{}", fmt::join(hunt.thin, ", "))});
  }
  return table;
}

Table versions_table(const Results& results) {
  Table table{"Versions", {{"library"}, {"version"}, {"build"}, {"subject"}, {"caveat"}}, {}};
  for (const Library& library : results.libraries) {
    table.rows.push_back({title_of(library), library.seen.version, library.seen.build,
                          library.seen.subject, library.seen.caveat});
  }
  return table;
}

Table runs_table(const Results& results) {
  Table table{"Runs",
              {{"command"},
               {"tool"},
               {"began"},
               {"ended"},
               {"seed", true},
               {"machine"},
               {"C++ flags"},
               {"timing"}},
              {}};
  for (const Run& run : results.runs) {
    const events::RunStarted& started = run.started;
    const Shard& shard = started.shard;
    table.rows.push_back(
        {run.command_line(),
         fmt::format("{} of decadic {}{}", started.command, started.tool_version,
                     shard.count > 1 ? fmt::format(", shard {}/{}", shard.index, shard.count) : ""),
         started.time, ending_text(run), std::to_string(started.seed), to_string(started.machine),
         started.flags, method_text(started.method)});
  }
  return table;
}

Table fingerprints_table(const Results& results) {
  Table table{"Datasets", {{"workload"}, {"cases", true}, {"precision", true}, {"SHA-256"}}, {}};
  std::set<std::pair<events::WorkloadId, std::string>> listed;
  for (const Cell& cell : results.cells) {
    for (const events::DatasetMade& made : cell.datasets) {
      if (!listed.emplace(cell.workload, made.sha256).second) continue;
      table.rows.push_back({to_string(cell.workload), std::to_string(made.cases),
                            std::to_string(made.precision), made.sha256});
    }
  }
  return table;
}

std::string pace_caption(const Results& results) {
  const std::vector<const Cell*> cells = headline_cells(results);
  if (cells.empty()) return "Nothing was timed.";
  std::set<std::string> suites;
  for (const Cell* cell : cells) suites.emplace(suite_term(cell->workload.suite).title);
  return fmt::format(
      "Time is relative to {}, so less is faster: the geometric mean over the cells ({}; {}) in "
      "which both were right. Those cells differ between libraries.",
      title_of(results.libraries.front()), fmt::join(suites, ", "),
      scope_term(cells.front()->scope).title);
}

std::string to_markdown(const Results& results) {
  std::string text = "# Decimal arithmetic audit\n";
  for (const std::string& warning : results.warnings) {
    text += fmt::format("\n> {}\n", markdown_literal(warning));
  }
  text += fmt::format("\n{}\n{}\n", to_markdown(overview_table(results)),
                      markdown_literal(pace_caption(results)));
  text += markdown_literal(coverage_text(results)) + '\n';
  if (const std::string note = contradictions_note(results); !note.empty()) text += note + '\n';
  std::vector<Table> tables = speed_tables(results);
  tables.insert(tables.begin(), {fastest_table(results, Operands::numbers),
                                 fastest_table(results, Operands::columns), causes_table(results),
                                 means_table(results)});
  tables.insert(tables.end(),
                {workloads_table(results), unreached_table(results), hunts_table(results),
                 conformance_table(results.libraries), excuses_table(results.libraries),
                 versions_table(results), runs_table(results)});
  for (const Table& table : tables) {
    if (!table.rows.empty()) text += '\n' + to_markdown(table);
  }
  return text;
}

std::string to_dectest(const Results& results) {
  std::string text;
  for (const Library& library : results.libraries) {
    for (const auto& [source, fault] : findings_of(library)) {
      if (fault.dectest.empty()) continue;
      dectest::Writer heading;
      heading.comment(fmt::format("{}: {}, found by the {}", library.label, fault.kind, source));
      // Each text begins with the same line, which gives the format.
      text += heading.text() + fault.dectest.substr(fault.dectest.find('\n') + 1) + '\n';
    }
  }
  return text;
}

}  // namespace decadic::audit::report
