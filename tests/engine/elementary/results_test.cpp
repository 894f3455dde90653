// The public functions: against the oracle at every width, and at the extremes of size and range.

#include <gtest/gtest.h>

#include <thread>

#include "audit/oracle/oracle.hpp"
#include "decadic/decadic.hpp"
#include "engine/elementary/operands.hpp"

namespace decadic {
namespace {

using audit::Operation;

Decimal computed(Operation operation, const std::string& x, const std::string& y,
                 Context& context) {
  switch (operation) {
    case Operation::exp: return exp(Decimal{x}, context);
    case Operation::ln: return ln(Decimal{x}, context);
    case Operation::log10: return log10(Decimal{x}, context);
    default: return power(Decimal{x}, Decimal{y}, context);
  }
}

/// The result and its conditions, as a decTest row ends.
std::string outcome(Settings settings, Operation operation, const std::string& x,
                    const std::string& y = "") {
  settings.traps = {};
  Context context{settings};
  const std::string result = to_string(computed(operation, x, y, context));
  return context.flags().empty() ? result : result + " " + to_string(context.flags());
}

void expect_as_oracle(const Settings& settings, Operation operation, const std::string& x,
                      const std::string& y = "") {
  const audit::Context audited{settings.precision, static_cast<audit::Rounding>(settings.rounding),
                               settings.emin, settings.emax};
  const audit::Outcome expected = audit::oracle::evaluate({operation, {x, y}, audited});
  Context context{settings};
  SCOPED_TRACE(fmt::format("{} {} at {} digits", x, y, settings.precision));
  EXPECT_EQ(to_string(computed(operation, x, y, context)), expected.result);
  EXPECT_EQ(context.flags().has(Condition::inexact),
            expected.conditions.has(audit::Condition::inexact));
  EXPECT_EQ(context.flags().has(Condition::rounded),
            expected.conditions.has(audit::Condition::rounded));
}

TEST(ElementaryResults, AgreeWithTheOracleAtEveryWidth) {
  audit::Random random{1};
  for (int i = 0; i < 2640; ++i) {
    const std::int64_t digits = i % 331 == 0 ? random.between(3500, 7000) : 1 + i % 220;
    const std::int64_t range = random.pick({9, 999'999'999});
    const Settings settings{
        digits, static_cast<Rounding>(random.below(8)), -range, range, false, true, {}};
    const std::string x = test::log_operand(random, digits, 50);
    expect_as_oracle(settings, Operation::exp,
                     test::signed_number(random, digits, i % 3 == 0 ? -digits - 5 : -3, 3));
    expect_as_oracle(settings, Operation::ln, x);
    expect_as_oracle(settings, Operation::log10, x);
    expect_as_oracle(settings, Operation::power, x,
                     test::signed_number(random, digits, i % 5 == 0 ? -digits - 9 : -3, 3));
    const std::string base = test::signed_number(random, random.log_between(1, digits), -3, 3);
    expect_as_oracle(settings, Operation::power, base,
                     fmt::format("{}{}", random.between(-9, 40), random.pick({"", "", ".0"})));
  }
}

TEST(ElementaryResults, ExactPowersAndTiesAreFound) {
  audit::Random random{2};
  Context exact{Settings{.precision = 5000}};
  for (int i = 0; i < 1500; ++i) {
    const Decimal root = i % 3 == 0
                             ? power(random.pick({2, 5}), 1 + i % 70, exact)
                             : Decimal{test::placed(random, random.log_between(1, 45), i % 7 - 3)};
    const int degree = random.pick({1, 2, 4, 5, 10, 25, 40});
    const Decimal y = divide(random.pick({-3, -1, 1, 1, 3, 7}), degree, exact);
    const std::int64_t digits =
        std::max<std::int64_t>(root.digits() + random.between(-2, 2), 1) * random.pick({1, 1, 3});
    const Settings settings{.precision = digits,
                            .rounding = static_cast<Rounding>(random.below(8))};
    expect_as_oracle(settings, Operation::power, to_string(power(root, degree, exact)),
                     to_string(y));
  }
}

TEST(ElementaryResults, WorkFollowsTheDigitsPresent) {
  const Settings vast{.precision = max_precision};
  EXPECT_EQ(outcome(vast, Operation::power, "2", "117"), "166153499473114484112975882535043072");
  EXPECT_EQ(outcome(vast, Operation::power, "2", "-3"), "0.125");
  EXPECT_EQ(outcome(vast, Operation::power, "0.1", "-999999999"), "1E+999999999");
  EXPECT_EQ(outcome(vast, Operation::log10, "1E+77"), "77");
  EXPECT_EQ(outcome(vast, Operation::exp, "3E+9"), "Infinity Inexact Overflow Rounded");
  EXPECT_EQ(outcome(vast, Operation::power, "7", "1.5E+9"), "Infinity Inexact Overflow Rounded");
  EXPECT_EQ(outcome(vast, Operation::power, "0.1", "1999999994.5"),
            "3.16E-1999999995 Inexact Rounded Subnormal Underflow");

  const Settings nine{.precision = 9, .rounding = Rounding::up};
  const std::string zeros(1'000'000, '0');
  EXPECT_EQ(outcome(nine, Operation::exp, "1E-999999999"), "1.00000000 Inexact Rounded");
  EXPECT_EQ(outcome(nine, Operation::power, "1.0000000001", "1E-999999999"),
            "1.00000001 Inexact Rounded");
  EXPECT_EQ(outcome(nine, Operation::exp, "1." + zeros + "1"), "2.71828183 Inexact Rounded");
  EXPECT_EQ(outcome(nine, Operation::ln, "1." + zeros + "1"),
            "1.00000000E-1000001 Inexact Rounded");
  EXPECT_EQ(outcome(nine, Operation::log10, "1." + zeros + "1"),
            "4.34294482E-1000002 Inexact Rounded");
  EXPECT_EQ(outcome(nine, Operation::log10, "10." + zeros + "1"), "1.00000000 Inexact Rounded");
  EXPECT_EQ(outcome(nine, Operation::power, "1." + zeros + "1", "1E+1000001"),
            "2.71828183 Inexact Rounded");
}

TEST(ElementaryResults, ReachTheWidestExponents) {
  const Settings wide{.precision = 9, .emin = -max_exponent, .emax = max_exponent};
  EXPECT_EQ(outcome(wide, Operation::exp, "2E+18"),
            "2.00566242E+868588963806503655 Inexact Rounded");
  EXPECT_EQ(outcome(wide, Operation::exp, "2.31E+18"), "Infinity Inexact Overflow Rounded");
  EXPECT_EQ(outcome(wide, Operation::ln, "1E-999999999999999999"),
            "-2.30258509E+18 Inexact Rounded");
  EXPECT_EQ(outcome(wide, Operation::power, "1E+999999999999999998", "0.5"),
            "1.00000000E+499999999999999999 Inexact Rounded");
  EXPECT_EQ(outcome(wide, Operation::power, "0.1", "999999999999999999"), "1E-999999999999999999");
  for (const char* y : {"2", "9", "9223372036854775807", "1.5", "1E+999999999999999999"}) {
    EXPECT_EQ(outcome(wide, Operation::power, "3E+999999999999999999", y),
              "Infinity Inexact Overflow Rounded");
    EXPECT_EQ(outcome(wide, Operation::power, "3E-999999999999999999", y),
              "0E-1000000000000000007 Clamped Inexact Rounded Subnormal Underflow");
  }
}

TEST(ElementaryResults, LegacyLimitsApplyOnlyOnRequest) {
  const Settings wide{.precision = 9, .legacy_limits = true};
  const Settings narrow{.precision = 9, .emin = -999'999, .emax = 999'999, .legacy_limits = true};
  EXPECT_EQ(outcome(wide, Operation::ln, "NaN"), "NaN Invalid_context Invalid_operation");
  EXPECT_EQ(outcome(wide, Operation::power, "3", "0.5"), "NaN Invalid_context Invalid_operation");
  EXPECT_EQ(outcome(wide, Operation::power, "3", "-1"), "0.333333333 Inexact Rounded");
  EXPECT_EQ(outcome(narrow, Operation::power, "3E+1000000", "0.5"), "NaN Invalid_operation");
  EXPECT_EQ(outcome({.precision = 9}, Operation::power, "3E+1000000", "0.5"),
            "1.73205081E+500000 Inexact Rounded");
}

TEST(ElementaryResults, PowersOfOneAreNotClamped) {
  const Settings clamped{.precision = 3, .emax = 0, .clamp = true};
  for (const char* y : {"1", "2", "-1", "-3", "5000"}) {
    EXPECT_EQ(outcome(clamped, Operation::power, "1", y), "1");
  }
}

TEST(ElementaryResults, ResultMayBeAnOperandAndSurvivesATrap) {
  for (const int digits : {9, 34, 60, 300}) {
    Context context{Settings{.precision = digits}};
    const Decimal start = divide(10, 7, context);
    Decimal x = start;
    power(x, x, x, context);
    EXPECT_EQ(x, power(start, start, context));

    Context strict{Settings{.precision = digits, .traps = Condition::inexact}};
    x = start;
    EXPECT_THROW(ln(x, x, strict), Trap);
    EXPECT_EQ(x, start);
  }
}

TEST(ElementaryResults, ThreadsShareTheConstants) {
  std::vector<std::jthread> threads;
  for (int first = 0; first < 4; ++first) {
    threads.emplace_back([first] {
      for (int digits = 5 + first; digits < 4000; digits += digits / 3) {
        expect_as_oracle({.precision = digits}, Operation::log10, "123.456");
      }
    });
  }
}

TEST(ElementaryResults, ModularPowersAgreeWithTheOracle) {
  audit::Random random{3};
  Context context{Settings{.precision = 200}};
  for (int i = 0; i < 600; ++i) {
    std::array<std::string, 3> operands;
    for (std::string& text : operands) {
      text = random.digits(random.log_between(1, 90)) + random.pick({"", "", ".00", "E+1", "E+70"});
    }
    if (random.one_in(2)) operands[0].insert(0, "-");
    const Decimal result =
        power_mod(Decimal{operands[0]}, Decimal{operands[1]}, Decimal{operands[2]}, context);
    EXPECT_EQ(to_string(result),
              audit::oracle::evaluate({Operation::power_mod, operands, {.precision = 200}}).result);
  }
}

TEST(ElementaryResults, ModularPowerSkipsTheCyclesOfAVastExponent) {
  Context context;
  // 10^k is 4 modulo 6, so both powers are 3^4 modulo 7.
  EXPECT_EQ(power_mod(3, Decimal{"1E+999999999999"}, 7, context), 4);
  EXPECT_EQ(power_mod(Decimal{"1E+999999999997"}, 4, 7, context), 4);
}

}  // namespace
}  // namespace decadic
