#include "cli/bug_reports.hpp"

#include <fmt/format.h>

#include <set>
#include <string>
#include <vector>

#include "audit/events/fault.hpp"
#include "audit/events/stages.hpp"
#include "audit/model/names.hpp"
#include "audit/model/sha256.hpp"
#include "cli/cause_output.hpp"
#include "cli/files.hpp"
#include "cli/print.hpp"

namespace decadic::cli {
namespace {

/// What the reports need to know of a run.
struct ReportedRun {
  std::string command, library, version;
  bool complete = false;
  std::set<audit::Operation> judged{};  ///< In enough cases for a miss to count.
  std::set<audit::Operation> at_own_length{};
  std::set<std::string> found{};  ///< The names of its causes, the known ones too.
};

std::string library_line(const ReportedRun& run) {
  return fmt::format("library   {}\n", run.library);
}
std::string finder_line(const ReportedRun& run) {
  return fmt::format("found by  decadic {}, version ", run.command);
}

/// A report ends with a hash of itself, so that one which somebody has worked on is never lost.
std::string sealed(const std::string& report) {
  return fmt::format("{}\n<!-- decadic {} -->\n", report, audit::sha256(report).substr(0, 16));
}

/// Whether `path` is a report on the run's library, in any version, as it was written.
bool is_untouched_report(const std::filesystem::path& path, const ReportedRun& run) {
  if (path.extension() != ".md" || !is_regular_file(path)) return false;
  const std::string text = read_file(path);
  return text == sealed(text.substr(0, text.rfind("\n<!-- decadic "))) &&
         text.find(library_line(run)) != std::string::npos;
}

/// A fence longer than any run of backticks in `lines` keeps them text.
std::string code_block(const std::string& lines) {
  std::string fence = "```";
  while (lines.find(fence) != std::string::npos) fence += fence;
  return fmt::format("{0}text\n{1}{0}\n", fence, lines);
}

std::string example_section(std::string_view title, const audit::events::Fault& fault) {
  constexpr std::size_t longest_file = 20'000;
  std::string section =
      fmt::format("\n## {}\n\n{}\nTo repeat it:\n\n{}", title, code_block(describe_example(fault)),
                  code_block(fault.command + '\n'));
  if (fault.dectest.empty() || fault.dectest.size() > longest_file) return section;
  return section + "\nAs a `.decTest` file:\n\n" + code_block(fault.dectest);
}

/// Where the expected results come from.
std::string_view basis_of(const ReportedRun& run, const audit::RankedCause& ranked,
                          const audit::events::Fault& lead) {
  if (!lead.place.empty()) {
    return "The expected results are those of the test rows, rounded again where a library "
           "without a context rounds.";
  }
  if (run.at_own_length.contains(ranked.operations.front())) {
    return "Each expected result is the exact one, rounded where the library rounds.";
  }
  return "The expected results follow the General Decimal Arithmetic specification, "
         "<https://speleotrove.com/decimal/decarith.html>.";
}

std::string bug_report(const ReportedRun& run, const audit::RankedCause& ranked,
                       std::span<const audit::events::Fault> faults) {
  const audit::events::Fault& lead = faults[ranked.members.front()];
  std::string report = fmt::format(
      "# {}\n\n{} {}\n\n{}", headline_of(ranked), risk_of(ranked.cause.harm).sentence,
      basis_of(run, ranked, lead),
      code_block(fmt::format("{}version   {}\n{}{}\nfailures  {}\n", library_line(run), run.version,
                             finder_line(run), DECADIC_VERSION, ranked.count)));
  report += example_section("The smallest example", lead);
  for (const audit::events::Fault& everyday : lead.everyday) {
    report += example_section("In everyday use", everyday);
  }
  std::vector<std::string> others;
  for (const std::size_t member : std::span(ranked.members).subspan(1)) {
    others.push_back(describe_example(faults[member]));
  }
  if (others.empty()) return report;
  return report + "\n## The same symptom in other operations\n\n" +
         code_block(fmt::format("{}", fmt::join(others, "\n")));
}

/// Whether the run looked for the cause of `report` as the run that wrote it did.
bool has_looked_for(const ReportedRun& run, const std::string& report) {
  if (!run.complete || report.find(finder_line(run)) == std::string::npos) return false;
  const std::size_t start = std::string_view("# ").size();
  const auto lead = audit::find_operation(report.substr(start, report.find_first_of(",:") - start));
  return lead && run.judged.contains(*lead);
}

void write_reports(const std::filesystem::path& folder, const ReportedRun& run,
                   std::span<const audit::events::Fault> faults) {
  make_folder(folder);
  for (const audit::RankedCause& ranked : audit::events::rank(faults)) {
    const std::filesystem::path path = folder / (name_of(ranked.cause) + ".md");
    if (exists(path) && !is_untouched_report(path, run)) {
      warn(path.string() + " has been edited or is about another library, and is left as it is");
    } else {
      write_file(path, sealed(bug_report(run, ranked, faults)));
    }
  }
  for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder)) {
    if (!run.found.contains(path.stem().string()) && is_untouched_report(path, run) &&
        has_looked_for(run, read_file(path))) {
      remove(path);
    }
  }
}

}  // namespace

void write_bug_reports(const std::filesystem::path& folder, const audit::check::Summary& summary,
                       bool whole) {
  if (folder.empty()) return;
  ReportedRun run{"check", summary.name, summary.version,
                  whole && summary.shard.count == 1 && !summary.interrupted && !summary.cut_short};
  for (const audit::check::Tally& tally : summary.tallies) {
    if (tally.cases >= audit::check::thin_hunt) run.judged.insert(tally.operation);
  }
  for (const audit::check::Failure& failure : summary.failures) {
    run.found.insert(name_of(failure.cause()));
    if (failure.example.at_own_length) run.at_own_length.insert(failure.operation());
  }
  write_reports(folder, run, audit::events::new_faults(summary));
}

void write_bug_reports(const std::filesystem::path& folder, const std::string& subject,
                       const audit::dectest::Summary& summary, bool whole) {
  if (folder.empty()) return;
  ReportedRun run{"conform", summary.subject, summary.subject_version,
                  whole && summary.shard.count == 1 && summary.problems.empty() &&
                      !summary.is_cut_short() &&
                      summary.counters[audit::dectest::Disposition::not_run] == 0};
  for (const audit::OperationInfo& entry : audit::operations) {
    if (summary.by_operation[static_cast<std::size_t>(entry.operation)].executable() > 0) {
      run.judged.insert(entry.operation);
    }
  }
  for (const audit::dectest::Failure& failure : summary.failures) {
    run.found.insert(name_of(failure.cause));
  }
  write_reports(folder, run, audit::events::new_faults(subject, summary));
}

}  // namespace decadic::cli
