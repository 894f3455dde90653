#include "audit/report/new_failures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "audit/report/findings.hpp"

namespace decadic::audit::report {
namespace {

void add_failure(Changes& changes, NewFailure failure, bool may_have_passed) {
  if (may_have_passed) return changes.failures.push_back(std::move(failure));
  changes.warnings.push_back(
      fmt::format("The earlier {} of {} did not get far enough to tell whether this is new: {}",
                  failure.source, failure.subject, failure.what));
}

std::uint64_t rows_reached(const events::Conformance& conformance) {
  std::uint64_t rows = 0;
  for (const auto& [disposition, count] : conformance.rows) {
    if (disposition != "not_run") rows += count;
  }
  return rows;
}

/// Events name only the rows that failed, so any other may have passed.
void add_failing_rows(Changes& changes, const events::Conformance& old, const Library& library) {
  ++changes.stages_compared;
  const events::Conformance& now = *library.conformance;
  const std::set<std::string> known(old.failed_rows.begin(), old.failed_rows.end());
  const std::size_t listed = changes.failures.size();
  for (const std::string& row : now.failed_rows) {
    if (known.contains(row)) continue;
    add_failure(changes, {library.label, "official tests", row}, rows_reached(old) > 0);
  }
  if (changes.failures.size() > listed && rows_reached(old) != rows_reached(now)) {
    changes.warnings.push_back(
        fmt::format("Official rows that {} reached: {} before, {} now. So a row listed "
                    "as new may not have been run before.",
                    library.label, rows_reached(old), rows_reached(now)));
  }
  if (old.cut_short || now.cut_short) {
    changes.warnings.push_back(
        fmt::format("A run did not finish the official tests of {}.", library.label));
  }
}

/// Events do not tell which cases a hunt ran, so any may have passed.
void add_hunted_faults(Changes& changes, const events::Hunt& old, const Library& library) {
  ++changes.stages_compared;
  const std::size_t listed = changes.failures.size();
  for (const events::Fault& fault : library.hunt->faults) {
    const auto alike = [&](const events::Fault& other) { return are_alike(other, fault); };
    if (std::ranges::any_of(old.faults, alike)) continue;
    add_failure(changes, {library.label, "hunt", fmt::format("{}: {}", fault.kind, fault.command)},
                old.cases > 0);
  }
  if (changes.failures.size() == listed) return;
  changes.warnings.push_back(
      fmt::format("The hunt of {} ran {} cases before and {} now. To tell whether the earlier one "
                  "only missed a fault, run the fault's command with the earlier build.",
                  library.label, old.cases, library.hunt->cases));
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

void add_new_failures(Changes& changes, const Library& old, const Library& library) {
  if (old.conformance && library.conformance) add_failing_rows(changes, *old.conformance, library);
  if (old.hunt && library.hunt) add_hunted_faults(changes, *old.hunt, library);
  add_failing_workloads(changes, old, library);
}

}  // namespace decadic::audit::report
