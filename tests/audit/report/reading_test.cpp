#include <gmock/gmock.h>

#include "audit/report/coverage.hpp"
#include "audit/report/difference.hpp"
#include "audit/report/log.hpp"
#include "audit/report/pace.hpp"

namespace decadic::audit::report {
namespace {

using testing::ElementsAre;

/// The two answers, with brackets around what is marked.
std::string marked(const std::string& expected, const std::string& actual,
                   FailureKind kind = FailureKind::wrong_value) {
  events::Fault fault;
  fault.expected = expected;
  fault.actual = actual;
  fault.cause.kind = kind;
  const auto text_of = [](const std::vector<Piece>& pieces) {
    std::string text;
    for (const Piece& piece : pieces) text += piece.differs ? '[' + piece.text + ']' : piece.text;
    return text;
  };
  const Difference difference = difference_in(fault);
  return text_of(difference.expected) + " / " + text_of(difference.actual);
}

TEST(Differences, AreMarkedInOneSpelling) {
  EXPECT_EQ(marked("1.25E+9 Inexact Rounded", "125e7 Rounded", FailureKind::wrong_conditions),
            "1.25E+9 [Inexact] Rounded / 1.25E+9 Rounded");
  EXPECT_EQ(marked("1.25E+9", "+126e7"), "1.2[5]E+9 / 1.2[6]E+9");
  EXPECT_EQ(marked("2.00", "2.0"), "2.0[0] / 2.0");
  EXPECT_EQ(marked("1{9 more}23 Rounded", "1{9 more}24"), "1{9 more}2[3] Rounded / 1{9 more}2[4]");
  EXPECT_EQ(marked("-0", "0"), "[-]0 / 0");
}

TEST(Differences, KeepAWrongSpellingAndAMessage) {
  EXPECT_EQ(marked("1E+9", "1e9"), "1[E+]9 / 1[e]9");
  EXPECT_EQ(marked("2", "killed by signal 11", FailureKind::crashed), "2 / [killed by signal 11]");
}

TEST(Coverage, NamesWhatWasPlannedAndNotReached) {
  Log log;
  log.plan = {{"rounded", "add", "general", 9},  {"exact", "add", "general", 4096},
              {"rounded", "add", "general", 34}, {"exact", "add", "general", 8},
              {"exact", "abs", "copy", 8},       {"exact", "abs", "copy", 4096}};
  const Results results =
      log.run().cell(100, 200).add(events::RunEnded{events::Ending::budget, 1}).results();
  EXPECT_THAT(unreached_table(results).rows,
              ElementsAre(ElementsAre("Rounded results", "add", "34"),
                          ElementsAre("Exact results", "add, abs (copy)", "8 · 4,096")));
  EXPECT_THAT(coverage_text(results), testing::StartsWith("1 of the 6 workloads"));
}

TEST(Coverage, BlamesTheBaselineWhenOnlyItHasNoTime) {
  Log log;
  const Results results = log.run()
                              .dataset()
                              .withhold("a", events::Reason::timed_out)
                              .samples("b", 5)
                              .close()
                              .results();
  EXPECT_EQ(why_no_pace(results, results.libraries[0], Length::short_operands), "timed out");
  EXPECT_EQ(why_no_pace(results, results.libraries[1], Length::short_operands),
            "no time of a to compare");
}

TEST(Coverage, ASubjectMayLackOneScope) {
  Log log;
  log.run().dataset().samples("a", 100).samples("b", 200).samples("a", 120, Scope::fresh_result);
  log.withhold("b", events::Reason::unsupported, {Scope::fresh_result});
  const Results results = log.close({Scope::arithmetic_only, Scope::fresh_result}).results();
  EXPECT_EQ(results.cells.at(0).entries[1].verdict(), "slower");
  EXPECT_EQ(results.cells.at(1).entries[1].verdict(), "unsupported");
}

}  // namespace
}  // namespace decadic::audit::report
