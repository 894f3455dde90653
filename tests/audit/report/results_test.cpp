#include <gmock/gmock.h>

#include "audit/report/evidence.hpp"
#include "audit/report/findings.hpp"
#include "audit/report/log.hpp"
#include "audit/report/pace.hpp"
#include "audit/report/regression.hpp"
#include "audit/report/table.hpp"

namespace decadic::audit::report {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::ThrowsMessage;

Changes changes_to(std::uint64_t a, std::uint64_t b) {
  return find_changes(Log().run().cell(100, 200).end().results(),
                      Log().run().cell(a, b).end().results(), 0.05);
}

/// What `compare` makes of one failure that only the later run has.
std::string judgement(Log before, Log after) {
  const Changes changes = find_changes(before.end().results(), after.end().results(), 0.05);
  const auto doubts = [](const std::string& text) { return text.find("far enough") != text.npos; };
  if (!changes.failures.empty()) return "new";
  return std::ranges::any_of(changes.warnings, doubts) ? "in doubt" : "not mentioned";
}

/// A hunt of "b" in which that many additions failed.
Log hunted(std::uint64_t cases, std::uint64_t failed = 0, std::uint64_t seed = 1,
           Harm harm = Harm::wrong_value) {
  events::Hunt hunt{"b", cases, failed, 0, false, {}};
  if (failed > 0) {
    hunt.faults.push_back({"wrong value", "add", failed, "", "", "", "", "", ""});
    hunt.faults.back().cause.harm = harm;
  }
  return Log().run("here", {}, seed).add(hunt);
}

TEST(Collector, NeverPairsSamplesOfDifferentRuns) {
  Log log;
  log.run("here").dataset().samples("a", 100).run("there").dataset().samples("b", 200).close();
  EXPECT_THAT([&] { log.results(); },
              ThrowsMessage<std::runtime_error>(HasSubstr("'a' has no samples")));
}

TEST(Collector, KeepsEachMachinesCellAndSaysSo) {
  const Results results =
      Log().run("here").cell(100, 200).end().run("there").cell(900, 300).end().results();
  ASSERT_EQ(results.cells.size(), 2);
  EXPECT_EQ(results.cells[0].entries[1].verdict(), "slower");
  EXPECT_EQ(results.cells[1].entries[1].verdict(), "faster");
  EXPECT_THAT(results.warnings, Contains(HasSubstr("machines differ")));
}

TEST(Collector, AResumedRunMakesAnUnfinishedOneWhole) {
  Log log;
  log.run().dataset().samples("a", 5000);
  EXPECT_TRUE(log.results().unfinished);
  EXPECT_EQ(standing_of(log.results(), log.results().libraries[0]), Standing::untested);
  const Results results = log.run().cell(100, 200).end().results();
  EXPECT_FALSE(results.unfinished);
  EXPECT_EQ(results.cells.at(0).entries[0].timing->samples, 6);
  EXPECT_NEAR(pace_of(results, results.libraries[1], Length::short_operands)->ratio, 2, 0.001);
}

TEST(Evidence, NamesTheStagesThatAVerdictLacks) {
  const auto of_b = [](const Log& log) { return evidence_of(log.results().libraries[1]); };
  EXPECT_THAT(of_b(hunted(0)).gaps, testing::ElementsAre("no official tests", "not hunted"));
  events::Conformance official;
  official.subject = "b";
  official.rows = {{"passed", 5}, {"failed", 1}, {"unsupported", 9}};
  const Evidence whole = of_b(hunted(70).add(official));
  EXPECT_EQ(whole.official_rows, 6);
  EXPECT_EQ(whole.hunted_cases, 70);
  EXPECT_TRUE(whole.gaps.empty());
  official.cut_short = true;
  EXPECT_THAT(of_b(hunted(70).add(official)).gaps, Contains("official tests cut short"));
}

TEST(Pace, NamesNoFastestWhereALibraryWasLeftOut) {
  const auto without_c = [](events::Reason reason) {
    return Log({"a", "b", "c"}).run().withhold("c", reason).cell(100, 200).end().results();
  };
  EXPECT_EQ(contested_cells(without_c(events::Reason::unsupported)).size(), 1);
  EXPECT_EQ(contested_cells(without_c(events::Reason::wrong)).size(), 1);
  EXPECT_TRUE(contested_cells(without_c(events::Reason::left_out)).empty());
  EXPECT_TRUE(showcase(without_c(events::Reason::left_out), Operands::numbers).empty());

  Log joined = Log().run().cell(100, 200).end();
  joined.text += Log({"c"}).run().dataset().samples("c", 50).close().end().text;
  EXPECT_TRUE(contested_cells(joined.results()).empty());
}

TEST(Collector, NoticesAMissingShard) {
  EXPECT_TRUE(Log().run("here", {1, 2}).end().results().lacks_shards);
  EXPECT_FALSE(Log().run("here", {1, 2}).end().run("here", {0, 2}).end().results().lacks_shards);
}

TEST(EventLines, ABadLineIsNamed) {
  const auto error_after = [](const std::string& line) {
    Log log;
    log.run().text += line + '\n';
    try {
      log.end().results();
    } catch (const std::runtime_error& error) {
      return std::string(error.what());
    }
    return std::string();
  };
  EXPECT_THAT(error_after(R"({"event":"en)"), HasSubstr("log:4: not a line of JSON"));
  EXPECT_THAT(error_after(R"({"event":"novel","format":99})"),
              HasSubstr("format version 99 is newer"));
  EXPECT_THAT(error_after(R"({"event":"end","format":1})"),
              "log:4: malformed event: key 'ending' not found");
  EXPECT_THAT(error_after(R"({"event":"end","format":"one"})"),
              testing::StartsWith("log:4: malformed event: type must be number"));
  EXPECT_THAT(error_after(std::string(100'000, '[') + std::string(100'000, ']')),
              HasSubstr("nested"));
  EXPECT_EQ(error_after(" \r"), "");
}

TEST(Regressions, BlameTheLibraryThatMoved) {
  for (const auto& [changes, subject] :
       {std::pair{changes_to(100, 240), "b"}, {changes_to(120, 200), "a"}}) {
    ASSERT_EQ(changes.cells.size(), 1);
    EXPECT_EQ(changes.cells[0].subject, subject);
    EXPECT_TRUE(changes.has_regression());
  }
}

TEST(Regressions, AreNotDriftSmallChangesOrGains) {
  EXPECT_TRUE(changes_to(130, 260).cells.empty());
  EXPECT_TRUE(changes_to(100, 206).cells.empty());
  EXPECT_EQ(changes_to(100, 150).cells.size(), 1);
  EXPECT_FALSE(changes_to(100, 150).has_regression());
}

TEST(Regressions, NameOnlyTheRowsThatNewlyFail) {
  const auto failing = [](const std::vector<std::string>& rows) {
    events::Conformance conformance;
    conformance.subject = "b";
    conformance.rows = {{"passed", 1}, {"failed", rows.size()}};
    conformance.failed_rows = rows;
    return Log().run().add(conformance).end().results();
  };
  const Changes changes = find_changes(failing({"x 1", "x 2"}), failing({"x 2", "y 1"}), 0.05);
  ASSERT_EQ(changes.failures.size(), 1);
  EXPECT_EQ(changes.failures[0].what, "y 1");
}

TEST(Regressions, AreFaultsThatTheEarlierHuntMayHaveReached) {
  EXPECT_EQ(judgement(hunted(1000), hunted(900, 1)), "new");
  EXPECT_EQ(judgement(hunted(1000), hunted(100'000, 1)), "new");
  EXPECT_EQ(judgement(hunted(1000), hunted(900, 1, 2)), "new");
  EXPECT_EQ(judgement(hunted(1000, 1, 1, Harm::nan_payload), hunted(900, 1)), "new");
  EXPECT_EQ(judgement(hunted(0), hunted(1000, 1000)), "in doubt");
  EXPECT_EQ(judgement(hunted(1000, 1), hunted(900, 500)), "not mentioned");
}

TEST(Regressions, AreRowsThatMayHavePassed) {
  const auto tested = [](std::uint64_t passed, std::uint64_t failed, std::uint64_t not_run) {
    events::Conformance conformance;
    conformance.subject = "b";
    conformance.rows = {{"passed", passed}, {"failed", failed}, {"not_run", not_run}};
    conformance.operations["add"] = conformance.rows;
    conformance.failed_rows.assign(failed, "add.decTest row");
    return Log().run().add(conformance).end();
  };
  const auto warnings = [](const Log& before, const Log& after) {
    return find_changes(before.results(), after.results(), 0.05).warnings;
  };
  EXPECT_EQ(judgement(tested(1, 0, 5), tested(0, 1, 5)), "new");
  EXPECT_EQ(judgement(tested(1, 0, 0), tested(1, 1, 0)), "new");
  EXPECT_EQ(judgement(tested(0, 0, 5), tested(0, 5, 0)), "in doubt");
  EXPECT_THAT(warnings(tested(1, 0, 1), tested(1, 1, 0)), Contains(HasSubstr("1 before, 2 now")));
  EXPECT_TRUE(warnings(tested(2, 0, 0), tested(1, 1, 0)).empty());
}

TEST(Regressions, AreNotWorkloadsThatTheEarlierRunLeftOut) {
  const events::WorkloadId workload{"rounded", "add", "general", 100};
  const Log wrong = Log().run().add(events::Withheld{workload, "b", events::Reason::wrong, "", {}});
  EXPECT_EQ(judgement(Log().run().add(events::Validated{workload, "a", 0}), wrong), "in doubt");
  EXPECT_EQ(judgement(Log().run().add(events::Validated{workload, "b", 0}), wrong), "new");
}

TEST(Tables, KeepTextAsText) {
  const Table table{"T", {{"name"}, {"n", true}}, {{"=1+1,\"x\"", "-3"}, {"<b>|*a*\n\x1b", "4"}}};
  EXPECT_EQ(to_csv(table), "name,n\r\n\"'=1+1,\"\"x\"\"\",-3\r\n\"<b>|*a*\n\x1b\",4\r\n");
  EXPECT_THAT(to_markdown(table), HasSubstr("| \\<b\\>\\|\\*a\\*   | 4 |\n"));
  EXPECT_THAT(to_text(table), HasSubstr("  <b>|*a*     4\n"));
}

TEST(Tables, Figures) {
  EXPECT_EQ(figure(0.012345), "0.0123");
  EXPECT_EQ(figure(2), "2.00");
  EXPECT_EQ(figure(99.96), "100");
  EXPECT_EQ(figure(1234567.8), "1,234,568");
}

}  // namespace
}  // namespace decadic::audit::report
