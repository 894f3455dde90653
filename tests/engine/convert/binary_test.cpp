// Integers, doubles and parts.

#include <cfenv>
#include <cfloat>
#include <cmath>

#include "engine/api/samples.hpp"

namespace decadic {
namespace {

template <class Integer>
void expect_range(const std::string& least, const std::string& greatest) {
  const LocalContext scope{Settings{.precision = 100}};
  for (const auto& [bound, outward] : {std::pair{least, -1}, {greatest, 1}}) {
    const Decimal x{bound};
    EXPECT_EQ(text(to_integer<Integer>(x).value()), bound);
    EXPECT_EQ(text(to_integer<Integer>(round_to_places(x, 50)).value()), bound);
    EXPECT_FALSE(to_integer<Integer>(x + outward)) << bound;
    EXPECT_FALSE(to_integer<Integer>(x - outward * 1e-50_d)) << bound;
  }
}

TEST(ToInteger, TakesExactlyEachTypesRange) {
  expect_range<std::int8_t>("-128", "127");
  expect_range<std::uint16_t>("0", "65535");
  expect_range<int>("-2147483648", "2147483647");
  expect_range<long long>("-9223372036854775808", "9223372036854775807");
  expect_range<std::uint64_t>("0", "18446744073709551615");
  expect_range<Int128>("-170141183460469231731687303715884105728",
                       "170141183460469231731687303715884105727");
  expect_range<Uint128>("0", "340282366920938463463374607431768211455");
}

TEST(ToInteger, GoesByValue) {
  EXPECT_EQ(to_integer<int>(12E+2_d), 1200);
  EXPECT_EQ(to_integer<int>("-7.00"_d), -7);
  EXPECT_EQ(to_integer<unsigned>("-0E+999"_d), 0U);
  for (const char* number : {"1.5", "1E-999", "4E+38", "1E+99999999999", "NaN", "-Infinity"}) {
    EXPECT_FALSE(to_integer<Uint128>(Decimal{number})) << number;
  }
}

TEST(ScaledInteger, IsExactOrNothing) {
  EXPECT_EQ(text(from_scaled_integer(-1990, 2)), "-19.90");
  EXPECT_EQ(text(from_scaled_integer(~Uint128{0}, -1)),
            "3.40282366920938463463374607431768211455E+39");
  Random random{1};
  Context wide{Settings{.precision = 200}};
  for (int i = 0; i < 10000; ++i) {
    const Decimal x = sample(random, random.pick({5, 20, 39, 70}), -45, 5);
    const int scale = static_cast<int>(random.between(-5, 38));
    const int precision = static_cast<int>(random.between(1, 38));
    const Decimal exact = scaleb(x, scale, wide);
    const bool fits =
        exact == floor(exact) && abs(exact, wide) < from_scaled_integer(1, -precision);
    const std::optional<Int128> unscaled = to_scaled_integer(x, scale, precision);
    ASSERT_EQ(unscaled.has_value(), fits) << x << " at " << scale;
    ASSERT_TRUE(!fits || *unscaled == exact) << x << " at " << scale;
  }
}

TEST(Double, ShortestAndExactDiffer) {
  EXPECT_EQ(text(from_double_shortest(0.00006927)), "0.00006927");
  EXPECT_EQ(text(from_double_shortest(1652185258.8058286)), "1652185258.8058286");
  EXPECT_EQ(text(from_double_exact(1652185258.8058286)), "1652185258.805828571319580078125");
  EXPECT_EQ(text(from_double_shortest(1200.0)), "1200");
  EXPECT_EQ(text(from_double_shortest(1e23)), "1E+23");
  EXPECT_EQ(text(from_double_exact(1e23)), "99999999999999991611392");
  for (const auto convert :
       {from_double_exact, +[](double x) { return from_double_shortest(x); }}) {
    EXPECT_EQ(text(convert(-0.0)), "-0");
    EXPECT_EQ(text(convert(-HUGE_VAL)), "-Infinity");
    EXPECT_EQ(text(convert(NAN)), "NaN");
  }
}

TEST(Double, ShortestAgreesWithTheStandardLibrary) {
  Random random{3};
  for (int i = 0; i < 20000; ++i) {
    const double value = to_double(sample(random, 18, -22, 0));
    std::array<char, 32> printed{};
    std::to_chars(printed.begin(), printed.end(), value, std::chars_format::scientific);
    const Decimal expected{printed.data()};
    const Decimal actual = from_double_shortest(value);
    ASSERT_EQ(actual, expected);
    ASSERT_TRUE(same_quantum(actual, expected) || actual.exponent() == 0) << actual;
  }
}

TEST(Double, OverflowInANarrowContextKeepsTheSign) {
  Settings settings = decimal32;
  settings.traps = {};
  Context context{settings};
  EXPECT_EQ(text(plus(from_double_exact(-DBL_MAX), context)), "-Infinity");
  EXPECT_EQ(context.flags(), Condition::overflow | Condition::inexact | Condition::rounded);
}

TEST(Double, IsCorrectlyRounded) {
  EXPECT_EQ(to_double(123.45_d), 0x1.edccccccccccdp+6);
  EXPECT_EQ(to_double(9980000000000001_d), 9980000000000000.0);
  EXPECT_EQ(to_double("-1E+99999999999"_d), -HUGE_VAL);
  EXPECT_TRUE(std::signbit(to_double("-1E-99999999999"_d)));
  EXPECT_TRUE(std::isnan(to_double("sNaN"_d)));
  Random random{1};
  for (int i = 0; i < 20000; ++i) {
    const int reach = random.pick({25, 60, 380});
    const Decimal x = sample(random, random.pick({17, 39, 50}), -reach, reach);
    ASSERT_EQ(to_double(x), std::strtod(text(x).c_str(), nullptr)) << x;
  }
}

TEST(Double, RoundTripsAndBreaksTiesToEven) {
  Random random{2};
  const LocalContext scope{Settings{.precision = 2000}};
  for (int i = 0; i < 2000; ++i) {
    const int twos =
        static_cast<int>(random.one_in(2) ? random.between(-1100, 960) : random.between(-70, 70));
    const double low = std::ldexp(static_cast<double>(random.log_between(1, 1LL << 53)), twos);
    const double high = std::nextafter(low, HUGE_VAL);
    std::array<char, 1200> printed{};
    std::snprintf(printed.data(), printed.size(), "%.1100e", low);
    ASSERT_EQ(from_double_exact(low), Decimal{printed.data()});
    ASSERT_EQ(to_double(from_double_shortest(low)), low);
    const Decimal tie = (from_double_exact(low) + from_double_exact(high)) / 2;
    ASSERT_EQ(to_double(tie), std::bit_cast<std::uint64_t>(low) % 2 == 0 ? low : high) << tie;
    ASSERT_EQ(to_double(next_plus(tie, current_context())), high) << tie;
    ASSERT_EQ(to_double(next_minus(tie, current_context())), low) << tie;
  }
}

TEST(Double, IgnoresTheProcessorsRoundingMode) {
  for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
    std::fesetround(mode);
    const std::array doubles{to_double(0.1_d), to_double(0.3_d), to_double(Decimal{"1E-300"})};
    const Decimal shortest = from_double_shortest(0x1.3333333333334p-2);
    std::fesetround(FE_TONEAREST);
    EXPECT_EQ(doubles, (std::array{0.1, 0.3, 1e-300}));
    EXPECT_EQ(text(shortest), "0.30000000000000004");
  }
}

TEST(Parts, TakeApartAndRebuild) {
  EXPECT_EQ(to_parts("-19.90"_d), (Parts{true, "1990", -2}));
  EXPECT_EQ(text(from_parts({true, "00", 3})), "-0E+3");
  EXPECT_FALSE(to_parts(Decimal::infinity()));
  EXPECT_EQ(text(coefficient("-sNaN42"_d)), "42");
  EXPECT_EQ(text(coefficient(Decimal{"NaN" + std::string(50, '7')})), std::string(50, '7'));
  for (const char* digits : {"", "1.5", "-1", "1E2"})
    EXPECT_THROW(text(from_parts({false, digits, 0})), Trap);
  EXPECT_THROW(text(from_parts({false, "1", INT64_MAX})), Trap);
}

}  // namespace
}  // namespace decadic
