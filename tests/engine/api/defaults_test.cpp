// What a program gets that chooses no settings, and what it cannot write by mistake.

#include <gmock/gmock.h>

#include <map>
#include <thread>

#include "engine/api/samples.hpp"

namespace decadic {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const Decimal forty_digits{"1234567890123456789012345678901234567.891"};

TEST(Defaults, HoldSqlsWidestDecimalExactly) {
  EXPECT_EQ(text(10000000000000000.000000000000000000_d + 1E-18_d),
            "10000000000000000.000000000000000001");
  const Decimal x = 12345678901234567890.123456789012345678_d;
  EXPECT_EQ(x + -x, 0);
  EXPECT_EQ(text(round_to_places(x, 18)), text(x));
}

TEST(Defaults, NegateExactlyAtAnyLength) {
  constexpr Decimal constant = -12345678901234567890.123456789012345678_d;
  const LocalContext scope{decimal32};
  const Decimal x = 12345678901234567890.123456789012345678_d;
  EXPECT_EQ(text(-x), text(constant));
  EXPECT_EQ(text(-forty_digits), "-" + text(forty_digits));
  EXPECT_EQ(text(-0.0_d), "0.0");
  EXPECT_EQ(text(-Decimal::infinity()), "-Infinity");
  EXPECT_TRUE(current_context().flags().empty());
}

TEST(Defaults, RefuseToLoseAnOperandsDigits) {
  std::thread([] {
    EXPECT_THAT([] { return forty_digits + 1; }, ThrowsMessage<Trap>(HasSubstr("LocalContext")));
    EXPECT_TRUE(current_context().flags().has(Condition::lost_digits));
    EXPECT_THROW(1 - forty_digits, Trap);
    EXPECT_THROW(forty_digits * 1, Trap);
    Decimal total = 5;
    EXPECT_THROW(total += forty_digits, Trap);
    EXPECT_THROW(total -= forty_digits, Trap);
    EXPECT_THROW(total *= forty_digits, Trap);
    EXPECT_EQ(total, 5);
    const LocalContext same_precision{Changes{.rounding = Rounding::up}};
    EXPECT_THROW(forty_digits + 1, Trap);
  }).join();
}

TEST(Defaults, RoundWhereNoOperandIsTooLongOrNoDigitIsLost) {
  EXPECT_EQ(text(forty_digits - forty_digits), "0.000");
  EXPECT_EQ(Decimal{"1." + std::string(50, '0')} * 7, 7);
  EXPECT_EQ((1_d / 3 * (1_d / 7)).digits(), 38);
  EXPECT_EQ(text(+forty_digits), "1234567890123456789012345678901234567.9");
}

TEST(Defaults, GiveWayToAChosenPrecision) {
  const std::string rounded = "1234567890123456789012345678901234568.9";
  Context made;
  EXPECT_EQ(text(add(forty_digits, 1, made)), rounded);
  {
    const LocalContext scope{Settings{}};
    EXPECT_EQ(text(forty_digits + 1), rounded);
  }
  const LocalContext scope{Changes{.precision = 38}};
  EXPECT_EQ(text(forty_digits + 1), rounded);
}

TEST(Defaults, RefuseToOrderANan) {
  const Decimal nan{"nan"};
  for (const Decimal& x : {Decimal{0}, forty_digits, nan}) {
    EXPECT_THROW((void)(nan <= x), Trap);
    EXPECT_THROW((void)(x < nan), Trap);
    EXPECT_THROW((void)(x > nan), Trap);
    EXPECT_THROW((void)(nan >= x), Trap);
    EXPECT_THROW((void)(nan <=> x), Trap);
  }
  std::map<Decimal, int> book{{1, 1}, {2, 2}};
  EXPECT_THROW(book.erase(nan), Trap);
  EXPECT_EQ(book.size(), 2U);

  const LocalContext untrapped{Settings{.traps = {}}};
  EXPECT_TRUE(nan != nan && "sNaN"_d != 1);
  EXPECT_EQ(std::partial_order(nan, 1_d), std::partial_ordering::unordered);
  EXPECT_TRUE(current_context().flags().empty());
  EXPECT_FALSE(nan < 0 || nan >= 0);
  EXPECT_EQ(current_context().flags(), Condition::invalid_operation);
}

TEST(Defaults, RefuseNullText) {
  const char* const unset = nullptr;
  EXPECT_THAT([&] { return Decimal{unset}; }, ThrowsMessage<Trap>(HasSubstr("null")));
  static_assert(!std::is_constructible_v<Decimal, std::nullptr_t>);
}

template <class T>
constexpr int calls_that_count_with =
    requires(Decimal x, T n) { round_to_places(x, n); } + requires(Decimal x, T n) {
      multiply_to_places(x, x, n, Rounding::up);
    } + requires(Decimal x, T n) { divide_to_places(x, x, n); } + requires(Decimal x, T n) {
      to_scaled_integer(x, n);
    } + requires(Decimal x, T n) { to_scaled_integer(x, 2, n); } + requires(T n) {
      from_scaled_integer(1999, n);
    } + requires(T n) { Changes{.precision = n}; };

template <class T>
constexpr int calls_that_take_as_double =
    requires(T x) { from_double_shortest(x); } + requires(T x) { from_double_exact(x); };

TEST(Defaults, ConvertNoFloatingArgumentSilently) {
  static_assert(calls_that_count_with<int> == 7 && calls_that_count_with<std::size_t> == 7);
  static_assert(calls_that_count_with<double> == 0 && calls_that_count_with<float> == 0);
  static_assert(calls_that_take_as_double<double> == 2 && calls_that_take_as_double<float> == 2);
  static_assert(calls_that_take_as_double<long long> + calls_that_take_as_double<long double> == 0);
  EXPECT_EQ(text(from_double_shortest(19.99F)), "19.99");
  EXPECT_EQ(text(from_double_shortest(-100.0F)), "-100");
}

TEST(NumericLimits, AnswerForTheThreadsContext) {
  using Limits = std::numeric_limits<Decimal>;
  EXPECT_EQ(text(Limits::epsilon()), "1E-37");
  EXPECT_EQ(text(Limits::max()), "9." + std::string(37, '9') + "E+999999999");
  const LocalContext scope{decimal32};
  EXPECT_EQ(text(Limits::lowest()), "-9.999999E+96");
  EXPECT_EQ(text(Limits::min()), "1E-95");
  EXPECT_EQ(text(Limits::denorm_min()), "1E-101");
  EXPECT_EQ(1 + Limits::epsilon(), next_plus(1, current_context()));
  EXPECT_EQ(text(Limits::round_error()), "0.5");
  EXPECT_TRUE(is_snan(Limits::signaling_NaN()));
  EXPECT_TRUE(current_context().flags().empty());
}

TEST(Exact, GivesTheWholeResultOrTraps) {
  const LocalContext scope{exact};
  EXPECT_EQ((forty_digits * forty_digits).digits(), 79);
  EXPECT_EQ((1 + 1E-9999_d).digits(), 10'000);
  EXPECT_THROW(1 + 1E-10000_d, Trap);
  EXPECT_THROW(1 + 1E-999999990_d, Trap);
  EXPECT_THROW(1_d / 3, Trap);
}

TEST(Changes, LeaveWhatTheyDoNotName) {
  const LocalContext outer{Settings{.rounding = Rounding::up, .traps = Condition::subnormal}};
  Settings expected = current_context().settings();
  expected.precision = 3;
  current_context().add_flags(Condition::clamped);
  {
    const LocalContext inner{Changes{.precision = 3}};
    EXPECT_EQ(current_context().settings(), expected);
    EXPECT_EQ(current_context().flags(), Condition::clamped);
    EXPECT_EQ(text(1_d / 3), "0.334");
  }
  EXPECT_EQ(current_context().precision(), 38);
  EXPECT_TRUE(current_context().flags().has(Condition::inexact));
  EXPECT_THROW(const LocalContext bad{Changes{.precision = 0}}, std::invalid_argument);
}

}  // namespace
}  // namespace decadic
