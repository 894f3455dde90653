#include "audit/report/findings.hpp"

#include <algorithm>
#include <set>

#include "audit/events/fault.hpp"

namespace decadic::audit::report {
namespace {

void add_benchmark_findings(const Library& library, std::vector<Finding>& findings) {
  const auto earlier = std::ssize(findings);
  for (const events::Withheld& failure : library.failures) {
    for (const events::Fault& fault : failure.faults) {
      const auto alike = std::find_if(findings.begin() + earlier, findings.end(),
                                      [&](auto& known) { return are_alike(known.fault, fault); });
      if (alike == findings.end()) {
        findings.push_back({benchmark_source, fault});
      } else {
        events::Fault& kept = alike->fault;
        const events::Fault first = kept;
        if (fault.question.size() < first.question.size()) kept = fault;
        kept.count = first.count + fault.count;
        kept.dectest = first.dectest;  // Later failures in an operation are stored without one.
      }
    }
  }
}

std::vector<Finding> findings_by_stage(const Library& library) {
  std::vector<Finding> findings;
  const auto add = [&findings](const char* source, const auto& stage) {
    if (!stage) return;
    for (const events::Fault& fault : stage->faults) findings.push_back({source, fault});
  };
  add("hunt", library.hunt);
  add("official tests", library.conformance);
  add_benchmark_findings(library, findings);
  return findings;
}

std::set<Harm> harms_of(const Library& library) {
  std::set<Harm> harms;
  for (const Finding& finding : findings_by_stage(library)) harms.insert(finding.fault.cause.harm);
  // A timed loop can fail with no one case to blame.
  for (const events::Withheld& failure : library.failures) {
    if (!failure.faults.empty()) continue;
    harms.insert(failure.reason == events::Reason::crashed ? Harm::crash : Harm::wrong_value);
  }
  return harms;
}

}  // namespace

std::vector<RankedFindings> causes_of(const Library& library) {
  const std::vector<Finding> findings = findings_by_stage(library);
  std::vector<events::Fault> faults;
  std::ranges::transform(findings, std::back_inserter(faults), &Finding::fault);
  std::vector<RankedFindings> causes;
  for (const RankedCause& ranked : events::rank(faults)) {
    causes.push_back({ranked, {}});
    for (const std::size_t member : ranked.members)
      causes.back().findings.push_back(findings[member]);
  }
  return causes;
}

std::vector<Finding> findings_of(const Library& library) {
  std::vector<Finding> findings;
  for (const RankedFindings& cause : causes_of(library)) {
    findings.insert(findings.end(), cause.findings.begin(), cause.findings.end());
  }
  return findings;
}

bool are_alike(const events::Fault& a, const events::Fault& b) {
  return a.operation == b.operation && a.cause == b.cause;
}

std::optional<Harm> worst_harm(const Library& library) {
  const std::set<Harm> harms = harms_of(library);
  return harms.empty() ? std::nullopt : std::optional(*harms.begin());
}

Standing standing_of(const Results& results, const Library& library) {
  const std::set<Harm> harms = harms_of(library);
  if (harms.contains(Harm::wrong_value) || harms.contains(Harm::extreme_value)) {
    return Standing::wrong_values;
  }
  if (!harms.empty()) return Standing::other_faults;
  const auto validated = [&](const Cell& cell) {
    const Entry* entry = cell.find(library.seen.subject);
    return entry != nullptr && entry->timing;
  };
  const bool tested = (library.conformance && count_of(library.conformance->rows, "passed") > 0) ||
                      (library.hunt && library.hunt->cases > 0) ||
                      std::ranges::any_of(results.cells, validated);
  return tested ? Standing::no_fault : Standing::untested;
}

Risk risk_of(const Results& results, const Library& library) {
  const std::optional<Harm> harm = worst_harm(library);
  return harm ? risk_of(*harm) : Risk{name_of(standing_of(results, library)), ""};
}

std::uint64_t count_of(const events::Counts& counts, const std::string& name) {
  return counts.contains(name) ? counts.at(name) : 0;
}

}  // namespace decadic::audit::report
