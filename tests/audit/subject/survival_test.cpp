#include <gmock/gmock.h>

#include <csignal>

#include "audit/subject/adapter_subject.hpp"
#include "audit/subject/examiner.hpp"

namespace decadic::audit {
namespace {

/// First operands that make the faulty adapter misbehave.
namespace fault {
constexpr int aborts = 901, hangs = 902, hoards = 903, is_noisy = 904, leaks_state = 905;
constexpr int never_ends_line = 906, exits_in_reply = 907, breaks_off_reply = 908;
constexpr int replies_twice = 909, invents_condition = 910, throws = 911, chatters = 913;
constexpr int mistags = 914, throws_and_leaks = 915, hoards_in_child = 916;
}  // namespace fault

/// Thousands of pipelined sums, some of which meet a fault.
class Survival : public testing::Test {
 protected:
  Examiner examiner() {
    return Examiner([this] {
      if (starts_left-- <= 0) throw std::runtime_error("no more starts");
      return start_adapter(launch);
    });
  }

  void examine(const std::vector<std::pair<std::size_t, int>>& faults) {
    std::vector<Case> cases;
    std::vector<Outcome> expected;
    for (std::size_t i = 0; i < count; ++i) {
      int operand = static_cast<int>(i) + 1000;
      for (const auto& [position, code] : faults) operand = position == i ? code : operand;
      cases.push_back({Operation::add, {std::to_string(operand), "1"}, {}});
      expected.push_back({std::to_string(operand + 1), {}});
    }
    cases.back() = {Operation::multiply, {"2", "3"}, {}};
    expected.back().result = "6";
    examiner().examine(cases, expected, actual, verdicts);
  }

  /// The positions of the cases that were not answered rightly.
  std::vector<std::size_t> lost() const {
    std::vector<std::size_t> positions;
    for (std::size_t i = 0; i < count; ++i) {
      if (actual[i].status != Status::answered || !verdicts[i].passed()) positions.push_back(i);
    }
    return positions;
  }

  void expect_costs_one_case(int code, FailureKind kind, const char* cause) {
    examine({{middle, code}});
    EXPECT_THAT(lost(), testing::ElementsAre(middle));
    EXPECT_EQ(verdicts[middle].failure, kind);
    EXPECT_THAT(actual[middle].result, testing::ContainsRegex(cause));
  }

