#include "audit/check/hunt.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <mutex>
#include <set>
#include <thread>

#include "audit/check/planted.hpp"
#include "audit/check/summary_json.hpp"
#include "audit/dectest/writer.hpp"
#include "audit/model/names.hpp"

namespace decadic::audit::check {
namespace {

using testing::HasSubstr;

Plan plan_of(std::vector<Operation> chosen, std::uint64_t cases, std::int64_t digits = 60) {
  return {.operations = std::move(chosen), .sizes = {1, digits}, .cases = cases};
}

void no_fault(Trial& /*trial*/) {}

void never_rounded(Trial& trial) { trial.outcome.conditions.remove(Condition::rounded); }

/// Without the one part that differs from run to run.
nlohmann::ordered_json timeless(Summary summary) {
  summary.seconds = 0;
  return summary_to_json(summary);
}

std::uint64_t reached(const Tally& tally, Trait trait) {
  return tally.reached[static_cast<std::size_t>(trait)];
}

TEST(Hunt, AsksTheSameCasesWithAnyJobsOrShards) {
  const auto asked = [](unsigned jobs, std::uint64_t shards) {
    std::mutex mutex;
    std::multiset<std::string> seen;
    const auto note = [&](Trial& trial) {
      const std::lock_guard lock(mutex);
      seen.insert(dectest::question_text(trial.question) + to_string(trial.question.context));
    };
    HuntOptions options;
    options.jobs = jobs;
    for (options.shard = {0, shards}; options.shard.index < shards; ++options.shard.index) {
      hunt(faulty(note), plan_of({}, 3001), options);
    }
    return seen;
  };
  const auto serial = asked(1, 1);
  EXPECT_EQ(serial.size(), 3001U);
  EXPECT_EQ(asked(4, 1), serial);
  EXPECT_EQ(asked(1, 7), serial);
  EXPECT_EQ(asked(3, 2), serial);
}

TEST(Hunt, GroupsFailuresAlikeWithAnyJobs) {
  const Plan plan = plan_of({Operation::add, Operation::divide}, 2000);
  HuntOptions options;
  const Summary serial = hunt(faulty(never_rounded), plan, options);
  const std::vector<RankedCause> causes = causes_of(serial);
  ASSERT_EQ(causes.size(), 2U);
  EXPECT_THAT(headline_of(causes[0]), HasSubstr("add, divide: wrong conditions"));
  EXPECT_EQ(causes[0].count + causes[1].count, serial.total().failed);
  EXPECT_GT(serial.total().failed, 500U);
  options.jobs = 3;
  EXPECT_EQ(timeless(hunt(faulty(never_rounded), plan, options)), timeless(serial));
}

TEST(Hunt, ReachesTheHardClassesInEveryRoundingOperation) {
  using enum Operation;
  const Plan plan = plan_of(
      {apply, add, subtract, multiply, fma, divide, sqrt, exp, ln, log10, power, quantize, scaleb},
      50'000);
  for (const Tally& tally : hunt(faulty(no_fault), plan, {}).tallies) {
    SCOPED_TRACE(info(tally.operation).name);
    const bool has_ties =
        tally.operation != exp && tally.operation != ln && tally.operation != log10;
    EXPECT_GE(reached(tally, Trait::tie), has_ties ? tally.cases / 500 : 0);
    EXPECT_GT(reached(tally, Trait::near_tie), tally.cases / 200);
    for (const Trait trait :
         {Trait::exact, Trait::subnormal, Trait::zero, Trait::special, Trait::long_operand}) {
      EXPECT_GT(reached(tally, trait), 0U) << trait_names[static_cast<std::size_t>(trait)];
    }
  }
}

TEST(Hunt, CountsOneUlpApartUnlessCorrectRoundingIsClaimed) {
  const auto cut = [](Trial& trial) { trial.round_twice(0, Rounding::down); };
  const Plan plan = plan_of({Operation::power}, 200);
  const Summary strict = hunt(faulty(cut), plan, {});
  ASSERT_FALSE(strict.failures.empty());
  EXPECT_EQ(strict.failures.back().cause().kind, FailureKind::within_one_ulp);
  Claims claims;
  claims.of(Operation::power).features.remove(Feature::correct_rounding);
  const Tally lenient = hunt(faulty(cut, claims), plan, {}).total();
  EXPECT_EQ(lenient.within_one_ulp, strict.failures.back().count);
  EXPECT_EQ(lenient.failed + lenient.within_one_ulp, strict.total().failed);
}

TEST(Hunt, AsksOnlyWhatIsClaimedAndCountsTheRest) {
  Claims claims;
  Claim& claim = claims.of(Operation::divide);
  claim.features.remove(Feature::infinities);
  claim.conditions.remove(Condition::rounded);
  claims.of(Operation::add).supported = false;
  const auto limited = [](Trial& trial) {
    never_rounded(trial);
    if (trial.a.is_infinite() || trial.result.is_infinite()) trial.outcome.status = Status::crashed;
  };
  const Summary summary =
      hunt(faulty(limited, claims), plan_of({Operation::add, Operation::divide}, 2000), {});
  EXPECT_EQ(summary.plan.operations, std::vector{Operation::divide});
  EXPECT_EQ(summary.total().cases, 2000U);
  EXPECT_EQ(summary.total().failed, 0U);
  EXPECT_GT(summary.excused[static_cast<std::size_t>(Excuse::infinities)], 0U);
  EXPECT_GT(summary.excused[static_cast<std::size_t>(Excuse::conditions)], 0U);
  EXPECT_THROW(hunt(faulty(limited, claims), plan_of({Operation::add}, 1), {}), std::runtime_error);
}

TEST(Hunt, GivesUpOnlyTheOperationThatAlwaysHangs) {
  const auto hang = [](Trial& trial) {
    if (trial.question.operation == Operation::add) trial.outcome.status = Status::timed_out;
  };
  const Summary summary =
      hunt(faulty(hang), plan_of({Operation::add, Operation::multiply}, 1000), {});
  EXPECT_GT(summary.tallies[0].not_run, 250U);
  EXPECT_EQ(summary.tallies[1].cases, 500U);
}

TEST(Hunt, SteersAwayFromAHangAndShrinksIt) {
  const std::vector<std::function<bool(const Trial&)>> hangs{
      [](const Trial& trial) { return trial.a.digits.ends_with("99"); },
      [](const Trial& trial) { return trial.b.length() == 3; },
      [](const Trial& trial) { return trial.a.exponent < -200; },
      [](const Trial& trial) {
        return trial.rounds(Rounding::up) && trial.raised(Condition::inexact);
      }};
  for (const auto& is_hang : hangs) {
    const auto hang = [&](Trial& trial) {
      if (is_hang(trial)) trial.outcome.status = Status::timed_out;
    };
    const Summary summary = hunt(faulty(hang), plan_of({Operation::add}, 5000), {});
    EXPECT_EQ(summary.total().cases, 5000U);
    EXPECT_LT(summary.total().failed, 60U);
    ASSERT_FALSE(summary.failures.empty());
    EXPECT_LT(dectest::question_text(summary.failures[0].example.question).size(), 24U);
  }
}

TEST(Hunt, CallsNoCaseAHangThatAnswersWithinTheDeadline) {
  struct Slow : FaultySubject {
    Slow()
        : FaultySubject(
              [this](Trial& trial) {
                if (hurried && trial.a.length() == 7) trial.outcome.status = Status::cut_off;
              },
              {}) {}
    void hurry(bool value) override { hurried = value; }
    bool hurried = false;
  };
  const SubjectFactory slow = [] { return std::make_unique<Slow>(); };
  EXPECT_EQ(hunt(slow, plan_of({Operation::add}, 2000), {}).total().cases, 2000U);

  HuntOptions options;
  options.shrink_time = Seconds{0.2};
  options.on_progress = [&](const HuntProgress& progress) {
    options.time = Seconds{progress.cases < 2000 ? 3600 : 0};
  };
  options.time = Seconds{3600};
  const Summary timed =
      hunt(slow, {.operations = {Operation::add}, .sizes = {}, .cases = {}}, options);
  EXPECT_GT(timed.total().cut_off, 0U);
  EXPECT_EQ(timed.total().failed, 0U);
}

TEST(Hunt, ShowsARareWrongSumBeforeEveryNanAndAtAnEverydayPrecision) {
  const Summary summary = hunt(faulty(make_noise), plan_of({}, 60'000), {});
  const Failure& worst = summary.failures[causes_of(summary).front().members.front()];
  EXPECT_EQ(name_of(worst.cause()), "wrong-value.add");
  EXPECT_LE(worst.example.question.context.precision, 3);
  ASSERT_TRUE(worst.everyday);
  EXPECT_TRUE(audit::is_everyday(worst.everyday->question.context.precision));
  for (const Failure& failure : summary.failures) {
    const auto again = try_case(*faulty(make_noise)(), failure.example.question);
    ASSERT_TRUE(again);
    EXPECT_EQ(again->cause, failure.cause());
  }
}

TEST(Hunt, KeepsAGrossErrorGross) {
  const auto sloppy = [](Trial& trial) {
    if (!trial.finite() || trial.result.length() < 20) return;
    if (trial.a.length() == 9) trial.result.digits[1] ^= 1;
    trial.spoil_last_digit();
  };
  const Summary summary = hunt(faulty(sloppy), plan_of({Operation::divide}, 5000), {});
  EXPECT_EQ(right_digits(summary.failures.front().example), 3);
}

TEST(Hunt, JudgesALibraryByTheContextThatItIsGiven) {
  Claims claims;
  for (Claim& claim : claims.by_operation) claim.max_exponent = 9999;
  const auto narrow = [&claims](Trial& trial) {
    trial.answer_instead([&](Case& given) {
      given.context = nearest_context(claims.of(given.operation), given.context);
    });
  };
  const std::unique_ptr<Subject> right = faulty(narrow, claims)();
  for (const OperationInfo& entry : operations) {
    const generate::Stream cases(entry.operation, claims.of(entry.operation), {1, 20}, 1);
    for (std::uint64_t i = 0; i < 500; ++i) {
      Case question = cases.at(i);
      question.context = {.precision = question.context.precision, .clamp = question.context.clamp};
      ASSERT_FALSE(try_case(*right, question))
          << dectest::question_text(question) << " at " << to_string(question.context);
    }
  }
  EXPECT_FALSE(
      try_case(*right, {Operation::add, {"0E+9999", "0E+9999"}, {.precision = 2, .clamp = true}}));
}

TEST(Hunt, GivesBackTheTimeThatAHangTook) {
  HuntOptions options;
  options.time = Seconds{0.5};
  options.overtime = Seconds{3600};
  bool hung = false;
  const auto hang_once = [&](Trial& trial) {
    if (std::exchange(hung, true)) return;
    std::this_thread::sleep_for(*options.time);
    trial.outcome.status = Status::timed_out;
  };
  EXPECT_GT(hunt(faulty(hang_once), plan_of({Operation::add}, 10), options).total().cases, 1U);
}

TEST(Hunt, TellsAFaultOfStateFromAWrongAnswer) {
  const auto tiring = [answers = 0](Trial& trial) mutable {
    if (++answers > 100) trial.spoil_last_digit();
  };
  const Summary summary = hunt(faulty(tiring), plan_of({Operation::add}, 500), {});
  ASSERT_EQ(summary.failures.size(), 1U);
  EXPECT_EQ(summary.failures[0].cause().kind, FailureKind::depends_on_state);
}

TEST(Hunt, FindsAResultThatIsCachedWithoutItsContext) {
  const auto caching = [last = Case{}, kept = Outcome{}](Trial& trial) mutable {
    if (trial.question.operands == last.operands) trial.outcome = kept;
    last = trial.question;
    kept = trial.outcome;
  };
  EXPECT_GT(hunt(faulty(caching), plan_of({Operation::divide}, 3000), {}).total().failed, 3U);
}

TEST(Hunt, KeepsItsFailuresIfTheSubjectDoesNotStartAgain) {
  const SubjectFactory once = [starts = 0]() mutable {
    if (++starts > 1) throw std::runtime_error("no hello");
    return faulty(never_rounded)();
  };
  EXPECT_FALSE(hunt(std::ref(once), plan_of({Operation::divide}, 100), {}).failures.empty());
}

TEST(Hunt, GoesOnWithoutAJobWhoseSubjectDoesNotStart) {
  std::atomic<int> starts = 0;
  const SubjectFactory once = [&starts] {
    if (++starts > 1) throw std::runtime_error("no hello");
    return faulty(no_fault)();
  };
  HuntOptions options;
  options.jobs = 2;
  const Summary summary = hunt(once, plan_of({Operation::divide}, 100), options);
  EXPECT_EQ(summary.total().cases, 100U);
  EXPECT_EQ(summary.failed_start, "no hello");
  EXPECT_TRUE(summary_from_json(summary_to_json(summary)).cut_short);
}

TEST(Hunt, StopsWhenInterruptedOrOutOfTime) {
  std::atomic<bool> interrupt = false;
  HuntOptions options;
  options.interrupt = &interrupt;
  options.on_progress = [&](const HuntProgress& progress) { interrupt = progress.cases >= 100; };
  const Summary summary = hunt(faulty(no_fault), {}, options);
  EXPECT_TRUE(summary.interrupted);
  EXPECT_GE(summary.total().cases, 100U);

  HuntOptions timed;
  timed.time = Seconds{0.01};
  EXPECT_FALSE(hunt(faulty(no_fault), {}, timed).interrupted);
}

TEST(Summary, SurvivesJsonAndMergesToTheWholeRun) {
  const Plan plan = plan_of({Operation::apply, Operation::multiply}, 999);
  HuntOptions options;
  options.shrink_time = {};
  const Summary whole = hunt(faulty(never_rounded), plan, options);
  std::vector<Summary> shards;
  for (options.shard = {0, 3}; options.shard.index < 3; ++options.shard.index) {
    shards.push_back(
        summary_from_json(summary_to_json(hunt(faulty(never_rounded), plan, options))));
  }
  const std::vector<std::string> names{"a", "b", "c"};
  EXPECT_EQ(timeless(merge(shards, names)), timeless(whole));
  shards[1].plan.seed = 2;
  EXPECT_THROW(merge(shards, names), std::runtime_error);
}

TEST(Summary, QuotesTheReplayCommand) {
  Plan plan;
  plan.subject = "cmd:my 'own' adapter";
  const Case question{Operation::apply, {"1 e"}, {.precision = 3, .emax = 9, .clamp = true}};
  Example example{question, {}, {}, {}, {}};
  EXPECT_EQ(replay_command(plan, example, 41),
            R"(decadic eval 'apply("1 e")' --subjects 'cmd:my '\''own'\'' adapter' )"
            "--precision 3 --rounding half_even --emax 9 --clamp");
  example.question.operands[0].assign(500, '1');
  EXPECT_THAT(replay_command(plan, example, 41), HasSubstr("--seed 1 --ops apply --cases 42"));
}

TEST(Traits, AreReadFromTheTrueResult) {
  const auto traits = [](Operation operation, const char* a, const char* b) {
    const Case question{operation, {a, b}, {.precision = 3, .emin = -9, .emax = 9}};
    const Outcome expected = oracle::evaluate(question);
    EnumSet<Trait> present = traits_of(question, expected).present;
    if (const std::optional<Trait> tie = tie_of(question, expected)) present.add(*tie);
    return join_names(trait_names, present);
  };
  using enum Operation;
  EXPECT_EQ(traits(add, "1", "-1"), "exact zero");
  EXPECT_EQ(traits(add, "999", "0.5"), "tie");
  EXPECT_EQ(traits(add, "100.5", "1E-30"), "near_tie long_operand");
  EXPECT_EQ(traits(add, "100.5", "-1E-30"), "near_tie long_operand");
  EXPECT_EQ(traits(add, "100", "0.51"), "");
  EXPECT_EQ(traits(divide, "3E-11", "2"), "tie subnormal");
  EXPECT_EQ(traits(divide, "1E-11", "2"), "tie subnormal clamped zero");
  EXPECT_EQ(traits(multiply, "1E+9", "10"), "overflow special");
  EXPECT_EQ(traits(quantize, "2.5", "1"), "tie");
  EXPECT_EQ(traits(sqrt, "1.010025", ""), "tie long_operand");
}

}  // namespace
}  // namespace decadic::audit::check
