#include "cli/cause_output.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "audit/dectest/describe.hpp"
#include "audit/events/fault.hpp"
#include "audit/report/difference.hpp"

namespace decadic::cli {
namespace {

constexpr std::size_t causes_shown = 5;

std::string text_of(std::span<const audit::report::Piece> pieces) {
  std::string text;
  for (const audit::report::Piece& piece : pieces) text += piece.text;
  return text;
}

void print_example(const audit::events::Fault& fault) {
  fmt::print("{}", describe_example(fault));
  if (fault.place.empty()) fmt::print("  replay    {}\n", fault.command);
  for (const audit::events::Fault& everyday : fault.everyday) {
    fmt::print("  and in everyday use:\n");
    print_example(everyday);
  }
}

}  // namespace

std::string count_of(std::uint64_t count, std::string_view unit) {
  return fmt::format("{} {}{}", count, unit, count == 1 ? "" : "s");
}

std::string describe_example(const audit::events::Fault& fault) {
  const audit::report::Difference answers = audit::report::difference_in(fault);
  return (fault.place.empty() ? "" : fmt::format("{}: {}\n", fault.place, fault.kind)) +
         audit::dectest::describe_example(fault.question, fault.context, text_of(answers.expected),
                                          text_of(answers.actual));
}

void print_causes(std::span<const audit::events::Fault> faults, std::string_view unit, bool all) {
  const std::vector<audit::RankedCause> causes = audit::events::rank(faults);
  if (causes.empty()) return;
  const audit::Risk risk = risk_of(causes.front().cause.harm);
  fmt::print("{}. {}\n\n", risk.badge, risk.sentence);
  const std::size_t shown = all ? causes.size() : std::min(causes.size(), causes_shown);
  for (const audit::RankedCause& ranked : std::span(causes).first(shown)) {
    fmt::print("{} in {}\n", headline_of(ranked), count_of(ranked.count, unit));
    for (const std::size_t member : ranked.members) {
      print_example(faults[member]);
      fmt::print("\n");
      if (!all) break;
    }
  }
  if (shown == causes.size()) return;
  fmt::print("--all shows {} with no more harm than these.\n\n",
             count_of(causes.size() - shown, "other cause"));
}

}  // namespace decadic::cli
