#include "audit/report/evidence.hpp"

#include <fmt/core.h>

#include <set>

#include "audit/check/summary.hpp"
#include "audit/report/findings.hpp"
#include "audit/report/table.hpp"

namespace decadic::audit::report {
namespace {

/// What the user's `--ops` and `--digits` kept out of a hunt.
void add_narrowings(const check::Summary& hunt, std::vector<std::string>& gaps) {
  if (hunt.operations_left_out > 0) {
    const std::size_t hunted = hunt.tallies.size();
    gaps.push_back(
        fmt::format("{} of {} operations hunted", hunted, hunted + hunt.operations_left_out));
  }
  if (hunt.plan.sizes != generate::Sizes{}) gaps.emplace_back("hunted at chosen lengths");
}

}  // namespace

Evidence evidence_of(const Library& library) {
  const events::Conformance official = library.conformance.value_or(events::Conformance{});
  const events::Hunt hunt = library.hunt.value_or(events::Hunt{});
  std::set<events::WorkloadId> judged = library.validated;
  for (const events::Withheld& failure : library.failures) judged.insert(failure.workload);

  Evidence evidence{count_of(official.rows, "passed") + count_of(official.rows, "failed"),
                    hunt.cases,
                    judged.size(),
                    {}};
  if (evidence.official_rows == 0) {
    evidence.gaps.emplace_back("no official tests");
  } else if (official.cut_short) {
    evidence.gaps.emplace_back("official tests cut short");
  }
  if (hunt.cases == 0) {
    evidence.gaps.emplace_back("not hunted");
  } else if (hunt.cut_short) {
    evidence.gaps.emplace_back("hunt cut short");
  } else if (!hunt.thin.empty()) {
    evidence.gaps.push_back("thin hunt of " + counted(hunt.thin.size(), "operation"));
  }
  if (hunt.cases > 0 && hunt.summary) add_narrowings(*hunt.summary, evidence.gaps);
  return evidence;
}

}  // namespace decadic::audit::report
