#include "audit/campaign/priority.hpp"

#include <algorithm>
#include <tuple>

namespace decadic::audit::campaign {
namespace {

using bench::Suite;
using bench::Workload;

constexpr std::array common_operations{Operation::divide, Operation::add, Operation::multiply,
                                       Operation::apply, Operation::to_sci};
constexpr std::array<std::int64_t, 3> common_sizes{16, 34, 1'024};
/// Past this size a peer's single pass can take seconds.
constexpr std::int64_t most_quick_digits = 20'000;

/// The longest columns on which a pass takes only milliseconds.
constexpr std::int64_t telling_rows = 100'000;

/// The place among the common operations; any other comes after them.
std::ptrdiff_t rank_of(Operation operation) {
  const auto* common = std::ranges::find(common_operations, operation);
  const std::ptrdiff_t rank = common - common_operations.begin();
  return common != common_operations.end() ? rank : rank + static_cast<std::ptrdiff_t>(operation);
}

bool is_common_size(std::int64_t digits) { return std::ranges::count(common_sizes, digits) > 0; }

Tier tier_of(const Workload& workload) {
  const auto& [suite, series, digits, rows] = workload;
  if (rows > 0) return rows == telling_rows ? Tier::columns : Tier::huge;
  const bool first_input =
      &*std::ranges::find(suite->series, series->operation, &bench::Series::operation) == series;
  const bool common = std::ranges::count(common_operations, series->operation) > 0 && first_input;
  const bool common_size = is_common_size(digits);
  if (digits > most_quick_digits) return Tier::huge;
  if (suite == &bench::rounded_suite()) {
    if (common && common_size) return Tier::essential;
    return common || (first_input && digits == 34) ? Tier::broad : Tier::deep;
  }
  if (suite == &bench::functions_suite()) {
    if (digits == 34 || digits == 300) return Tier::broad;
    return digits <= 1'000 ? Tier::deep : Tier::huge;
  }
  if (common && common_size) return Tier::everyday;
  if (suite == &bench::everyday_suite())
    return first_input && digits == 16 ? Tier::broad : Tier::deep;
  return digits == 1 || common_size || digits == most_quick_digits ? Tier::broad : Tier::exact;
}

}  // namespace

std::vector<Planned> by_priority(std::span<const bench::Contender> contenders) {
  std::vector<Planned> plan;
  const auto add = [&plan](const std::vector<Workload>& workloads) {
    for (const Workload& workload : workloads) plan.push_back({workload, tier_of(workload)});
  };
  for (const Suite* suite : bench::all_suites()) add(select(*suite));
  // The one common size that `exact` lacks, for the libraries that never round.
  add(select(bench::exact_suite(), common_operations, {34}));
  std::erase_if(plan, [&](const Planned& planned) {
    return !any_can_time(contenders, *planned.workload.suite);
  });
  // A JIT compiles anew for each operation, so the first tiers keep an operation's workloads
  // together. The broad one takes the common sizes first, lest a short run's means rest on one
  // operation. The later ones go by size. Columns keep their suite's order.
  std::ranges::stable_sort(plan, {}, [](const Planned& planned) {
    const auto& [workload, tier] = planned;
    return std::tuple{tier, tier > Tier::broad ? workload.id().size() : 0,
                      tier == Tier::broad && !is_common_size(workload.digits),
                      workload.rows > 0 ? 0 : rank_of(workload.series->operation)};
  });
  return plan;
}

}  // namespace decadic::audit::campaign
