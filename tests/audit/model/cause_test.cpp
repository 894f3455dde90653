#include "audit/model/cause.hpp"

#include <gmock/gmock.h>

#include "audit/model/abridge.hpp"

namespace decadic::audit {
namespace {

Cause cause_of_sum(const std::string& a, const std::string& expected, const std::string& actual,
                   Context context = {}, Conditions raised = {}) {
  return cause_of(FailureKind::wrong_value, {Operation::subtract, {a, "0"}, context},
                  {expected, raised}, {actual, {}});
}

TEST(Cause, NamesWhatSetsAWrongValueApart) {
  const std::string long_number(101, '7');
  EXPECT_EQ(name_of(cause_of_sum("1", "1", "2", {.precision = 1})), "wrong-value.add");
  EXPECT_EQ(name_of(cause_of_sum("1", "1", "NaN")), "wrong-value.add");
  EXPECT_EQ(name_of(cause_of_sum(long_number, "1", "2")), "wrong-value.add.great-length");
  EXPECT_EQ(name_of(cause_of_sum("1E+101", "1", "2")), "wrong-value.range-edge");
  EXPECT_EQ(name_of(cause_of_sum("9", "Infinity", "9", {}, {Condition::overflow})),
            "wrong-value.range-edge");
  EXPECT_EQ(name_of(cause_of_sum("1", "1", "2", {.emax = 3})), "wrong-value.degenerate-context");
  EXPECT_EQ(name_of(cause_of_sum("NaN", "NaN", "0")), "wrong-value.special-value");
  EXPECT_EQ(name_of(cause_of_sum("NaN12", "NaN2", "NaN12")), "wrong-nan-payload");
  EXPECT_EQ(name_of(cause_of_sum("1E+3", "1E+3", "1e3")), "wrong-spelling");
  EXPECT_EQ(cause_of_sum("1", "1", "2").harm, Harm::wrong_value);
  EXPECT_EQ(cause_of_sum(long_number, "1", "2").harm, Harm::extreme_value);
}

TEST(Cause, BlamesStateOnlyForWhatDiffers) {
  const auto harm = [](const char* actual, Conditions raised) {
    return cause_of(FailureKind::depends_on_state, {Operation::apply, {"1.5"}, {}}, {"1.5", {}},
                    {actual, raised})
        .harm;
  };
  EXPECT_EQ(harm("+15E-1", {Condition::inexact}), Harm::conditions);
  EXPECT_EQ(harm("+15E-1", {}), Harm::exponent);
  EXPECT_EQ(harm("1.50", {Condition::inexact}), Harm::exponent);
  EXPECT_EQ(harm("1.6", {Condition::inexact}), Harm::wrong_value);
}

TEST(Cause, CallsNoHangACrash) {
  const Cause hang = cause_of(FailureKind::timed_out, {Operation::exp, {"9E+300"}, {}}, {"1", {}},
                              {"", {}, Status::timed_out});
  EXPECT_EQ(risk_of(hang.harm).badge, "Crashes or hangs in extreme cases");
}

TEST(Cause, RanksByHarmThenByUseAndMergesOperations) {
  const auto sighting = [](Operation operation, FailureKind kind, const char* operand,
                           const char* actual, std::uint64_t count) {
    const Case question{operation, {operand, "1"}, {}};
    return Sighting{cause_of(kind, question, {operand, {}}, {actual, {}}), operation, count};
  };
  using enum Operation;
  using enum FailureKind;
  const std::vector<Sighting> sightings{sighting(abs, wrong_value, "NaN1", "NaN", 900),
                                        sighting(add, wrong_value, "NaN1", "NaN", 900),
                                        sighting(add, threw, "1", "", 70),
                                        sighting(add, wrong_value, "1E+900", "2", 80),
                                        sighting(remainder, crashed, "1", "", 3),
                                        sighting(logb, wrong_value, "1", "2", 500),
                                        sighting(subtract, wrong_value, "1", "2", 1),
                                        sighting(add, wrong_value, "1", "2", 1)};
  const std::vector<RankedCause> causes = rank_causes(sightings);
  std::vector<std::string> headlines;
  std::ranges::transform(causes, std::back_inserter(headlines), headline_of);
  EXPECT_THAT(
      headlines,
      testing::ElementsAre("add, subtract: wrong value", "logb: wrong value", "remainder: crashed",
                           "add: wrong value at a large exponent or the edge of the range",
                           "add: threw", "add, abs: wrong NaN payload"));
  EXPECT_EQ(causes.back().count, 1800U);
  EXPECT_THAT(causes.front().members, testing::ElementsAre(7, 6));
  EXPECT_NE(risk_of(causes.front().cause.harm).badge, risk_of(causes.back().cause.harm).badge);
}

TEST(Cause, RanksAGrossErrorBeforeManyInTheLastDigit) {
  EXPECT_FALSE(is_gross("4", "3.999999999999997 Inexact"));
  EXPECT_TRUE(is_gross("-194.31 Inexact Rounded", "-19431.23"));
  const std::vector<Sighting> sightings{{{.family = Operation::sqrt}, Operation::sqrt, 1600},
                                        {{.family = Operation::ln}, Operation::ln, 2, 0, true}};
  EXPECT_EQ(headline_of(rank_causes(sightings).front()), "ln: wrong value");
}

TEST(Abridged, KeepsTheEndsAndTheFirstDifference) {
  EXPECT_EQ(abridged("add 1" + std::string(4000, '0') + " 2"), "add 1{0*4000} 2");
  std::string digits;
  for (int i = 0; i < 100; ++i) digits += "0123456789";
  EXPECT_EQ(abridged(digits), digits.substr(0, 30) + "{940 more}" + digits.substr(0, 30));
  for (std::size_t place = 0; place < digits.size(); ++place) {
    std::string other = digits;
    other[place] = 'x';
    const std::string shown = abridged(other + " Inexact", digits);
    EXPECT_THAT(shown, testing::ContainsRegex("x.* Inexact")) << place;
    EXPECT_LT(shown.size(), 110U);
  }
}

}  // namespace
}  // namespace decadic::audit
