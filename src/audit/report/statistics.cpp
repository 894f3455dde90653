#include "audit/report/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace decadic::audit::report {
namespace {

/// Differences of less than this share of the baseline's time are not worth a verdict.
constexpr double least_difference = 0.03;

/// Interpolates between order statistics. Needs sorted values.
double quantile(const std::vector<double>& values, double share) {
  const double place = share * static_cast<double>(values.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  const std::size_t above = std::min(below + 1, values.size() - 1);
  return std::lerp(values[below], values[above], place - std::floor(place));
}

/// The chance of exactly `heads` in `tosses` of a fair coin.
double binomial(double tosses, double heads) {
  return std::exp(std::lgamma(tosses + 1) - std::lgamma(heads + 1) -
                  std::lgamma(tosses - heads + 1) - tosses * std::numbers::ln2);
}

std::vector<double> pooled(const ByProcess& times) {
  std::vector<double> all;
  for (const std::vector<double>& some : times) all.insert(all.end(), some.begin(), some.end());
  return all;
}

Interval including(Interval interval, double value) {
  return {std::min(interval.low, value), std::max(interval.high, value)};
}

/// median(subject - baseline) / median(baseline)
double relative_difference(std::vector<double> subject, const std::vector<double>& baseline) {
  std::ranges::transform(subject, baseline, subject.begin(), std::minus{});
  return median(subject) / median(baseline);
}

Decision decide(double difference, Interval ratio) {
  if (difference <= -least_difference && ratio.high < 1) return Decision::faster;
  if (difference >= least_difference && ratio.low > 1) return Decision::slower;
  const bool close = ratio.low >= 1 - least_difference && ratio.high <= 1 + least_difference;
  return close ? Decision::equivalent : Decision::inconclusive;
}

}  // namespace

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return quantile(values, 0.5);
}

double geometric_mean(std::span<const double> values) {
  double sum = 0;
  for (const double value : values) sum += std::log(value);
  return std::exp(sum / static_cast<double>(values.size()));
}

Interval median_interval(std::vector<double> values) {
  std::ranges::sort(values);
  // Trimming k from each end misses the median when at most k values fall on one side of it.
  const auto count = static_cast<double>(values.size());
  std::size_t trimmed = 0;
  double tail = binomial(count, 0) + binomial(count, 1);
  while (2 * tail <= 0.05) tail += binomial(count, static_cast<double>(++trimmed + 1));
  return {values[trimmed], values[values.size() - 1 - trimmed]};
}

std::size_t count_outliers(std::vector<double> values) {
  std::ranges::sort(values);
  const double lower = quantile(values, 0.25);
  const double upper = quantile(values, 0.75);
  const double reach = 3 * (upper - lower);
  return std::ranges::count_if(
      values, [&](double value) { return value < lower - reach || value > upper + reach; });
}

Timing summarize(const ByProcess& times, const std::vector<std::vector<double>>& by_dataset) {
  const std::vector<double> all = pooled(times);
  std::vector<double> medians(times.size());
  std::ranges::transform(times, medians.begin(), median);
  Timing timing;
  timing.median = median(all);
  timing.interval = including(median_interval(medians), timing.median);
  timing.samples = all.size();
  timing.processes = times.size();
  for (const std::vector<double>& dataset : by_dataset) {
    timing.by_dataset.push_back(median(dataset));
    timing.outliers += count_outliers(dataset);
  }
  return timing;
}

Comparison compare(const ByProcess& subject, const ByProcess& baseline) {
  // Pairs from one process share its memory layout, so only processes are independent.
  std::vector<double> ratios;
  for (std::size_t process = 0; process < subject.size(); ++process) {
    ratios.push_back(1 + relative_difference(subject[process], baseline[process]));
  }
  const double difference = relative_difference(pooled(subject), pooled(baseline));
  const double ratio = median(pooled(subject)) / median(pooled(baseline));
  const Interval interval = including(including(median_interval(ratios), ratio), 1 + difference);
  return {ratio, 100 * difference, interval, decide(difference, interval)};
}

Comparison reversed(const Comparison& comparison) {
  const auto& [ratio, delta, interval, decision] = comparison;
  const Decision opposite = decision == Decision::faster   ? Decision::slower
                            : decision == Decision::slower ? Decision::faster
                                                           : decision;
  return {1 / ratio, -delta / ratio, {1 / interval.high, 1 / interval.low}, opposite};
}

}  // namespace decadic::audit::report
