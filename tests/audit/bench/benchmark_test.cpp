#include "audit/bench/benchmark.hpp"

#include <gmock/gmock.h>

#include "audit/bench/fake_library.hpp"
#include "audit/report/collector.hpp"

namespace decadic::audit::bench {
namespace {

using testing::ElementsAre;

/// The rounded suite's two additions, with few cases.
const Suite& tiny_suite() {
  static const Suite suite = [] {
    Suite tiny = rounded_suite();
    tiny.series.resize(2);
    tiny.cases = 2;
    return tiny;
  }();
  return suite;
}

class BenchmarkTest : public testing::Test {
 protected:
  report::Results measure(const std::vector<std::int64_t>& sizes, std::size_t series = 1) {
    report::Collector collector;
    setup_.emit = [&](const events::Event& event) { collector.add(event); };
    std::vector<Contender> contenders;
    contenders.push_back(base_.enter_as("base"));
    contenders.push_back(other_.enter_as("other"));
    collector.add(events::RunStarted{});
    for (const Contender& contender : contenders) collector.add(contender.sighting());
    Benchmark benchmark(contenders, setup_);
    for (std::size_t index = 0; index < series; ++index) {
      for (const Workload& workload : select(*suite_, {}, sizes)) {
        if (workload.series == &suite_->series[index]) benchmark.measure(workload, scopes_);
      }
    }
    return collector.results();
  }

  void use_columns() {
    static const Suite few_cases = [] {
      Suite suite = columns_suite();
      suite.cases = 3;
      return suite;
    }();
    suite_ = &few_cases;
    base_.description.has_columns = other_.description.has_columns = true;
  }

  std::vector<std::string> verdicts(const std::vector<std::int64_t>& sizes,
                                    std::size_t series = 1) {
    std::vector<std::string> words;
    for (const report::Cell& cell : measure(sizes, series).cells) {
      words.emplace_back(cell.entries[1].verdict());
    }
    return words;
  }

  /// Of 100 cells on a machine that drifts by 30 %, stalls one batch in twenty, jitters by 2 % and
  /// biases each process by up to 3 %, how many get a verdict?
  std::map<std::string, int> on_a_noisy_machine(double slowdown) {
    Random random{7};
    int batch = 0;
    const auto noisy = [&](double cost, std::uint64_t library) {
      return [&, cost, library](int process, double) {
        const double drift = 1 + 0.15 * std::sin(++batch / 40.0);
        const double stall = random.one_in(20) ? 6 : 1;
        const double jitter = 1 + static_cast<double>(random.between(-20, 20)) / 1000;
        const auto bias = Random{library, static_cast<std::uint64_t>(process)}.between(-30, 30);
        return cost * drift * stall * jitter * (1 + static_cast<double>(bias) / 1000);
      };
    };
    base_.cost = noisy(100, 1);
    other_.cost = noisy(100 * slowdown, 2);
    std::map<std::string, int> counts;
    for (int cell = 0; cell < 100; ++cell) ++counts[verdicts({9}).front()];
    return counts;
  }

