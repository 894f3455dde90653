#include "audit/bench/suite.hpp"

#include <algorithm>
#include <utility>

#include "audit/model/number.hpp"

namespace decadic::audit::bench {

std::string Draw::text(std::string coefficient, std::int64_t exponent, bool negative) {
  return to_string(
      Number{.negative = negative, .digits = std::move(coefficient), .exponent = exponent});
}

std::string Draw::positive(std::int64_t length, std::int64_t exponent) const {
  return text(random.digits(length), exponent);
}

std::string Draw::either_sign(std::int64_t length, std::int64_t exponent) const {
  return either_sign(random.digits(length), exponent);
}

std::string Draw::either_sign(std::string coefficient, std::int64_t exponent) const {
  return text(std::move(coefficient), exponent, random.one_in(2));
}

std::array<const Suite*, 5> all_suites() {
  return {&rounded_suite(), &functions_suite(), &exact_suite(), &everyday_suite(),
          &columns_suite()};
}

events::WorkloadId Workload::id() const {
  return {std::string(suite->name), std::string(bench_name(series->operation)), series->input,
          digits, rows};
}

std::string_view bench_name(Operation operation) {
  const OperationInfo& entry = info(operation);
  return entry.domain == Domain::conversion && !entry.alias.empty() ? entry.alias : entry.name;
}

std::vector<Workload> select(const Suite& suite, std::span<const Operation> chosen,
                             std::vector<std::int64_t> sizes) {
  if (sizes.empty()) sizes = suite.sizes;
  std::ranges::sort(sizes);
  sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
  std::vector<Workload> workloads;
  for (const Series& series : suite.series) {
    if (!chosen.empty() && std::ranges::count(chosen, series.operation) == 0) continue;
    for (const std::int64_t size : sizes) {
      if (suite.only_own_sizes && std::ranges::count(suite.sizes, size) == 0) continue;
      workloads.push_back(series.columns ? Workload{&suite, &series, series.columns->digits, size}
                                         : Workload{&suite, &series, size});
    }
  }
  return workloads;
}

}  // namespace decadic::audit::bench
