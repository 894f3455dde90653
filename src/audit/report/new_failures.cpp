#include "audit/report/new_failures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "audit/report/findings.hpp"

namespace decadic::audit::report {
namespace {

/// A fault that the earlier hunt would have missed this often is not called new.
constexpr double plausible_miss = 0.01;

/// Whether some row that now fails was surely run before, and passed or was not asked.
bool covers_a_failing_row(const events::Conformance& old, const events::Conformance& now) {
  if (count_of(old.rows, "not_run") == 0) return true;
  return std::ranges::any_of(old.operations, [&](const auto& entry) {
    const auto& [operation, was] = entry;
    return now.operations.contains(operation) &&
           count_of(now.operations.at(operation), "failed") >
               count_of(was, "failed") + count_of(was, "not_run");
  });
}

/// The chance that all the failures of `fault` fell on cases that only the later hunt ran, if the
/// library had it all along. Of two hunts on the same streams, the shorter is the other's start.
double chance_of_missing(const events::Hunt& old, const events::Hunt& now,
                         const events::Fault& fault, bool same_cases) {
  const auto dropped_operation = [&](const events::Fault& other) {
    return other.operation == fault.operation && is_hang(other);
  };
  if (std::ranges::any_of(old.faults, dropped_operation)) return 1;
  const std::uint64_t unseen = now.cases - (same_cases ? std::min(old.cases, now.cases) : 0);
  if (unseen == 0) return 0;
  return std::pow(static_cast<double>(unseen) / static_cast<double>(old.cases + unseen),
                  static_cast<double>(fault.count));
}

void add_failure(Changes& changes, NewFailure failure, bool surely_new) {
  if (surely_new) return changes.failures.push_back(std::move(failure));
  changes.warnings.push_back(
      fmt::format("The earlier {} of {} did not get far enough to tell whether this is new: {}",
                  failure.source, failure.subject, failure.what));
}

void add_failing_rows(Changes& changes, const events::Conformance& old, const Library& library) {
  ++changes.stages_compared;
  const events::Conformance& now = *library.conformance;
  const std::set<std::string> known(old.failed_rows.begin(), old.failed_rows.end());
  const bool covered = covers_a_failing_row(old, now);
  for (const std::string& row : now.failed_rows) {
    if (!known.contains(row)) add_failure(changes, {library.label, "official tests", row}, covered);
  }
  if (old.cut_short || now.cut_short) {
    changes.warnings.push_back(
        fmt::format("A run did not finish the official tests of {}.", library.label));
  }
}

void add_hunted_faults(Changes& changes, const events::Hunt& old, const Library& library,
                       bool same_cases) {
  ++changes.stages_compared;
  for (const events::Fault& fault : library.hunt->faults) {
    const auto alike = [&](const events::Fault& other) { return are_alike(other, fault); };
    if (std::ranges::any_of(old.faults, alike)) continue;
    add_failure(changes, {library.label, "hunt", fmt::format("{}: {}", fault.kind, fault.command)},
                chance_of_missing(old, *library.hunt, fault, same_cases) < plausible_miss);
  }
}

void add_failing_workloads(Changes& changes, const Library& old, const Library& library) {
  for (const events::Withheld& failure : library.failures) {
    if (std::ranges::count(old.failures, failure.workload, &events::Withheld::workload) > 0) {
      continue;
    }
    const std::string what = fmt::format("{}: {}", to_string(failure.workload), failure.detail);
    add_failure(changes, {library.label, "benchmark", what},
                old.validated.contains(failure.workload));
  }
}

}  // namespace

void add_new_failures(Changes& changes, const Library& old, const Library& library,
                      bool same_cases) {
  if (old.conformance && library.conformance) add_failing_rows(changes, *old.conformance, library);
  if (old.hunt && library.hunt) add_hunted_faults(changes, *old.hunt, library, same_cases);
  add_failing_workloads(changes, old, library);
}

}  // namespace decadic::audit::report
