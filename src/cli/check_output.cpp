#include "cli/check_output.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <string>
#include <vector>

#include "audit/check/summary_json.hpp"
#include "audit/events/stages.hpp"
#include "audit/model/printable.hpp"
#include "cli/files.hpp"
#include "cli/print.hpp"

namespace decadic::cli {
namespace {

namespace check = audit::check;

/// With more operations than this, the table would push the causes off the screen.
constexpr std::size_t short_table = 8;

void print_tallies(const check::Summary& summary, bool by_operation) {
  const check::Tally total = summary.total();
  const std::size_t widest = std::to_string(total.cases).size();
  std::vector<std::string_view> titles{"cases", "failed", "digits"};
  titles.insert(titles.end(), audit::check::trait_names.begin(), audit::check::trait_names.end());
  const auto print_row = [&](std::string_view name, const auto& cells) {
    fmt::print("{:<14}", name);
    for (std::size_t i = 0; i < titles.size(); ++i) {
      fmt::print(" {:>{}}", cells[i], std::max({titles[i].size(), widest, std::size_t{7}}));
    }
    fmt::print("\n");
  };
  const auto print_tally = [&](std::string_view name, const check::Tally& tally) {
    std::vector<std::uint64_t> cells{tally.cases, tally.failed,
                                     static_cast<std::uint64_t>(tally.most_digits)};
    cells.insert(cells.end(), tally.reached.begin(), tally.reached.end());
    print_row(name, cells);
  };
  print_row("operation", titles);
  for (const check::Tally& tally : summary.tallies) {
    if (by_operation) print_tally(info(tally.operation).name, tally);
  }
  if (summary.tallies.size() > 1) print_tally("all", total);
}

/// "`title`: add 3, divide 1", for the operations that have any.
void print_by_operation(const check::Summary& summary, std::string_view title,
                        std::uint64_t check::Tally::*count) {
  std::vector<std::string> entries;
  for (const check::Tally& tally : summary.tallies) {
    if (tally.*count > 0)
      entries.push_back(fmt::format("{} {}", info(tally.operation).name, tally.*count));
  }
  if (!entries.empty()) fmt::print("{}: {}\n", title, fmt::join(entries, ", "));
}

void print_excused_counts(const check::Summary& summary) {
  std::vector<std::string> entries;
  for (std::size_t i = 0; i < summary.excused.size(); ++i) {
    if (summary.excused[i] > 0)
      entries.push_back(fmt::format("{} {}", audit::excuse_names[i], summary.excused[i]));
  }
  if (!entries.empty()) fmt::print("Excused, as not claimed: {}\n", fmt::join(entries, ", "));
}

void print_thinness(const check::Summary& summary) {
  const std::vector<std::string> thin = summary.thin_operations();
  if (thin.empty()) return;
  fmt::print("The hunt was thin: fewer than {} cases were judged in {}\n", check::thin_hunt,
             thin.size() > short_table ? count_of(thin.size(), "operation")
                                       : fmt::format("{}", fmt::join(thin, ", ")));
}

void print_check_text(const check::Summary& summary, bool all) {
  const std::vector<audit::events::Fault> faults = audit::events::new_faults(summary);
  print_causes(faults, "case", all);
  print_tallies(summary, all || faults.empty() || summary.tallies.size() <= short_table);
  fmt::print("\n");
  print_by_operation(summary, "One ulp off, which is allowed", &check::Tally::within_one_ulp);
  print_by_operation(summary, "Unsupported", &check::Tally::unsupported);
  print_by_operation(summary, "Cut off as slow, and not judged", &check::Tally::cut_off);
  print_by_operation(summary, "Not run", &check::Tally::not_run);
  print_excused_counts(summary);
  print_thinness(summary);
  const check::Tally total = summary.total();
  fmt::print("{}: {} of {} cases failed{}, seed {}, {:.1f} s{}\n",
             audit::printable(summary.library()), total.failed, total.cases,
             summary.known() > 0 ? fmt::format(" ({} known)", summary.known()) : "",
             summary.plan.seed, summary.seconds, summary.interrupted ? ", interrupted" : "");
}

}  // namespace

ExitStatus print_check_summary(const check::Summary& summary, Presentation presentation) {
  if (presentation.json) {
    print_json(summary_to_json(summary));
  } else {
    print_check_text(summary, presentation.all);
  }
  const check::Tally total = summary.total();
  if (!summary.failed_start.empty())
    warn("a job went without its subject: " + summary.failed_start);
  if (total.failed > summary.known() || summary.cut_short) return ExitStatus::wrong;
  if (total.cases > 0) return ExitStatus::ok;
  warn("no case was run");
  return ExitStatus::bad_input;
}

void save_known_causes(const std::filesystem::path& path, const check::Summary& summary,
                       check::KnownCauses earlier) {
  if (summary.cut_short || summary.total().cases == 0) {
    return warn(path.string() + " was not written, as the run is incomplete");
  }
  for (const check::Failure& failure : summary.failures) earlier.add(failure.example);
  write_file(path, earlier.text());
}

}  // namespace decadic::cli
