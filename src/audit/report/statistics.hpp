#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace decadic::audit::report {

/// Times for one operation, in the order taken, for each process of one subject.
using ByProcess = std::vector<std::vector<double>>;

struct Interval {
  double low = 0;
  double high = 0;
};

/// Needs at least one value, as do the functions below.
double median(std::vector<double> values);

double geometric_mean(std::span<const double> values);

/// The narrowest pair of order statistics, equally far from each end, that holds the population's
/// median with at least 95 % confidence whatever its distribution. Under six values none does, and
/// the result is their range.
Interval median_interval(std::vector<double> values);

/// How many values lie over three interquartile ranges outside the quartiles.
std::size_t count_outliers(std::vector<double> values);

struct Timing {
  double median = 0;
  Interval interval;  ///< Over the processes' medians.
  std::size_t samples = 0;
  std::size_t processes = 0;
  std::size_t outliers = 0;  ///< Counted within each dataset; none is removed.
  std::vector<double> by_dataset;
};

/// `by_dataset` holds the same times as `times`, grouped by dataset.
Timing summarize(const ByProcess& times, const std::vector<std::vector<double>>& by_dataset);

enum class Decision : std::uint8_t { faster, slower, equivalent, inconclusive };

inline constexpr std::array<std::string_view, 4> decision_names{"faster", "slower", "equivalent",
                                                                "inconclusive"};

constexpr std::string_view name_of(Decision decision) {
  return decision_names[static_cast<std::size_t>(decision)];
}

struct Comparison {
  double ratio = 0;   ///< median(subject) / median(baseline)
  double delta = 0;   ///< 100 * median(subject - baseline) / median(baseline)
  Interval interval;  ///< Of the ratio, and of 1 + delta / 100.
  Decision decision = Decision::inconclusive;
};

/// Needs two sets of the same shape, whose times at one place were taken in one block.
Comparison compare(const ByProcess& subject, const ByProcess& baseline);

/// The same comparison, told from the baseline's side.
Comparison reversed(const Comparison& comparison);

}  // namespace decadic::audit::report