  const Suite* suite_ = &tiny_suite();
  FakeLibrary base_;
  FakeLibrary other_;
  bench::Setup setup_;
  std::vector<Scope> scopes_{Scope::arithmetic_only};
};

TEST_F(BenchmarkTest, TakesSixtyPairsOverTenProcesses) {
  other_.cost = [](int, double) { return 250.0; };
  const report::Entry entry = measure({9}).cells.at(0).entries[1];
  EXPECT_EQ(entry.timing->samples, 60);
  EXPECT_EQ(entry.timing->processes, 10);
  EXPECT_THAT(entry.timing->by_dataset, ElementsAre(250, 250, 250));
  EXPECT_DOUBLE_EQ(entry.comparison->ratio, 2.5);
  EXPECT_EQ(entry.verdict(), "slower");
}

TEST_F(BenchmarkTest, NoiseAloneIsSeldomCalledADifference) {
  for (const bool brisk : {false, true}) {
    setup_.method.brisk = brisk;
    auto counts = on_a_noisy_machine(1);
    EXPECT_LE(counts["faster"] + counts["slower"], 2);
  }
}

TEST_F(BenchmarkTest, ATenthMoreIsSeenThroughTheNoise) {
  for (const bool brisk : {false, true}) {
    setup_.method.brisk = brisk;
    EXPECT_GE(on_a_noisy_machine(1.1)["slower"], 95);
  }
}

TEST_F(BenchmarkTest, ABriskRunStopsAtSixProcessesOnlyIfTheyDecide) {
  setup_.method.brisk = true;
  for (const auto& [cost, processes] : {std::pair{250.0, 6}, {40.0, 6}, {105.0, 10}}) {
    other_.cost = [cost = cost](int, double) { return cost; };
    EXPECT_EQ(measure({9}).cells.at(0).entries[1].timing->processes, processes);
  }
}

TEST_F(BenchmarkTest, ADifferenceThatTwoProcessesDenyGetsTenMore) {
  other_.cost = [](int process, double) { return process == 3 || process == 7 ? 95.0 : 110.0; };
  const report::Entry entry = measure({9}).cells.at(0).entries[1];
  EXPECT_EQ(entry.timing->processes, 20);
  EXPECT_EQ(entry.verdict(), "slower");
}

TEST_F(BenchmarkTest, ASubjectWithoutAScopeKeepsItsTimeInTheOthers) {
  scopes_ = {Scope::arithmetic_only, Scope::fresh_result};
  base_.description.scopes.add(Scope::fresh_result);
  EXPECT_THAT(verdicts({9}), ElementsAre("equivalent", "unsupported"));
}

TEST_F(BenchmarkTest, ColumnsAreTimedByTheRowInOneScopeAndOnlyWhereClaimed) {
  use_columns();
  other_.description.has_columns = false;
  scopes_ = {Scope::full_path, Scope::fresh_result};
  const report::Results results = measure({5'000});
  ASSERT_EQ(results.cells.size(), 1);
  EXPECT_EQ(results.cells[0].scope, Scope::arithmetic_only);
  EXPECT_DOUBLE_EQ(results.cells[0].entries[0].timing->median, 100);
  EXPECT_EQ(results.cells[0].entries[1].verdict(), "unsupported");
}

TEST_F(BenchmarkTest, EachDistinctResultInACasesRowsIsJudged) {
  use_columns();
  other_.description.claims.of(Operation::add).features.remove(Feature::cohorts);
  other_.spoil_stored = [](std::string& results) { results += ' ' + results + "00"; };
  EXPECT_THAT(verdicts({5'000}), ElementsAre("equivalent"));
  other_.spoil_stored = [](std::string& results) { results += ' ' + results + "01"; };
  EXPECT_THAT(verdicts({5'000}), ElementsAre("failed"));
}

TEST_F(BenchmarkTest, ASubjectThatCannotBeTimedIsNotStarted) {
  other_.description.scopes = {};
  EXPECT_THAT(verdicts({9}), ElementsAre("unsupported"));
  EXPECT_EQ(other_.processes, 1);
}

TEST_F(BenchmarkTest, AJitIsWarmedInEveryProcess) {
  other_.description.has_jit = true;
  other_.cost = [](int, double busy) { return busy < 0.45 ? 5000.0 : 100.0; };
  EXPECT_THAT(verdicts({9}), ElementsAre("equivalent"));
}

TEST_F(BenchmarkTest, AWarmUpLastsWhileAJitGainsAndNoLonger) {
  other_.description.has_jit = true;
  const auto gaining_until = [](double end) {
    return [end](int, double busy) { return 100 * std::pow(20, std::max(1 - busy / end, 0.0)); };
  };
  other_.cost = gaining_until(0.7);
  for (const bool brisk : {false, true}) {
    setup_.method.brisk = brisk;
    EXPECT_LT(measure({9}).cells.at(0).entries[1].timing->median, 106);
  }
  other_.cost = gaining_until(0.01);
  other_.busy = 0;
  EXPECT_THAT(verdicts({9}), ElementsAre("equivalent"));
  EXPECT_LT(other_.busy, setup_.method.jit_warm_up);
}

TEST_F(BenchmarkTest, AWarmUpWaitsForAProcessThatLags) {
  other_.description.has_jit = true;
  setup_.method.brisk = true;
  other_.cost = [](int process, double busy) {
    return process == 4 && busy < 0.15 ? 300.0 : 100.0;
  };
  EXPECT_DOUBLE_EQ(measure({9}).cells.at(0).entries[1].timing->interval.high, 100);
}

TEST_F(BenchmarkTest, SlowPassesGetOneSampleInEachOfSixProcesses) {
  int runs = 0;
  other_.cost = [&](int, double) { return ++runs, 4e9; };
  const report::Entry entry = measure({9}).cells.at(0).entries[1];
  EXPECT_EQ(entry.timing->samples, 6);
  EXPECT_EQ(entry.verdict(), "slower");
  EXPECT_EQ(runs, 7);
}

TEST_F(BenchmarkTest, AWrongAnswerWithholdsEveryInputOfThatSizeAlone) {
  other_.spoil_answer = [](const Case& question, Outcome& answer) {
    if (question.context.precision == 20 && !answer.conditions.empty()) answer.result = "7";
  };
  EXPECT_THAT(verdicts({9, 20, 30}, 2), ElementsAre("equivalent", "failed", "equivalent",
                                                    "equivalent", "failed", "equivalent"));
  const events::Fault fault = measure({20}).libraries[1].failures.at(0).faults.at(0);
  EXPECT_EQ(fault.kind, "wrong value");
  EXPECT_EQ(fault.command,
            "decadic bench --subjects other --suite rounded --ops add --digits 20 --seed 1");
}

TEST_F(BenchmarkTest, WrongConditionsFailValidation) {
  other_.spoil_answer = [](const Case&, Outcome& answer) { answer.conditions = {}; };
  EXPECT_THAT(verdicts({9}), ElementsAre("failed"));
}

TEST_F(BenchmarkTest, AWrongStoredResultInALateProcessWithholdsBothScopes) {
  scopes_ = {Scope::arithmetic_only, Scope::full_path};
  int dumps = 0;
  other_.spoil_stored = [&](std::string& result) {
    if (++dumps == 55) result = "7";
  };
  EXPECT_THAT(verdicts({9}), ElementsAre("failed", "failed"));
}

TEST_F(BenchmarkTest, AWrongBaselineLeavesTheOthersATimeButNoRatio) {
  base_.spoil_answer = [](const Case&, Outcome& answer) { answer.result = "7"; };
  const report::Entry entry = measure({9}).cells.at(0).entries[1];
  EXPECT_TRUE(entry.timing);
  EXPECT_EQ(entry.verdict(), "unpaired");
}

TEST_F(BenchmarkTest, ATimeOutOrACrashIsACeiling) {
  for (const Status status : {Status::timed_out, Status::crashed}) {
    other_.spoil_answer = [status](const Case& question, Outcome& answer) {
      EXPECT_LE(question.context.precision, 20);
      if (question.context.precision == 20) answer.status = status;
    };
    const bool crashes = status == Status::crashed;
    EXPECT_THAT(verdicts({9, 20, 30}),
                ElementsAre("equivalent", crashes ? "crashed" : "timed_out", "above_ceiling"));
    EXPECT_EQ(measure({20}).libraries[1].has_faults(), crashes);
  }
}

TEST_F(BenchmarkTest, AProcessThatDoesNotStartCostsOnlyItsSubjectsTime) {
  for (const int refused : {1, 2, 5}) {
    other_.refused_process = other_.processes + refused;
    const report::Cell cell = measure({9}).cells.at(0);
    EXPECT_TRUE(cell.entries[0].timing);
    EXPECT_EQ(cell.entries[1].withheld.value().detail, "no hello");
  }
}

TEST_F(BenchmarkTest, AFailedStartIsNoCeiling) {
  other_.refused_process = other_.processes + 1;
  EXPECT_THAT(verdicts({9, 20}), ElementsAre("left_out", "equivalent"));
}

TEST_F(BenchmarkTest, WhatIsNotClaimedIsNoFailure) {
  other_.description.claims.of(Operation::add).max_precision = 10;
  EXPECT_THAT(verdicts({9, 20}), ElementsAre("equivalent", "unsupported"));
}

TEST_F(BenchmarkTest, ALibraryThatRoundsElsewhereGetsNoTime) {
  other_.description.claims.of(Operation::add).length = Length::returned;
  other_.spoil_answer = [](Case question, Outcome& answer) {
    question.context.precision = 5;
    answer = oracle::evaluate(question);
  };
  const report::Entry entry = measure({9}).cells.at(0).entries[1];
  EXPECT_THAT(entry.withheld.value().detail, testing::HasSubstr("other work"));
}

TEST_F(BenchmarkTest, AClockThatStandsStillGetsNoTime) {
  other_.cost = [](int, double) { return 0.0; };
  EXPECT_THAT(verdicts({9}), ElementsAre("failed"));
}

TEST_F(BenchmarkTest, AnInterruptedWorkloadIsLeftOut) {
  int asked = 0;
  setup_.interrupted = [&] { return ++asked > 14; };
  EXPECT_TRUE(measure({9}).cells.empty());
}

}  // namespace
}  // namespace decadic::audit::bench
