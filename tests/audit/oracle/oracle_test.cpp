#include "audit/oracle/oracle.hpp"

#include <gtest/gtest.h>

#include "audit/model/names.hpp"

// What the official rows and tests/cli/oracle_test.py cannot reach: huge precisions and exponents,
// long operands, and values next to a rounding boundary.
namespace decadic::audit {
namespace {

constexpr Context widest{.precision = 999'999'999};

Outcome ask(std::string_view name, std::vector<std::string> operands, const Context& context) {
  Case question{*find_operation(name, static_cast<int>(operands.size())), {}, context};
  std::ranges::move(operands, question.operands.begin());
  return oracle::evaluate(question);
}

std::string answer(std::string_view name, std::vector<std::string> operands,
                   const Context& context) {
  const Outcome outcome = ask(name, std::move(operands), context);
  EXPECT_EQ(outcome.status, Status::answered) << name << ": " << outcome.result;
  return outcome.result + (outcome.conditions.empty() ? "" : " ") + to_string(outcome.conditions);
}

TEST(Oracle, SeesAValueJustPastABoundaryThatBinaryHoldsExactly) {
  EXPECT_EQ(answer("exp", {"33.7946934034236255865729319545961165634698"}, {.precision = 12}),
            "4.75169834999E+14 Inexact Rounded");
  EXPECT_EQ(answer("power", {"0.06", "-3.12060994279370315524"},
                   {.precision = 2, .rounding = Rounding::zero_five_up}),
            "6.6E+3 Inexact Rounded");
}

TEST(Oracle, NeverWritesOutAnExponentGap) {
  const Context up{.precision = 5, .rounding = Rounding::up};
  EXPECT_EQ(answer("add", {"1E+999999999", "1E-999999999"}, up),
            "1.0001E+999999999 Inexact Rounded");
  EXPECT_EQ(answer("add", {"1E+999999999", "0"}, up), "1.0000E+999999999 Rounded");
  EXPECT_EQ(answer("subtract", {"0E+999999999", "7"}, up), "-7");
  EXPECT_EQ(answer("fma", {"1E-999999999", "1E-999999999", "2"}, up), "2.0001 Inexact Rounded");
  EXPECT_EQ(answer("compare", {"1E+999999999", "2"}, up), "1");
  EXPECT_EQ(answer("remainder", {"3", "1E+999999999"}, up), "3");
  EXPECT_EQ(answer("quantize", {"1E-999999999", "1"}, up), "1 Inexact Rounded");
  EXPECT_EQ(answer("powmod", {"1E+999999996", "1", "7"}, up), "1");
}

TEST(Oracle, FindsShortResultsAtAHugePrecision) {
  EXPECT_EQ(answer("divide", {"1", "1024"}, widest), "0.0009765625");
  EXPECT_EQ(answer("sqrt", {"1.44"}, widest), "1.2");
  EXPECT_EQ(answer("power", {"2", "64"}, widest), "18446744073709551616");
  EXPECT_EQ(answer("power", {"2.0", "-3"}, widest), "0.125");
  EXPECT_EQ(answer("power", {"1.0", "3"}, widest), "1.000");
  EXPECT_EQ(answer("log10", {"1000"}, widest), "3");
  EXPECT_EQ(answer("remainder", {"1E+999999996", "7"}, widest), "1");
  EXPECT_EQ(answer("remaindernear", {"1E+999999993", "7"}, widest), "-1");
  EXPECT_EQ(answer("shift", {"123", "-1"}, widest), "12");
  EXPECT_EQ(answer("nextplus", {"0"}, widest), "1E-1999999997");
  EXPECT_EQ(answer("exp", {"1E+10"}, widest), "Infinity Inexact Overflow Rounded");
  EXPECT_EQ(answer("divide", {"1E-1999999995", "3"}, widest),
            "3.3E-1999999996 Inexact Rounded Subnormal Underflow");
}

TEST(Oracle, DeclinesWhatItCannotAnswer) {
  for (const Outcome& outcome :
       {ask("divide", {"1", "3"}, widest), ask("ln", {"2"}, widest), ask("invert", {"1"}, widest),
        ask("add", {"1E+900000000", "1"}, widest), ask("abs", {"1"}, {.extended = false}),
        ask("abs", {"#22500001"}, {}), ask("abs", {"one"}, {}), ask("abs", {"1"}, {.precision = 0}),
        ask("abs", {"1E+99999999999999999999"}, {})}) {
    EXPECT_EQ(outcome.status, Status::unsupported) << outcome.result;
  }
}

TEST(Oracle, SettlesValuesNextToARoundingBoundary) {
  const Context up{.precision = 5, .rounding = Rounding::up};
  const Context down{.precision = 5, .rounding = Rounding::down};
  EXPECT_EQ(answer("power", {"2", "1E-999999999"}, up), "1.0001 Inexact Rounded");
  EXPECT_EQ(answer("power", {"2", "-1E-999999999"}, down), "0.99999 Inexact Rounded");
  EXPECT_EQ(answer("power", {"10000", "0.75"}, down), "1000.0 Inexact Rounded");
  EXPECT_EQ(answer("power", {"0.0016", "-0.25"}, up), "5.0000 Inexact Rounded");
  EXPECT_EQ(answer("power", {"3." + std::string(500, '9'), "0.5"}, down), "1.9999 Inexact Rounded");
  const std::string near_one = "1." + std::string(499, '0') + "1";
  EXPECT_EQ(answer("power", {near_one, "1E+500"}, down), "2.7182 Inexact Rounded");
  EXPECT_EQ(answer("ln", {near_one}, down), "1.0000E-500 Inexact Rounded");
  EXPECT_EQ(answer("power", {"2", "1E+999999999"}, down),
            "9.9999E+999999999 Inexact Overflow Rounded");
  EXPECT_EQ(answer("power", {"10", "-1E+30"}, up),
            "1E-1000000003 Inexact Rounded Subnormal Underflow");
}

TEST(Oracle, HandlesLongOperands) {
  constexpr std::size_t n = 100'000;
  const Context context{.precision = 2 * n};
  const std::string nines(n, '9');
  const std::string square = std::string(n - 1, '9') + '8' + std::string(n - 1, '0') + '1';
  EXPECT_TRUE(answer("multiply", {nines, nines}, context) == square);
  EXPECT_TRUE(answer("divide", {square, nines}, context) == nines);
  EXPECT_TRUE(answer("sqrt", {square}, context) == nines);
  EXPECT_EQ(answer("reduce", {'7' + std::string(n, '0')}, context), "7E+100000");
}

TEST(Oracle, RoundsTheExactResultOnceToPlaces) {
  const Context up{.precision = 5, .rounding = Rounding::up};
  EXPECT_EQ(answer("multiplyplaces", {"1.000000000000000000", "0.7500000000000000000", "0"}, {}),
            "1 Inexact Rounded");
  EXPECT_EQ(answer("multiplyplaces", {"1.49999", "1.000001", "0"}, {.precision = 2}),
            "1 Inexact Rounded");
  EXPECT_EQ(answer("roundplaces", {"1250", "-2"}, {}), "1.2E+3 Inexact Rounded");
  EXPECT_EQ(answer("roundplaces", {"1234.5", "2"}, up), "NaN Invalid_operation");
  EXPECT_EQ(answer("divideplaces", {"1.000", "4", "2"}, up), "0.25");
  EXPECT_EQ(answer("divideplaces", {"1", "8", "2"}, {}), "0.12 Inexact Rounded");
  EXPECT_EQ(answer("divideplaces", {"-1E-999999999", "3", "2"}, up), "-0.01 Inexact Rounded");
  EXPECT_EQ(answer("divideplaces", {"1E+999999999", "3", "2"}, up), "NaN Invalid_operation");
  EXPECT_EQ(answer("divideplaces", {"1", "-Infinity", "2"}, up), "-0.00");
  EXPECT_EQ(answer("divideplaces", {"1", "0", "2"}, up), "Infinity Division_by_zero");
  for (const char* places : {"0.5", "NaN", "1E+1", "1000000000"}) {
    EXPECT_EQ(ask("roundplaces", {"1", places}, {}).status, Status::unsupported) << places;
  }
}

TEST(Oracle, LessIsQuiet) {
  EXPECT_EQ(answer("less", {"-1", "0"}, {}), "1");
  EXPECT_EQ(answer("less", {"-0", "0"}, {}), "0");
  EXPECT_EQ(answer("less", {"-sNaN", "1"}, {}), "0");
}

}  // namespace
}  // namespace decadic::audit
