#include "audit/report/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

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
      const auto alike = std::find_if(findings.begin() + earlier, findings.end(), [&](auto& known) {
        return known.fault.operation == fault.operation && known.fault.kind == fault.kind;
      });
      if (alike == findings.end()) {
        findings.push_back({"benchmark", fault});
      } else {
        ++alike->fault.count;
      }
    }
  }
}

/// Narrows `cells` to those that satisfy `wanted`, unless none does.
template <class Predicate>
void prefer(std::vector<const Cell*>& cells, Predicate wanted) {
  if (std::ranges::none_of(cells, wanted)) return;
  std::erase_if(cells, [&](const Cell* cell) { return !wanted(cell); });
}

}  // namespace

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

std::vector<const Cell*> headline_cells(const Results& results) {
  std::vector<const Cell*> cells;
  cells.reserve(results.cells.size());
  for (const Cell& cell : results.cells) cells.push_back(&cell);
  prefer(cells, [](const Cell* cell) { return cell->scope == Scope::arithmetic_only; });
  // The others hold copies and functions, whose huge ratios would swamp a mean.
  prefer(cells, [](const Cell* cell) {
    return cell->workload.suite == "rounded" || cell->workload.suite == "everyday";
  });
  return cells;
}

std::optional<Pace> pace_of(const Results& results, const Library& library, Length length) {
  std::vector<double> ratios;
  for (const Cell* cell : headline_cells(results)) {
    if ((cell->workload.digits <= short_digits) != (length == Length::short_operands)) continue;
    const Entry* own = cell->find(library.seen.subject);
    const Entry* first = cell->find(results.libraries.front().seen.subject);
    if (own == nullptr || first == nullptr || !own->timing || !first->timing) continue;
    ratios.push_back(own->timing->median / first->timing->median);
  }
  if (ratios.empty()) return std::nullopt;
  return Pace{geometric_mean(ratios), ratios.size()};
}

std::vector<const Entry*> ranking(const Cell& cell) {
  std::vector<const Entry*> ranked;
  for (const Entry& entry : cell.entries) {
    if (entry.timing) ranked.push_back(&entry);
  }
  std::ranges::stable_sort(ranked, {}, [](const Entry* entry) { return entry->timing->median; });
  return ranked;
}

bool has_clear_winner(const Cell& cell, const std::vector<const Entry*>& ranked) {
  if (ranked.size() < 2) return false;
  const Entry& first = *ranked[0];
  const Entry& second = *ranked[1];
  if (&first == &cell.entries.front()) return second.comparison->decision == Decision::slower;
  if (&second == &cell.entries.front()) return first.comparison->decision == Decision::faster;
  return first.timing->interval.high < second.timing->interval.low;
}

std::vector<const Cell*> showcase(const Results& results) {
  std::vector<const Cell*> cells = headline_cells(results);
  std::erase_if(cells, [](const Cell* cell) { return ranking(*cell).size() < 2; });
  if (cells.empty()) return {};
  const auto distance = [](const Cell* cell) { return std::abs(cell->workload.digits - 34); };
  const std::int64_t digits = std::ranges::min(cells, {}, distance)->workload.digits;
  constexpr std::size_t most = 6;
  std::vector<const Cell*> chosen;
  for (const Cell* cell : cells) {
    const auto same_operation = [cell](const Cell* other) {
      return other->workload.operation == cell->workload.operation;
    };
    if (cell->workload.digits != digits || std::ranges::any_of(chosen, same_operation)) continue;
    if (chosen.size() < most) chosen.push_back(cell);
  }
  return chosen;
}

}  // namespace decadic::audit::report
