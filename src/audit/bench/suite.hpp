#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "audit/events/event.hpp"
#include "audit/generate/random.hpp"
#include "audit/model/case.hpp"

namespace decadic::audit::bench {

inline constexpr std::size_t datasets_per_workload = 3;

/// What a series draws one case from.
struct Draw {
  Random& random;
  std::int64_t digits;
  std::size_t dataset;

  /// A number's text with the given coefficient.
  static std::string text(std::string coefficient, std::int64_t exponent, bool negative = false);
  /// With `length` uniform digits.
  std::string positive(std::int64_t length, std::int64_t exponent) const;
  std::string either_sign(std::int64_t length, std::int64_t exponent) const;
  std::string either_sign(std::string coefficient, std::int64_t exponent) const;
};

struct Fixture {
  std::array<std::string, 3> operands;
  /// The same throughout a dataset; 0 stands for the operands' length.
  std::int64_t precision = 0;
};

/// What a series of whole columns fixes, as its size is a count of rows.
struct ColumnSeries {
  std::vector<std::string> types;
  std::int64_t digits;  ///< Of the longest operand.
  Rounding rounding;
};

/// One operation on one class of input, at any size.
struct Series {
  Operation operation;
  std::string input;
  std::function<Fixture(const Draw&)> draw;
  std::optional<ColumnSeries> columns{};
};

struct Suite {
  std::string_view name;
  std::vector<Series> series;
  std::vector<std::int64_t> sizes;
  Context (*context)(std::int64_t precision);
  bool only_own_sizes = false;
  bool exact_results = false;  ///< A dataset in which a result is rounded is refused.
  bool alike_datasets = true;  ///< Whether all of a workload's are drawn by one rule.
  std::int64_t cases = 1000;   ///< In a dataset of small operands: too many for branch prediction.
  int cost_exponent = 1;       ///< Past 38 digits a dataset shrinks as digits to this power.

  bool is_of_columns() const { return series.front().columns.has_value(); }
  /// Whether the subject's adapter can time such work at all.
  bool suits(const Description& subject) const {
    return is_of_columns() ? subject.has_columns : !subject.scopes.empty();
  }
};

const Suite& exact_suite();
const Suite& rounded_suite();
const Suite& functions_suite();
const Suite& everyday_suite();
const Suite& columns_suite();

/// In the order in which they are searched for an operation.
std::array<const Suite*, 5> all_suites();

struct Workload {
  const Suite* suite;
  const Series* series;
  std::int64_t digits;
  std::int64_t rows = 0;  ///< Of whole columns; 0 for single numbers.

  events::WorkloadId id() const;
  /// Those to time if `wanted` are asked for. Columns have the first scope and no other.
  std::span<const Scope> scopes(std::span<const Scope> wanted) const {
    return rows > 0 ? std::span<const Scope>(every_scope).first(1) : wanted;
  }
};

/// The name of an operation in a benchmark: `parse` and `print` for the conversions.
std::string_view bench_name(Operation operation);

/// The workloads of `suite`, each series in rising size. An empty list selects all operations, or
/// the suite's own sizes, which are digits or rows.
std::vector<Workload> select(const Suite& suite, std::span<const Operation> chosen = {},
                             std::vector<std::int64_t> sizes = {});

}  // namespace decadic::audit::bench
