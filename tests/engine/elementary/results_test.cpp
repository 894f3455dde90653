// The public functions at the extremes of size and range.

#include <gtest/gtest.h>

#include "engine/elementary/computed.hpp"

namespace decadic {
namespace {

using audit::Operation;
using test::computed;

/// The result and its conditions, as a decTest row ends.
std::string outcome(Settings settings, Operation operation, const std::string& x,
                    const std::string& y = "") {
  settings.traps = {};
  Context context{settings};
  const std::string result = to_string(computed(operation, x, y, context));
  return context.flags().empty() ? result : result + " " + to_string(context.flags());
}

TEST(ElementaryResults, WorkFollowsTheDigitsPresent) {
  const Settings vast{.precision = 999'999'999};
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

// Working any of these out to the precision would take gigabytes.
TEST(ElementaryResults, WhatIsOutOfRangeNeedsNoDigits) {
  using Row = std::tuple<Operation, const char*, const char*>;
  using enum Operation;
  for (const bool clamp : {false, true}) {
    const Settings vast{.precision = 999'999'999, .emin = -999, .emax = 999, .clamp = clamp};
    for (const auto& [operation, x, y] : std::initializer_list<Row>{
             {exp, "1E+20", ""},
             {exp, "2302.58509299404568401799145468436420760111", ""},  // Just over 1000 ln 10.
             {power, "10.5", "1E+30"},
             {power, "10", "3E+9"},
             {power, "1E+2000", "0.5"},
             {power, "1.0000000000000000000000001E+2000", "0.5"},
             {power, "3E-2000", "-1"},
             {power, "3E-200", "-7"}}) {
      EXPECT_EQ(outcome(vast, operation, x, y), "Infinity Inexact Overflow Rounded") << x;
    }
    for (const auto& [operation, x, y] :
         std::initializer_list<Row>{{exp, "-1E+20", ""},
                                    {power, "0.3", "1E+30"},
                                    {power, "0.10", "3E+9"},
                                    {power, "1E-4000000000", "0.5"},
                                    {power, "7E+5000000000", "-1"},
                                    {power, "3E+999999999", "-7"}}) {
      EXPECT_EQ(outcome(vast, operation, x, y),
                "0E-1000000997 Clamped Inexact Rounded Subnormal Underflow")
          << x;
    }
  }
  EXPECT_EQ(outcome({.precision = max_precision, .emax = 1}, ln, "1E-44"),
            "-Infinity Inexact Overflow Rounded");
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

TEST(ElementaryResults, ModularPowerSkipsTheCyclesOfAVastExponent) {
  Context context;
  // 10^k is 4 modulo 6, so both powers are 3^4 modulo 7.
  EXPECT_EQ(power_mod(3, Decimal{"1E+999999999999"}, 7, context), 4);
  EXPECT_EQ(power_mod(Decimal{"1E+999999999997"}, 4, 7, context), 4);
}

TEST(ElementaryResults, ModularPowerRefusesAVastExponentWithNoShortCycle) {
  Context context{Settings{.traps = {}}};
  EXPECT_TRUE(is_qnan(power_mod(3, 1E+999999999999_d, 1'000'000'000'000'000'003, context)));
  EXPECT_EQ(context.flags(), Condition::insufficient_storage | Condition::invalid_operation);
}

}  // namespace
}  // namespace decadic
