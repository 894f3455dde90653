#include "audit/model/number.hpp"

#include <gtest/gtest.h>

#include "audit/model/names.hpp"

namespace decadic::audit {
namespace {

std::string respelt(std::string_view text) {
  const std::optional<Number> number = parse_number(text);
  return number ? to_string(*number) : "refused";
}

TEST(Number, PrintsWhatItReads) {
  for (const char* text : {"0", "-0.00", "12.50", "0.000001", "1E-7", "1.20E+3", "0E+5",
                           "-Infinity", "NaN", "-sNaN42", "7E+12345678901234"}) {
    EXPECT_EQ(respelt(text), text);
  }
}

TEST(Number, ReadsEverySpelling) {
  EXPECT_EQ(respelt("+.5"), "0.5");
  EXPECT_EQ(respelt("007."), "7");
  EXPECT_EQ(respelt("0.0012e+02"), "0.12");
  EXPECT_EQ(respelt("-iNF"), "-Infinity");
  EXPECT_EQ(respelt("SNAN007"), "sNaN7");
  EXPECT_EQ(respelt("nan0"), "NaN");
}

TEST(Number, RefusesOtherText) {
  for (const char* text : {"", ".", "-", "1e", "1e+", "e1", "1..2", " 1", "1 ", "--1", "Infinit",
                           "sInf", "NaN1.0", "#22", "1_0"}) {
    EXPECT_EQ(respelt(text), "refused") << text;
  }
}

TEST(Number, SaturatesAnExponent) {
  EXPECT_EQ(parse_number("1e-" + std::string(50, '9'))->exponent, -Number::exponent_bound);
  EXPECT_EQ(parse_number("1e" + std::string(50, '0') + "3")->exponent, 3);
}

TEST(Number, MeasuresDistanceWithoutExpandingExponents) {
  const auto within = [](const char* a, const char* b, int count, std::int64_t unit) {
    return within_units(*parse_number(a), *parse_number(b), count, unit);
  };
  EXPECT_TRUE(within("1.00", "0.999", 1, -2));
  EXPECT_TRUE(within("-9.99", "-10", 1, -2));
  EXPECT_TRUE(within("9E+2", "1000", 1, 2));
  EXPECT_FALSE(within("1.00", "1.02", 1, -2));
  EXPECT_TRUE(within("1.00", "1.02", 2, -2));
  EXPECT_FALSE(within("0.01", "-0.01", 1, -2));
  EXPECT_TRUE(within("0E+999999999999", "1E-2", 1, -2));
  EXPECT_FALSE(within("2E+999999999999", "1E+999999999999", 1, 0));
}

TEST(Names, IgnoreLetterCase) {
  EXPECT_EQ(find_rounding("HALF_Up"), Rounding::half_up);
  EXPECT_EQ(find_condition("division_BY_zero"), Condition::division_by_zero);
  EXPECT_EQ(find_condition("exact"), std::nullopt);
  EXPECT_EQ(to_string(Conditions{Condition::rounded, Condition::inexact}), "Inexact Rounded");
}

}  // namespace
}  // namespace decadic::audit
