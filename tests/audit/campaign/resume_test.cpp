#include "audit/campaign/resume.hpp"

#include <gmock/gmock.h>

namespace decadic::audit::campaign {
namespace {

Ledger run_of(const std::string& subject, const std::string& corpus) {
  Ledger ledger;
  events::RunStarted started;
  started.seed = 5;
  started.corpus = corpus;
  ledger.add(started);
  ledger.add(events::SubjectSeen{subject, subject, "", "", "", false});
  return ledger;
}

auto refuses(const char* words) {
  return testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(words));
}

TEST(Resume, TakesTheSubjectsTheCorpusAndTheSeedOfTheRun) {
  const Choices choices = resume({}, run_of("java", "/usr"));
  EXPECT_THAT(choices.subjects, testing::ElementsAre("java"));
  EXPECT_EQ(choices.corpus, "/usr");
  EXPECT_EQ(choices.seed, 5);
}

TEST(Resume, TakesTheSubjectsOfAllRunsInTheOrderInWhichTheyCame) {
  Ledger ledger = run_of("java", "");
  for (const char* subject : {"intel", "java", "boost"}) {
    ledger.add(events::RunStarted{});
    ledger.add(events::SubjectSeen{subject, subject, "", "", "", false});
  }
  EXPECT_THAT(resume({}, ledger).subjects, testing::ElementsAre("java", "intel", "boost"));
}

TEST(Resume, FindsTheCorpusOfFormatOneInItsOfficialTests) {
  Ledger ledger = run_of("java", "");
  events::Conformance tests;
  tests.corpus = "/usr";
  ledger.add(tests);
  EXPECT_EQ(resume({}, ledger).corpus, "/usr");
}

TEST(Resume, RunsAStoredProgramOnlyIfItIsNamedAgain) {
  const Ledger ledger = run_of("cmd:./my adapter", "");
  EXPECT_THAT([&] { resume({}, ledger); }, refuses("--subjects 'cmd:./my adapter'"));
  EXPECT_THAT(resume({{"decadic"}, {}, {}}, ledger).subjects, testing::ElementsAre("decadic"));
}

TEST(Resume, TakesAnotherCorpusOnlyForOneThatIsGone) {
  EXPECT_THAT(
      [] {
        resume({{}, "/", {}}, run_of("java", "/usr"));
      },
      refuses("used the corpus /usr"));
  EXPECT_EQ(resume({{}, "/usr/.", {}}, run_of("java", "/usr")).corpus, "/usr/.");
  const Ledger moved = run_of("java", "/no/such/folder");
  EXPECT_THAT([&] { resume({}, moved); }, refuses("is gone"));
  EXPECT_EQ(resume({{}, "/usr", {}}, moved).corpus, "/usr");
}

TEST(Resume, ASecondHuntKeepsTheFaultsOfTheFirst) {
  const auto hunt_finding = [](const char* operation) {
    events::Hunt hunt;
    hunt.faults.emplace_back().operation = operation;
    return hunt;
  };
  Ledger ledger;
  ledger.add(hunt_finding("add"));
  EXPECT_EQ(ledger.with_earlier_failures(hunt_finding("fma")).faults.size(), 2);
  EXPECT_EQ(ledger.with_earlier_failures(hunt_finding("add")).faults.size(), 1);
}

}  // namespace
}  // namespace decadic::audit::campaign
