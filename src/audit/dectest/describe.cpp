#include "audit/dectest/describe.hpp"

#include <fmt/core.h>

#include "audit/model/abridge.hpp"

namespace decadic::audit::dectest {
namespace {

std::string place_text(const Summary& summary, const Place& place) {
  return fmt::format("{}:{}", summary.files[place.file].path, place.line);
}

std::string counts_line(const Summary& summary) {
  const Counters& counters = summary.counters;
  std::string text = summary.subject;
  if (!summary.subject_version.empty()) text += fmt::format(" ({})", summary.subject_version);
  if (summary.shard.count > 1) {
    text += fmt::format(", shard {}/{}", summary.shard.index, summary.shard.count);
  }
  text += fmt::format(": {} of {} passed, {} failed", counters[Disposition::passed],
                      counters.executable(), counters[Disposition::failed]);
  if (summary.known > 0) text += fmt::format(" ({} known)", summary.known);
  return text + fmt::format(", {} skipped; {} of {} rows selected\n", counters.skipped(),
                            counters.selected(), summary.total);
}

}  // namespace

std::string place_of(const Summary& summary, const Failure& failure) {
  return fmt::format("{}: {}", place_text(summary, failure.place), failure.id);
}

std::string describe(const Summary& summary, const Failure& failure) {
  return fmt::format("{}: {}\n", place_of(summary, failure), name_of(failure.cause.kind)) +
         describe_example(abridged(failure.question), failure.context,
                          abridged(failure.expected, failure.actual),
                          abridged(failure.actual, failure.expected));
}

std::string describe_example(std::string_view question, std::string_view context,
                             std::string_view expected, std::string_view actual) {
  return fmt::format("  case      {}\n  context   {}\n  expected  {}\n  actual    {}\n", question,
                     context, expected, actual);
}

std::string describe(const Problem& problem) {
  if (problem.line == 0) return fmt::format("{}: {}\n", problem.file, problem.cause);
  return fmt::format("{}:{}: {}\n", problem.file, problem.line, problem.cause);
}

std::string describe(const Summary& summary) {
  std::string text;
  if (const auto unlisted = summary.counters[Disposition::failed] - summary.failures.size()) {
    text += fmt::format("{} more failures are not listed\n", unlisted);
  }
  for (const auto& [file, id] : summary.now_passing) {
    text += fmt::format("{} {} is listed as a known failure, but now passes\n", file, id);
  }
  for (const auto& [why, group] : summary.skips) {
    text += fmt::format("{:>7} {:<12} {} (first at {})\n", group.count, name_of(why.first),
                        why.second, place_text(summary, group.first));
  }
  for (std::size_t i = 0; i < excuse_names.size(); ++i) {
    if (summary.excused[i] == 0) continue;
    text += fmt::format("{:>7} {:<12} differing in what is not claimed: {}\n", summary.excused[i],
                        "passed", excuse_names[i]);
  }
  return text + counts_line(summary);
}

}  // namespace decadic::audit::dectest
