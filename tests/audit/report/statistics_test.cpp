#include "audit/report/statistics.hpp"

#include <gtest/gtest.h>

#include <numeric>

namespace decadic::audit::report {
namespace {

/// Processes of one sample each.
ByProcess singles(const std::vector<double>& times) {
  ByProcess processes;
  for (const double time : times) processes.push_back({time});
  return processes;
}

Decision against_a_hundred(const std::vector<double>& times) {
  return compare(singles(times), singles(std::vector<double>(times.size(), 100))).decision;
}

TEST(Statistics, MedianAndGeometricMean) {
  EXPECT_EQ(median({9, 1, 4}), 4);
  EXPECT_EQ(median({9, 1, 4, 2}), 3);
  EXPECT_DOUBLE_EQ(geometric_mean(std::vector<double>{2, 4, 27}), 6);
}

// The greatest k for which 2 * (C(n, 0) + ... + C(n, k - 1)) / 2^n <= 0.05, in exact integers.
TEST(Statistics, IntervalsMatchTheSignTest) {
  for (const auto& [count, rank] : std::vector<std::pair<int, int>>{
           {6, 1}, {8, 1}, {9, 2}, {10, 2}, {12, 3}, {17, 5}, {20, 6}, {60, 22}, {100, 40}}) {
    std::vector<double> values(count);
    std::iota(values.rbegin(), values.rend(), 1);
    const Interval interval = median_interval(values);
    EXPECT_EQ(interval.low, rank) << count;
    EXPECT_EQ(interval.high, count + 1 - rank) << count;
  }
}

// Baseline median 100, subject median 112. The differences, sorted, are
// 8 9 10 10 12 12 12 13 16 20 22 300, with median 12. By process, median difference over median
// baseline: 10/100, 11/100, 12/100, 21/200, 10/80, 158/100.
TEST(Statistics, AWorkedComparison) {
  const ByProcess baseline{{100, 100}, {90, 110}, {100, 100}, {200, 200}, {80, 80}, {100, 100}};
  const ByProcess subject{{110, 110}, {99, 123}, {112, 112}, {220, 222}, {88, 92}, {116, 400}};
  const Comparison result = compare(subject, baseline);
  EXPECT_DOUBLE_EQ(result.ratio, 1.12);
  EXPECT_DOUBLE_EQ(result.delta, 12);
  EXPECT_DOUBLE_EQ(result.interval.low, 1.10);
  EXPECT_DOUBLE_EQ(result.interval.high, 2.58);
  EXPECT_EQ(result.decision, Decision::slower);
}

TEST(Statistics, Decisions) {
  EXPECT_EQ(against_a_hundred({96, 95, 96, 99, 96, 90}), Decision::faster);
  EXPECT_EQ(against_a_hundred({104, 104, 104, 104, 104, 101}), Decision::slower);
  EXPECT_EQ(against_a_hundred({102, 102, 101, 102, 102, 102}), Decision::equivalent);
  EXPECT_EQ(against_a_hundred({102, 102, 101, 102, 102, 104}), Decision::inconclusive);
  EXPECT_EQ(against_a_hundred({110, 110, 110, 110, 110, 99}), Decision::inconclusive);
}

TEST(Statistics, ManyPairsFromFewProcessesProveNothing) {
  const ByProcess baseline(6, std::vector<double>(50, 100));
  ByProcess subject(6, std::vector<double>(50, 108));
  subject[0].assign(50, 97);
  EXPECT_EQ(compare(subject, baseline).decision, Decision::inconclusive);
}

// The quartiles of 10 to 17 and 90 are 12 and 16, so the fences are 0 and 28.
TEST(Statistics, OutliersAreCountedAndKept) {
  const std::vector<double> times{10, 11, 12, 13, 14, 15, 16, 17, 90};
  const Timing timing = summarize(singles(times), {times});
  EXPECT_EQ(timing.outliers, 1);
  EXPECT_EQ(timing.samples, 9);
  EXPECT_EQ(timing.median, 14);
  EXPECT_EQ(count_outliers({10, 11, 12, 13, 14, 15, 16, 17, 28}), 0);
}

}  // namespace
}  // namespace decadic::audit::report
