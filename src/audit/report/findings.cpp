#include "audit/report/findings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "audit/model/names.hpp"
#include "audit/model/verdict.hpp"
#include "audit/report/table.hpp"

namespace decadic::audit::report {
namespace {

bool is_wrong_value(const Finding& finding) {
  const auto kind = find_name<FailureKind>(failure_kind_names, finding.fault.kind);
  return kind == FailureKind::wrong_value || kind == FailureKind::depends_on_state;
}

void add_benchmark_findings(const Library& library, std::vector<Finding>& findings) {
  const auto earlier = std::ssize(findings);
  for (const events::Withheld& failure : library.failures) {
    for (const events::Fault& fault : failure.faults) {
      const auto alike = std::find_if(findings.begin() + earlier, findings.end(),
                                      [&](auto& known) { return are_alike(known.fault, fault); });
      if (alike == findings.end()) {
        findings.push_back({"benchmark", fault});
      } else {
        ++alike->fault.count;
      }
    }
  }
}

}  // namespace

bool is_hang(const events::Fault& fault) {
  return find_name<FailureKind>(failure_kind_names, fault.kind) == FailureKind::timed_out;
}

bool are_alike(const events::Fault& a, const events::Fault& b) {
  return a.operation == b.operation && a.kind == b.kind;
}

std::vector<Finding> findings_of(const Library& library) {
  std::vector<Finding> findings;
  const auto add = [&findings](const char* source, const auto& stage) {
    if (!stage) return;
    for (const events::Fault& fault : stage->faults) findings.push_back({source, fault});
  };
  add("hunt", library.hunt);
  add("official tests", library.conformance);
  add_benchmark_findings(library, findings);
  std::ranges::stable_sort(findings, std::greater{}, [](const Finding& finding) {
    return std::pair{is_wrong_value(finding), finding.fault.count};
  });
  return findings;
}

Standing standing_of(const Results& results, const Library& library) {
  if (std::ranges::any_of(findings_of(library), is_wrong_value)) return Standing::wrong_values;
  if (library.has_faults()) return Standing::other_faults;
  const auto validated = [&](const Cell& cell) {
    const Entry* entry = cell.find(library.seen.subject);
    return entry != nullptr && entry->timing;
  };
  const bool tested = (library.conformance && count_of(library.conformance->rows, "passed") > 0) ||
                      (library.hunt && library.hunt->cases > 0) ||
                      std::ranges::any_of(results.cells, validated);
  return tested ? Standing::no_fault : Standing::untested;
}

std::string failure_counts(const Library& library) {
  events::Counts counts;
  for (const Finding& finding : findings_of(library)) {
    counts[finding.fault.kind] += finding.fault.count;
  }
  std::vector<std::string> parts;
  for (const std::string_view kind : failure_kind_names) {
    const std::uint64_t count = count_of(counts, std::string(kind));
    if (count > 0) parts.push_back(fmt::format("{}: {}", kind, grouped(count)));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string fault_digest(const Library& library) {
  constexpr std::size_t named = 2;
  const std::vector<Finding> findings = findings_of(library);
  const bool wrong = std::ranges::any_of(findings, is_wrong_value);
  std::vector<std::string> names;
  for (const Finding& finding : findings) {
    const std::string& name = wrong ? finding.fault.operation : finding.fault.kind;
    if (is_wrong_value(finding) == wrong && std::ranges::count(names, name) == 0)
      names.push_back(name);
  }
  const std::string rest =
      names.size() > named ? fmt::format(" and {} more", names.size() - named) : "";
  names.resize(std::min(names.size(), named));
  return fmt::format("{}{}{}", wrong ? "in " : "", fmt::join(names, ", "), rest);
}

std::uint64_t count_of(const events::Counts& counts, const std::string& name) {
  return counts.contains(name) ? counts.at(name) : 0;
}

}  // namespace decadic::audit::report
