#include "audit/report/pace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

#include "audit/report/names.hpp"

namespace decadic::audit::report {
namespace {

/// Narrows `cells` to those that satisfy `wanted`, unless none does.
template <class Predicate>
void prefer(std::vector<const Cell*>& cells, Predicate wanted) {
  if (std::ranges::none_of(cells, wanted)) return;
  std::erase_if(cells, [&](const Cell* cell) { return !wanted(cell); });
}

std::vector<const Cell*> cells_of_length(const Results& results, Length length) {
  std::vector<const Cell*> cells = headline_cells(results);
  std::erase_if(cells, [length](const Cell* cell) {
    return (cell->workload.digits <= short_digits) != (length == Length::short_operands);
  });
  return cells;
}

std::vector<const Cell*> all_cells(const Results& results) {
  std::vector<const Cell*> cells;
  cells.reserve(results.cells.size());
  for (const Cell& cell : results.cells) cells.push_back(&cell);
  return cells;
}

/// The subjects that did not decline every workload on columns, or every other one.
std::set<std::string_view> rivals_in(const Results& results, bool of_columns) {
  std::set<std::string_view> rivals;
  for (const Cell& cell : results.cells) {
    if ((cell.workload.rows > 0) != of_columns) continue;
    for (const Entry& entry : cell.entries) {
      const bool declined = entry.withheld && entry.withheld->reason == events::Reason::unsupported;
      if (!declined) rivals.insert(entry.subject);
    }
  }
  return rivals;
}

std::vector<const Cell*> contested_among(std::vector<const Cell*> cells, const Results& results) {
  const std::array rivals{rivals_in(results, false), rivals_in(results, true)};
  std::erase_if(cells, [&](const Cell* cell) {
    const auto is_left_out = [cell](std::string_view rival) {
      const Entry* entry = cell->find(rival);
      return entry == nullptr || entry->is_left_out();
    };
    return ranking(*cell).size() < 2 ||
           std::ranges::any_of(rivals[cell->workload.rows > 0 ? 1 : 0], is_left_out);
  });
  return cells;
}

}  // namespace

std::vector<const Cell*> headline_cells(const Results& results) {
  std::vector<const Cell*> cells = all_cells(results);
  prefer(cells, [](const Cell* cell) { return cell->scope == Scope::arithmetic_only; });
  // The others hold copies and functions, whose huge ratios would swamp a mean.
  prefer(cells, [](const Cell* cell) {
    return cell->workload.suite == "rounded" || cell->workload.suite == "everyday";
  });
  return cells;
}

std::optional<Pace> pace_of(const Results& results, const Library& library, Length length) {
  std::vector<double> ratios;
  for (const Cell* cell : cells_of_length(results, length)) {
    const Entry* own = cell->find(library.seen.subject);
    const Entry* first = cell->find(results.libraries.front().seen.subject);
    if (own == nullptr || first == nullptr || own->contradicted || first->contradicted) continue;
    if (own == first && own->timing) ratios.push_back(1);
    if (const auto comparison = cell->compare(*own, *first)) ratios.push_back(comparison->ratio);
  }
  if (ratios.empty()) return std::nullopt;
  return Pace{geometric_mean(ratios), ratios.size()};
}

std::string why_no_pace(const Results& results, const Library& library, Length length) {
  std::set<events::Reason> reasons;
  bool is_contradicted = false;
  for (const Cell* cell : cells_of_length(results, length)) {
    const Entry* own = cell->find(library.seen.subject);
    if (own == nullptr) continue;
    if (own->timing && !own->contradicted) {
      return "no time of " + title_of(results.libraries.front()) + " to compare";
    }
    is_contradicted |= own->contradicted;
    if (own->withheld) reasons.insert(own->withheld->reason);
  }
  if (is_contradicted) return "its times contradict each other";
  if (reasons == std::set{events::Reason::unsupported} &&
      !rivals_in(results, false).contains(library.seen.subject) &&
      rivals_in(results, true).contains(library.seen.subject) &&
      headline_cells(results).front()->workload.rows == 0) {
    return "timed on columns";
  }
  std::vector<std::string_view> words;
  std::ranges::transform(reasons, std::back_inserter(words), words_of);
  return words.empty() ? "no such workload ran" : fmt::format("{}", fmt::join(words, ", "));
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
  if (ranked.size() < 2 || ranked[0]->contradicted || ranked[1]->contradicted) return false;
  const std::optional<Comparison> lead = cell.compare(*ranked[0], *ranked[1]);
  return lead && lead->decision == Decision::faster;
}

std::vector<const Cell*> contested_cells(const Results& results) {
  return contested_among(headline_cells(results), results);
}

std::vector<const Cell*> showcase(const Results& results, Operands operands) {
  const bool of_columns = operands == Operands::columns;
  std::vector<const Cell*> cells = of_columns ? all_cells(results) : headline_cells(results);
  std::erase_if(cells, [&](const Cell* cell) { return (cell->workload.rows > 0) != of_columns; });
  cells = contested_among(cells, results);
  std::erase_if(cells, [](const Cell* cell) {
    const std::vector<const Entry*> ranked = ranking(*cell);
    return ranked[0]->contradicted || ranked[1]->contradicted;
  });
  if (cells.empty()) return {};
  const auto distance = [&](const Cell* cell) {
    return std::abs(cell->workload.size() - (of_columns ? 100'000 : 34));
  };
  const std::int64_t size = std::ranges::min(cells, {}, distance)->workload.size();
  constexpr std::size_t most = 6;
  std::vector<const Cell*> chosen;
  for (const Cell* cell : cells) {
    const auto same_operation = [cell](const Cell* other) {
      return other->workload.operation == cell->workload.operation;
    };
    if (cell->workload.size() != size || std::ranges::any_of(chosen, same_operation)) continue;
    if (chosen.size() < most) chosen.push_back(cell);
  }
  return chosen;
}

std::string showcase_title(const Cell& cell) {
  const events::WorkloadId& id = cell.workload;
  return id.rows > 0 ? fmt::format("{}, {}", id.operation, id.input) : id.operation;
}

}  // namespace decadic::audit::report
