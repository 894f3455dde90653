#include <gmock/gmock.h>

#include "audit/report/log.hpp"
#include "audit/report/pace.hpp"
#include "audit/report/speed_tables.hpp"

namespace decadic::audit::report {
namespace {

Log three() { return Log({"a", "b", "c"}).run().dataset(); }

std::optional<Comparison> between(const Log& log, const char* subject, const char* baseline) {
  const Cell cell = log.results().cells.at(0);
  return cell.compare(*cell.find(subject), *cell.find(baseline));
}

TEST(Pairs, NeedNoBaseline) {
  const Log log =
      three().withhold("a", events::Reason::wrong).samples("b", 200).samples("c", 500).close();
  const Comparison slower = between(log, "c", "b").value();
  EXPECT_NEAR(slower.ratio, 2.5, 0.001);
  EXPECT_EQ(slower.decision, Decision::slower);
  const Comparison faster = between(log, "b", "c").value();
  EXPECT_NEAR(faster.delta, -60, 0.1);
  EXPECT_DOUBLE_EQ(faster.interval.low, 1 / slower.interval.high);
  EXPECT_EQ(faster.decision, Decision::faster);
  EXPECT_FALSE(between(log, "b", "a"));
  EXPECT_TRUE(means(log.results()).empty());
  EXPECT_EQ(means(log.results(), Pairs::all).size(), 1);
}

TEST(Pairs, NeedSixProcessesInCommon) {
  const Log log =
      three().samples("a", 100, {}, 10).samples("b", 100).samples("c", 9, {}, 5).close();
  EXPECT_EQ(between(log, "b", "a").value().decision, Decision::equivalent);
  EXPECT_FALSE(between(log, "c", "a"));
}

TEST(Pairs, OfASubjectThatIsLeftOutLaterStayAsTheyWereMeasured) {
  Log log = three().samples("a", 100).samples("b", 200).samples("c", 300).close();
  log.dataset().samples("a", 50).samples("b", 250).withhold("c", events::Reason::left_out).close();
  EXPECT_NEAR(between(log, "b", "a").value().ratio, 5, 0.01);
  EXPECT_NEAR(between(log, "c", "a").value().ratio, 3, 0.01);
}

TEST(Contradictions, AreMarkedAndLeftOutOfMeans) {
  const auto timed = [](std::uint64_t alone, std::uint64_t with_parsing) {
    Log log;
    log.run().dataset().samples("a", 100).samples("a", 150, Scope::full_path);
    log.samples("b", alone).samples("b", with_parsing, Scope::full_path);
    return log.close({Scope::arithmetic_only, Scope::full_path}).results();
  };
  const Results odd = timed(1365, 912);
  for (const Cell& cell : odd.cells) {
    EXPECT_FALSE(cell.entries[0].contradicted);
    EXPECT_TRUE(cell.entries[1].contradicted);
  }
  EXPECT_TRUE(means(odd).empty());
  EXPECT_FALSE(pace_of(odd, odd.libraries[1], Length::short_operands));
  EXPECT_EQ(means(timed(950, 912)).size(), 2);
}

}  // namespace
}  // namespace decadic::audit::report
