#include "cli/bug_reports.hpp"

#include <fmt/format.h>

#include <set>
#include <string>
#include <vector>

#include "audit/events/fault.hpp"
#include "audit/model/sha256.hpp"
#include "cli/cause_output.hpp"
#include "cli/files.hpp"
#include "cli/print.hpp"

namespace decadic::cli {
namespace {

/// A report ends with a hash of itself, so that one which somebody has worked on is never lost.
std::string sealed(const std::string& report) {
  return fmt::format("{}\n<!-- decadic {} -->\n", report, audit::sha256(report).substr(0, 16));
}

bool is_untouched_report(const std::filesystem::path& path) {
  if (path.extension() != ".md" || !is_regular_file(path)) return false;
  const std::string text = read_file(path);
  return text == sealed(text.substr(0, text.rfind("\n<!-- decadic ")));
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

std::string bug_report(std::string_view library, const audit::RankedCause& ranked,
                       std::span<const audit::events::Fault> faults) {
  const audit::events::Fault& lead = faults[ranked.members.front()];
  std::string report = fmt::format(
      "# {}\n\n{} The expected results follow the General Decimal Arithmetic specification, "
      "<https://speleotrove.com/decimal/decarith.html>.\n\n{}",
      headline_of(ranked), risk_of(ranked.cause.harm).sentence,
      code_block(fmt::format("library   {}\nfound by  decadic {}\nfailures  {}\n", library,
                             DECADIC_VERSION, ranked.count)));
  report += example_section("The smallest example", lead);
  for (const audit::events::Fault& everyday : lead.everyday) {
    report += example_section("At an everyday precision", everyday);
  }
  std::vector<std::string> others;
  for (const std::size_t member : std::span(ranked.members).subspan(1)) {
    others.push_back(describe_example(faults[member]));
  }
  if (others.empty()) return report;
  return report + "\n## The same symptom in other operations\n\n" +
         code_block(fmt::format("{}", fmt::join(others, "\n")));
}

}  // namespace

void write_bug_reports(const std::filesystem::path& folder, std::string_view library,
                       std::span<const audit::events::Fault> faults) {
  if (folder.empty()) return;
  make_folder(folder);
  std::set<std::filesystem::path> current;
  for (const audit::RankedCause& ranked : audit::events::rank(faults)) {
    const std::filesystem::path path = folder / (name_of(ranked.cause) + ".md");
    current.insert(path);
    if (exists(path) && !is_untouched_report(path)) {
      warn(path.string() + " has been edited, and is left as it is");
    } else {
      write_file(path, sealed(bug_report(library, ranked, faults)));
    }
  }
  for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder)) {
    if (!current.contains(path) && is_untouched_report(path)) remove(path);
  }
}

}  // namespace decadic::cli
