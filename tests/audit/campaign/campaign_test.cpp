#include "audit/campaign/campaign.hpp"

#include <gmock/gmock.h>

#include <set>

#include "audit/campaign/fake_host.hpp"

namespace decadic::audit::campaign {
namespace {

using events::Ending;

/// Additions of one case each: two essential sizes, then others.
std::vector<Planned> sums(std::int64_t count) {
  static const bench::Suite suite = [] {
    bench::Suite tiny = bench::rounded_suite();
    tiny.cases = 1;
    return tiny;
  }();
  std::vector<Planned> plan;
  for (std::int64_t digits = 1; digits <= count; ++digits) {
    plan.push_back(
        {{&suite, suite.series.data(), digits}, digits <= 2 ? Tier::essential : Tier::exact});
  }
  return plan;
}

/// The audit's plan for a library that times single numbers and, if so told, columns.
std::vector<Planned> whole_plan(bool has_columns = true) {
  bench::FakeLibrary library;
  library.description.has_columns = has_columns;
  const bench::Contender contender = library.enter_as("a");
  return by_priority({&contender, 1});
}

/// The audit's own plan up to `last`, with one case in each dataset.
std::vector<Planned> plan_up_to(Tier last) {
  static std::map<const bench::Suite*, bench::Suite> tiny;
  std::vector<Planned> plan = whole_plan();
  std::erase_if(plan, [last](const Planned& planned) { return planned.tier > last; });
  for (auto& [workload, tier] : plan) {
    bench::Suite& suite = tiny.try_emplace(workload.suite, *workload.suite).first->second;
    suite.cases = 1;
    workload.suite = &suite;
  }
  return plan;
}

/// The first two tiers, and then so much that no time is left to make up for a miss.
std::vector<Planned> endless_plan() {
  std::vector<Planned> plan = plan_up_to(Tier::everyday);
  const std::vector<Planned> filler = sums(1'000);
  plan.insert(plan.end(), filler.begin() + 40, filler.end());
  return plan;
}

class CampaignTest : public testing::Test {
 protected:
  /// The workloads in which the subject was timed, counting each time.
  std::multiset<events::WorkloadId> timed(const std::string& subject,
                                          Scope scope = Scope::arithmetic_only) const {
    std::multiset<events::WorkloadId> workloads;
    for (const events::Samples& samples : host_.recorded<events::Samples>(subject)) {
      if (samples.process == 0 && samples.scope == scope) workloads.insert(samples.workload);
    }
    return workloads;
  }

  void set_pass(const std::string& subject, double seconds) {
    host_.libraries[subject].cost = [seconds](int, double) { return seconds * 1e9; };
  }

  FakeHost host_;
};

TEST_F(CampaignTest, EndsWithItsBudget) {
  EXPECT_EQ(host_.audit({"a", "b"}, sums(100), 2), Ending::budget);
  EXPECT_NEAR(host_.now(), 2, 0.01);
}

TEST_F(CampaignTest, SlowOfficialTestsLeaveEverySubjectAHuntAndATime) {
  const std::vector<std::string> names{"a", "b", "c", "d"};
  for (const char* slow : {"a", "b", "c"}) host_.libraries[slow].seconds_for_tests = 60;
  host_.audit(names, sums(100), 8);
  for (const std::string& name : names) {
    EXPECT_EQ(host_.recorded<events::Conformance>(name).at(0).cut_short, name != "d");
    EXPECT_GT(host_.libraries[name].hunted, 0.1);
    EXPECT_FALSE(timed(name).empty());
  }
}

TEST_F(CampaignTest, ATightBudgetShortensEverySubjectsDeadlineForARowAlike) {
  host_.audit({"a", "b"}, {}, 20);
  EXPECT_EQ(host_.libraries["a"].row_timeout, 1);
  EXPECT_EQ(host_.libraries["b"].row_timeout, 1);
  host_.audit({"c", "d"}, {}, 300);
  EXPECT_EQ(host_.libraries["d"].row_timeout, 5);
}

TEST_F(CampaignTest, ASlowSubjectAndAJitKeepToTheirShares) {
  set_pass("slow", 0.004);
  host_.libraries["jit"].description.has_jit = true;
  EXPECT_EQ(host_.audit({"a", "b", "slow", "jit"}, sums(200), 10), Ending::budget);
  EXPECT_GT(host_.libraries["a"].busy + host_.libraries["b"].busy, 4);
  EXPECT_GE(timed("slow").size(), 2);
  EXPECT_GE(timed("jit").size(), 2);
  EXPECT_GT(timed("b").size(), 5 * timed("jit").size());
  const events::Withheld last = host_.recorded<events::Withheld>("slow").back();
  EXPECT_EQ(last.reason, events::Reason::left_out);
  EXPECT_THAT(last.detail, testing::HasSubstr("share of the budget"));
}

/// Two libraries that cannot round, and so need the second tier, and two that can. Each has spent
/// its share before the first tier ends.
class OwedTimesTest : public CampaignTest, public testing::WithParamInterface<double> {};

TEST_P(OwedTimesTest, EveryLibraryGetsEachCommonOperationAndSize) {
  const std::vector<std::string> others{"exact", "exact too", "rounds", "rounds too"};
  for (const std::string& name : others) set_pass(name, GetParam());
  for (const char* name : {"exact", "exact too"}) {
    for (Claim& claim : host_.libraries[name].description.claims.by_operation) {
      claim.length = Length::exact;
    }
  }
  std::vector<std::string> names{"a", "b"};
  names.insert(names.end(), others.begin(), others.end());
  ASSERT_EQ(host_.audit(names, endless_plan(), 12), Ending::budget);

  for (const std::string& name : others) {
    std::set<std::pair<std::string, std::int64_t>> cells;
    for (const events::WorkloadId& id : timed(name)) cells.emplace(id.operation, id.digits);
    for (const char* operation : {"add", "multiply", "divide", "parse", "print"}) {
      for (const std::int64_t digits : {16, 34, 1'024}) {
        EXPECT_TRUE(cells.contains({operation, digits})) << name << operation << digits;
      }
    }
  }
  EXPECT_GT(timed("b").size(), plan_up_to(Tier::everyday).size());
}

INSTANTIATE_TEST_SUITE_P(SecondsForAPass, OwedTimesTest, testing::Values(0.001, 0.0015, 0.002));

TEST_F(CampaignTest, TheOverdraftBuysNothingThatIsNotOwed) {
  set_pass("slow", 0.01);
  host_.libraries["jit"].description.has_jit = true;
  ASSERT_EQ(host_.audit({"a", "b", "slow", "jit"}, endless_plan(), 30), Ending::budget);
  EXPECT_EQ(timed("slow").size(), 15);
  EXPECT_LT(timed("slow", Scope::full_path).size(), 8);
}

TEST_F(CampaignTest, EnginesOfColumnsTakeNoShareAndAreTimedTogether) {
  for (const char* name : {"columns", "slow columns"}) {
    host_.libraries[name].description.scopes = {};
    host_.libraries[name].description.has_columns = true;
  }
  set_pass("slow columns", 1e-6);
  std::vector<Planned> plan = plan_up_to(Tier::columns);
  std::erase_if(plan, [](const Planned& planned) {
    return planned.tier != Tier::essential && planned.tier != Tier::columns;
  });
  ASSERT_EQ(host_.audit({"a", "b", "c", "columns", "slow columns"}, plan, 30), Ending::budget);
  EXPECT_EQ(timed("c", Scope::full_path).size(), 15);
  EXPECT_GT(timed("columns").size(), 5);
  EXPECT_LE(timed("columns").size() - timed("slow columns").size(), 1);
}

TEST_F(CampaignTest, AFewSlowSubjectsLeaveTheOthersTimeForTheOfficialTests) {
  std::vector<std::string> names;
  for (char letter = 'a'; letter < 'm'; ++letter) names.emplace_back(1, letter);
  for (const char* slow : {"a", "b"}) host_.libraries[slow].seconds_for_tests = 600;
  host_.libraries["c"].seconds_for_tests = 4;
  host_.libraries["d"].seconds_for_tests = 4;
  host_.audit(names, {}, 150);
  EXPECT_FALSE(host_.recorded<events::Conformance>("d").at(0).cut_short);
}

TEST_F(CampaignTest, ASubjectIsNotTimedWhereThatWouldTakeTheOthersTime) {
  set_pass("slow", 1);
  host_.audit({"a", "b", "slow"}, sums(100), 3);
  EXPECT_LT(host_.libraries["slow"].busy, 3);
}

TEST_F(CampaignTest, TimeThatIsLeftGoesToWhatWasLeftOut) {
  host_.libraries["jit"].description.has_jit = true;
  EXPECT_EQ(host_.audit({"a", "b", "jit"}, sums(3), 100), Ending::complete);
  EXPECT_EQ(timed("jit", Scope::full_path).size(), 3);
}

TEST_F(CampaignTest, WithoutABudgetEverythingRunsOnce) {
  host_.libraries["b"].seconds_for_tests = 1000;
  EXPECT_EQ(host_.audit({"a", "b", "c"}, sums(3), std::nullopt), Ending::complete);
  EXPECT_FALSE(host_.recorded<events::Conformance>("b").at(0).cut_short);
  EXPECT_EQ(host_.libraries["c"].hunted, 60);
  EXPECT_EQ(timed("c").size(), 3);
}

TEST_F(CampaignTest, ResumingRepeatsNoFinishedStep) {
  const std::vector<Planned> plan = sums(100);
  host_.audit({"a", "b"}, plan, 1);
  const std::size_t before = timed("b").size();
  host_.audit({"a", "b"}, plan, 1);
  EXPECT_EQ(host_.recorded<events::Conformance>("b").size(), 1);
  EXPECT_EQ(host_.recorded<events::Hunt>("b").size(), 1);
  EXPECT_GT(timed("b").size(), before);
  EXPECT_EQ(timed("b").count(plan[0].workload.id()), 1);
}

TEST_F(CampaignTest, ResumingRepeatsAThinHuntOnlyWithMoreTime) {
  host_.libraries["b"].thin_below = 5;
  const auto hunts_after = [this](double budget) {
    host_.audit({"a", "b"}, {}, budget);
    return host_.recorded<events::Hunt>("b").size();
  };
  EXPECT_EQ(hunts_after(10), 1);
  EXPECT_EQ(hunts_after(2), 1);
  EXPECT_EQ(hunts_after(100), 2);
  EXPECT_EQ(hunts_after(1000), 2);
  EXPECT_EQ(host_.recorded<events::Hunt>("a").size(), 1);
}

TEST_F(CampaignTest, ResumingLosesNoFailure) {
  host_.libraries["a"].seconds_for_tests = 10;
  host_.libraries["a"].wrong_row = 100;
  host_.audit({"a"}, {}, 4);
  host_.audit({"a"}, {}, 0.5);  // Ends before the row.
  host_.libraries["a"].wrong_row = FakeHost::rows;
  host_.audit({"a"}, {}, 100);  // Does not meet the failure again.
  const auto attempts = host_.recorded<events::Conformance>("a");
  ASSERT_EQ(attempts.size(), 3);
  EXPECT_EQ(attempts[1].rows, attempts[0].rows);
  EXPECT_FALSE(attempts[2].cut_short);
  for (const events::Conformance& attempt : attempts) {
    EXPECT_EQ(attempt.faults.size(), 1);
    EXPECT_EQ(attempt.failed_rows.size(), 1);
  }
}

TEST_F(CampaignTest, ResumingKeepsACeiling) {
  host_.libraries["b"].spoil_answer = [](const Case& question, Outcome& answer) {
    if (question.context.precision == 2) answer.status = Status::timed_out;
  };
  host_.audit({"a", "b"}, sums(2), 100);
  host_.audit({"a", "b"}, sums(3), 100);
  EXPECT_EQ(host_.recorded<events::Withheld>("b").back().reason, events::Reason::above_ceiling);
}

TEST(Priority, ThreeHundredWorkloadsAndAllOfExactComeBeforeAnyDepth) {
  const std::vector<Planned> plan = plan_up_to(Tier::exact);
  std::set<events::WorkloadId> early;
  for (const Planned& planned : plan) early.insert(planned.workload.id());
  EXPECT_GE(early.size(), 350);
  for (const bench::Workload& workload : select(bench::exact_suite())) {
    EXPECT_EQ(early.contains(workload.id()), workload.digits <= 20'000);
  }
}

TEST(Priority, AShortRunMeetsEveryOperationOfRoundedBeforeALongQuotient) {
  std::set<Operation> met;
  for (const auto& [workload, tier] : whole_plan()) {
    if (workload.digits > 1'024) break;
    met.insert(workload.series->operation);
  }
  for (const auto& series : bench::rounded_suite().series)
    EXPECT_TRUE(met.contains(series.operation));
}

TEST(Priority, HasColumnsOnlyForASubjectThatTimesThem) {
  const auto of_columns = [](const Planned& planned) { return planned.workload.rows > 0; };
  EXPECT_TRUE(std::ranges::none_of(whole_plan(false), of_columns));
  EXPECT_TRUE(std::ranges::none_of(plan_up_to(Tier::exact), of_columns));
}

TEST(Priority, HoldsEveryWorkloadOnceAndGoesBroadFirst) {
  std::map<events::WorkloadId, Tier> tiers;
  const std::vector<Planned> plan = whole_plan();
  for (const auto& [workload, tier] : plan) tiers.emplace(workload.id(), tier);
  EXPECT_EQ(tiers.size(), plan.size());
  EXPECT_TRUE(std::ranges::is_sorted(plan, {}, &Planned::tier));
  EXPECT_EQ(std::ranges::count(plan, Tier::essential, &Planned::tier), 15);
  for (const bench::Suite* suite : bench::all_suites()) {
    std::map<Operation, Tier> earliest;
    for (const bench::Workload& workload : select(*suite)) {
      Tier& tier = earliest.try_emplace(workload.series->operation, Tier::huge).first->second;
      tier = std::min(tier, tiers.at(workload.id()));
    }
    const Tier latest = suite->is_of_columns() ? Tier::columns : Tier::broad;
    EXPECT_THAT(earliest, testing::Each(testing::Pair(testing::_, testing::Le(latest))));
  }
}

}  // namespace
}  // namespace decadic::audit::campaign