  static constexpr std::size_t count = 2000;
  static constexpr std::size_t middle = 700;
  Launch launch{.command = {"python3", FAULTY_ADAPTER}, .timeout = Seconds(30)};
  int starts_left = 100;
  std::vector<Outcome> actual{count};
  std::vector<Verdict> verdicts{count};
};

TEST_F(Survival, Abort) {
  expect_costs_one_case(fault::aborts, FailureKind::crashed, "signal 6.*assertion failed");
}
TEST_F(Survival, Exception) {
  expect_costs_one_case(fault::throws, FailureKind::threw, "^ZeroDivisionError[^;]*$");
}
TEST_F(Survival, EndlessAllocation) {
  launch.memory_cap = 100 << 20;
  expect_costs_one_case(fault::hoards, FailureKind::crashed, "more than 100 MiB of memory");
}
TEST_F(Survival, EndlessLine) {
  expect_costs_one_case(fault::never_ends_line, FailureKind::adapter_fault, "a line has no end");
}
TEST_F(Survival, EndlessChatter) {
  launch.timeout = Seconds(1);
  expect_costs_one_case(fault::chatters, FailureKind::timed_out, "no reply within 1 s");
}
TEST_F(Survival, ExitInMidReply) {
  expect_costs_one_case(fault::exits_in_reply, FailureKind::crashed, "status 0.*half-written");
}
TEST_F(Survival, BrokenOffReply) {
  expect_costs_one_case(fault::breaks_off_reply, FailureKind::adapter_fault, "half-written");
}
TEST_F(Survival, UnknownCondition) {
  expect_costs_one_case(fault::invents_condition, FailureKind::adapter_fault, "Sloppy");
}
TEST_F(Survival, WrongTag) {
  expect_costs_one_case(fault::mistags, FailureKind::adapter_fault, "expected the tag");
}

TEST_F(Survival, NoiseCostsNothingAndIsReported) {
  std::vector<std::string> noises;
  launch.on_noise = [&](const std::string& noise) { noises.push_back(noise); };
  examine({{5, fault::is_noisy}, {middle, fault::replies_twice}});
  EXPECT_THAT(lost(), testing::IsEmpty());
  EXPECT_THAT(noises, testing::UnorderedElementsAre(testing::HasSubstr("output: 'warming up'"),
                                                    testing::HasSubstr("error: 'deprecated'")));
}

TEST_F(Survival, LeakedStateCostsTheCaseThatShowsIt) {
  examine({{5, fault::leaks_state}, {middle, fault::leaks_state}});
  EXPECT_THAT(lost(), testing::ElementsAre(6, middle + 1));
  EXPECT_EQ(verdicts[6].failure, FailureKind::depends_on_state);
  EXPECT_EQ(verdicts[middle + 1].failure, FailureKind::depends_on_state);
}

TEST_F(Survival, EarlierResultsStandIfNoCleanSubjectStarts) {
  starts_left = 2;  // The subject and its witness.
  examine({{middle, fault::leaks_state}});
  EXPECT_EQ(lost().front(), middle + 1);
  EXPECT_EQ(verdicts[middle + 1].failure, FailureKind::depends_on_state);
  EXPECT_EQ(actual[middle + 2].status, Status::not_started);
  EXPECT_EQ(actual.back().status, Status::not_started);
}

TEST_F(Survival, AnExceptionThatLeaksStateSaysSo) {
  examine({{middle, fault::throws_and_leaks}});
  EXPECT_THAT(actual[middle].result, testing::HasSubstr("it leaks state: 1 / 3"));
  EXPECT_THAT(lost(), testing::ElementsAre(middle, middle + 1));
}

TEST_F(Survival, AHurriedSubjectCutsAHangOff) {
  const Case hang{Operation::add, {std::to_string(fault::hangs), "1"}, {}};
  const std::unique_ptr<Subject> subject = start_adapter(launch);
  subject->hurry(true);
  EXPECT_EQ(answer_of(*subject, hang).status, Status::cut_off);
  subject->hurry(false);
  EXPECT_EQ(answer_of(*subject, {Operation::add, {"1", "1"}, {}}).result, "2");
}

TEST_F(Survival, AChildOfAnyThreadCountsAgainstTheMemoryCap) {
  launch.memory_cap = 100 << 20;
  expect_costs_one_case(fault::hoards_in_child, FailureKind::crashed, "more than 100 MiB");
}

TEST_F(Survival, ACrashIsSeenThoughSigchldWasIgnored) {
  std::signal(SIGCHLD, SIG_IGN);
  expect_costs_one_case(fault::aborts, FailureKind::crashed, "signal 6");
}

TEST_F(Survival, AnUnlimitedQuotientHangsOnlyOnce) {
  launch.timeout = Seconds(0.5);
  const Case hang{Operation::divide, {std::to_string(fault::hangs), "1"}, {}};
  const Outcome impossible{"NaN", {Condition::division_impossible}};
  const std::vector<Case> cases{hang, hang, {Operation::divide, {"6", "2"}, {}}};
  const std::vector<Outcome> expected{impossible, impossible, {"3", {}}};
  examiner().examine(cases, expected, std::span(actual).first(3), std::span(verdicts).first(3));
  EXPECT_EQ(actual[0].status, Status::timed_out);
  EXPECT_EQ(actual[1].status, Status::unsupported);
  EXPECT_EQ(actual[2].result, "3");
}

TEST_F(Survival, AFailureStandsIfItCannotBeReplayed) {
  const Case question{Operation::add, {std::to_string(fault::throws), "1"}, {}};
  const Outcome expected{"912", {}};
  starts_left = 1;
  examiner().examine({&question, 1}, {&expected, 1}, {actual.data(), 1}, {verdicts.data(), 1});
  EXPECT_EQ(verdicts[0].failure, FailureKind::threw);
}

TEST_F(Survival, AProgramThatDoesNotStartIsExplained) {
  const auto fails_with = [](const char* cause) {
    return testing::ThrowsMessage<std::runtime_error>(testing::ContainsRegex(cause));
  };
  EXPECT_THAT([] { start_adapter({.command = {"./absent"}}); },
              fails_with("cannot run ./absent: No such file"));
  EXPECT_THAT(
      [] {
        start_adapter({.command = {"python3", "-c", "import absent"}});
      },
      fails_with("did not answer hello: exited with status 1.*No module named"));
  EXPECT_THAT([] { start_adapter({.command = {"cat"}}); }, fails_with("starts with ok.*'hello'"));
}

}  // namespace
}  // namespace decadic::audit
