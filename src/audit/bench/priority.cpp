#include "audit/bench/priority.hpp"

#include <algorithm>
#include <utility>

namespace decadic::audit::bench {
namespace {

constexpr std::array common_operations{Operation::divide,   Operation::add,   Operation::multiply,
                                       Operation::quantize, Operation::apply, Operation::to_sci};

/// The place among the common operations; any other comes after them.
std::ptrdiff_t rank_of(Operation operation) {
  const auto* common = std::ranges::find(common_operations, operation);
  const std::ptrdiff_t rank = common - common_operations.begin();
  return common != common_operations.end() ? rank : rank + static_cast<std::ptrdiff_t>(operation);
}

int tier_of(const Workload& workload) {
  const auto& [suite, series, digits] = workload;
  const auto among = [size = digits](std::initializer_list<std::int64_t> sizes) {
    return std::ranges::count(sizes, size) > 0;
  };
  const bool first_input =
      &*std::ranges::find(suite->series, series->operation, &Series::operation) == series;
  const bool common = std::ranges::count(common_operations, series->operation) > 0 && first_input;
  const bool rounded = suite == &rounded_suite();
  if (common && rounded && among({34, 1'024})) return 0;
  if (common && rounded && among({4, 16, 100, 20'000})) return 1;
  if (common && suite == &everyday_suite() && digits == 16) return 1;
  if (common && suite == &exact_suite() && among({16, 1'024})) return 2;
  if (first_input && suite != &exact_suite() && digits == 34) return 2;
  if (suite != &exact_suite() && among({16, 34, 300, 1'024})) return 3;
  return digits * workload.suite->cost_exponent <= 4'096 ? 4 : 5;
}

}  // namespace

std::vector<Workload> by_priority() {
  std::vector<Workload> plan;
  for (const Suite* suite : all_suites())
    std::ranges::copy(select(*suite), std::back_inserter(plan));
  // One operation's workloads stay together, since a change of operation restarts the processes.
  std::ranges::stable_sort(plan, {}, [](const Workload& workload) {
    return std::pair{tier_of(workload), rank_of(workload.series->operation)};
  });
  return plan;
}

}  // namespace decadic::audit::bench
