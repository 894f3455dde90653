#include "audit/report/regression.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "audit/report/new_failures.hpp"
#include "audit/report/table.hpp"

namespace decadic::audit::report {
namespace {

/// A time with no other beside it must move by this many thresholds, as drift may have moved it.
constexpr double drift_factor = 3;

/// +1 for a rise beyond the noise, -1 for such a fall, or 0.
int movement(double old_value, Interval old_range, double value, Interval range, double threshold) {
  if (range.low > old_range.high && value >= old_value * (1 + threshold)) return 1;
  return range.high < old_range.low && old_value >= value * (1 + threshold) ? -1 : 0;
}

class ChangeFinder {
 public:
  ChangeFinder(const Results& before, const Results& after, double threshold)
      : before_(before), after_(after), threshold_(threshold) {}

  Changes find() && {
    for (const Library& library : after_.libraries) compare_answers(library);
    std::map<std::pair<events::WorkloadId, Scope>, const Cell*> old_cells;
    for (const Cell& cell : before_.cells) old_cells[{cell.workload, cell.scope}] = &cell;
    for (const Cell& cell : after_.cells) {
      const auto old = old_cells.find({cell.workload, cell.scope});
      if (old != old_cells.end()) compare_cells(*old->second, cell);
    }
    add_warnings();
    return std::move(changes_);
  }

 private:
  /// The same subject, or else an adapter that gave the same name.
  const Library* counterpart(const std::string& subject) const {
    if (const Library* same = before_.find(subject)) return same;
    const auto named = std::ranges::find(before_.libraries, after_.label(subject), &Library::label);
    return named == before_.libraries.end() ? nullptr : &*named;
  }

  const Entry* counterpart(const Cell& old, const Entry& entry) const {
    const Library* library = counterpart(entry.subject);
    return library == nullptr ? nullptr : old.find(library->seen.subject);
  }

  void compare_answers(const Library& library) {
    const Library* old = counterpart(library.seen.subject);
    if (old == nullptr) {
      changes_.warnings.push_back(fmt::format("{} is not in the earlier run.", library.label));
      return;
    }
    add_new_failures(changes_, *old, library);
  }

  void compare_cells(const Cell& old, const Cell& cell) {
    const auto sha256 = &events::DatasetMade::sha256;
    if (!std::ranges::equal(old.datasets, cell.datasets, {}, sha256, sha256)) {
      ++other_data_;
      return;
    }
    for (const Entry& entry : cell.entries) {
      const Entry* was = counterpart(old, entry);
      if (was == nullptr || !was->timing || entry.is_left_out()) continue;
      ++changes_.cells_compared;
      if (entry.timing) {
        compare_times(old, *was->timing, cell, entry);
      } else if (!is_failure(entry.withheld->reason)) {
        changes_.failures.push_back({after_.label(entry.subject), "benchmark",
                                     fmt::format("{}, {}: {}", to_string(cell.workload),
                                                 name_of(cell.scope), entry.verdict())});
      }
    }
  }

  void compare_times(const Cell& old, const Timing& was, const Cell& cell, const Entry& entry) {
    const Timing& now = *entry.timing;
    const std::vector<int> beside = ratio_movements(old, cell, entry);
    if (beside.empty()) ++alone_;
    const double least = beside.empty() ? drift_factor * threshold_ : threshold_;
    const int moved = movement(was.median, was.interval, now.median, now.interval, least);
    if (moved == 0 || (!beside.empty() && std::ranges::count(beside, moved) == 0)) return;
    changes_.cells.push_back(
        {cell.workload, cell.scope, after_.label(entry.subject), was.median, now.median});
  }

  /// How `entry` moved against each library with which both runs paired it.
  std::vector<int> ratio_movements(const Cell& old, const Cell& cell, const Entry& entry) const {
    const Entry& baseline = cell.entries.front();
    if (counterpart(old, baseline) != &old.entries.front()) return {};
    std::vector<int> movements;
    for (const Entry& other : cell.entries) {
      const Entry* was = counterpart(old, other);
      if (was == nullptr || !was->comparison || !other.comparison) continue;
      const int moved = movement(was->comparison->ratio, was->comparison->interval,
                                 other.comparison->ratio, other.comparison->interval, threshold_);
      if (&entry == &other) movements.push_back(moved);
      if (&entry == &baseline) movements.push_back(-moved);
    }
    return movements;
  }

  void add_warnings() {
    std::vector<std::string>& warnings = changes_.warnings;
    for (const std::string& warning : before_.warnings) warnings.push_back("Before: " + warning);
    for (const std::string& warning : after_.warnings) warnings.push_back("After: " + warning);
    if (before_.machines() != after_.machines()) {
      warnings.push_back(fmt::format("The machines differ. Before: {}. After: {}.",
                                     fmt::join(before_.machines(), "; "),
                                     fmt::join(after_.machines(), "; ")));
    }
    if (other_data_ > 0) {
      warnings.push_back(fmt::format(
          "{} cells are left out, as their datasets differ; use one --seed.", other_data_));
    }
    if (alone_ > 0) {
      warnings.push_back(
          fmt::format("{} times have no other library beside them to cancel the machine's drift, "
                      "so only a change of {:g} % counts there.",
                      alone_, 100 * drift_factor * threshold_));
    }
  }

  const Results& before_;
  const Results& after_;
  double threshold_;
  Changes changes_;
  std::size_t other_data_ = 0;
  std::size_t alone_ = 0;
};

}  // namespace

bool Changes::has_regression() const {
  return !failures.empty() || std::ranges::any_of(cells, &ChangedCell::is_slower);
}

Changes find_changes(const Results& before, const Results& after, double threshold) {
  return ChangeFinder(before, after, threshold).find();
}

std::string to_text(const Changes& changes) {
  Table cells{"Times that changed beyond the noise",
              {{"subject"},
               {"workload"},
               {"scope"},
               {"ns before", true},
               {"ns after", true},
               {"ratio", true},
               {""}},
              {}};
  for (const ChangedCell& cell : changes.cells) {
    cells.rows.push_back({cell.subject, to_string(cell.workload), std::string(name_of(cell.scope)),
                          figure(cell.before), figure(cell.after), figure(cell.after / cell.before),
                          cell.is_slower() ? "slower" : "faster"});
  }
  Table failures{"New failures", {{"subject"}, {"found by"}, {"case"}}, {}};
  for (const auto& [subject, source, what] : changes.failures) {
    failures.rows.push_back({subject, source, what});
  }
  std::string text;
  for (const Table& table : {cells, failures}) {
    if (!table.rows.empty()) text += to_text(table) + '\n';
  }
  const auto slower = std::ranges::count_if(changes.cells, &ChangedCell::is_slower);
  return text + fmt::format("times compared: {}, slower: {}, faster: {}; new failures: {}\n",
                            changes.cells_compared, slower, std::ssize(changes.cells) - slower,
                            changes.failures.size());
}

}  // namespace decadic::audit::report
