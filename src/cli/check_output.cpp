#include "cli/check_output.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <string>
#include <vector>

#include "audit/check/summary_json.hpp"
#include "audit/dectest/writer.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"
#include "cli/print.hpp"

namespace decadic::cli {
namespace {

namespace check = audit::check;

/// Writes a long run of one digit as `{0*4000}`, and cuts the middle out of what is still long.
std::string shorten_number(const std::string& text) {
  constexpr std::size_t longest = 80;
  constexpr std::size_t longest_run = 20;
  if (text.size() <= longest) return text;
  std::string packed;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    end = std::min(text.find_first_not_of(text[start], start), text.size());
    const std::size_t run = end - start;
    packed +=
        run > longest_run ? fmt::format("{{{}*{}}}", text[start], run) : text.substr(start, run);
  }
  if (packed.size() <= longest) return packed;
  return fmt::format("{}{{{} more}}{}", text.substr(0, 30), text.size() - 60,
                     text.substr(text.size() - 30));
}

std::string short_answer(audit::Outcome outcome) {
  if (outcome.status != audit::Status::answered) return audit::printable(outcome.result);
  outcome.result = shorten_number(outcome.result);
  return audit::printable(audit::dectest::answer_text(outcome));
}

void print_failure_group(const check::Plan& plan, const check::Failure& failure) {
  audit::Case question = failure.example.question;
  for (std::string& operand : question.operands) operand = shorten_number(operand);
  fmt::print("\n{}: {} in {} case{}\n", info(question.operation).name, name_of(failure.kind),
             failure.count, failure.count == 1 ? "" : "s");
  fmt::print("  case      {}\n", audit::dectest::question_text(question));
  fmt::print("  context   {}\n", to_string(question.context));
  fmt::print("  expected  {}\n", short_answer(failure.example.expected));
  fmt::print("  actual    {}\n", short_answer(failure.example.actual));
  fmt::print("  replay    {}\n", replay_command(plan, failure));
}

void print_tallies(const check::Summary& summary) {
  const check::Tally total = summary.total();
  const std::size_t widest = std::to_string(total.cases).size();
  std::vector<std::string_view> titles{"cases", "failed", "digits"};
  titles.insert(titles.end(), audit::check::trait_names.begin(), audit::check::trait_names.end());
  const auto print_row = [&](std::string_view name, const auto& cells) {
    fmt::print("{:<13}", name);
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
  for (const check::Tally& tally : summary.tallies) print_tally(info(tally.operation).name, tally);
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

void print_check_text(const check::Summary& summary) {
  print_tallies(summary);
  for (const check::Failure& failure : summary.failures) print_failure_group(summary.plan, failure);
  fmt::print("\n");
  print_by_operation(summary, "One ulp off, which is allowed", &check::Tally::within_one_ulp);
  print_by_operation(summary, "Unsupported", &check::Tally::unsupported);
  print_by_operation(summary, "Not run", &check::Tally::not_run);
  print_excused_counts(summary);
  const check::Tally total = summary.total();
  fmt::print("{}: {} of {} cases failed, seed {}, {:.1f} s{}\n", audit::printable(summary.library),
             total.failed, total.cases, summary.plan.seed, summary.seconds,
             summary.interrupted ? ", interrupted" : "");
}

}  // namespace

ExitStatus print_check_summary(const check::Summary& summary, bool json) {
  if (json) {
    print_json(summary_to_json(summary));
  } else {
    print_check_text(summary);
  }
  const check::Tally total = summary.total();
  // Ctrl-C is one way to end a timed run, but it leaves a counted one short.
  const bool cut_short = summary.interrupted ? summary.plan.cases.has_value() : total.not_run > 0;
  if (total.failed > 0 || cut_short) return ExitStatus::wrong;
  if (total.cases > 0) return ExitStatus::ok;
  warn("no case was run");
  return ExitStatus::bad_input;
}

}  // namespace decadic::cli
