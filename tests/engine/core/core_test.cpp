// What cases in text cannot show: contexts, traps, values and buffers.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "decadic/decadic.hpp"

namespace decadic {
namespace {

const std::string long_digits(100, '7');

TEST(Context, RefusesSettingsOutOfRangeByName) {
  const auto refuses = [](Settings settings, const char* name) {
    EXPECT_THAT([&] { return Context{settings}; },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(name)));
  };
  refuses({.precision = 0}, "precision");
  refuses({.precision = max_precision + 1}, "precision");
  refuses({.emin = 1}, "emin");
  refuses({.emax = max_exponent + 1}, "emax");
}

TEST(Context, FlagsAreSticky) {
  Context context{{.precision = 3}};
  EXPECT_EQ(to_string(divide(1, 3, context)), "0.333");
  EXPECT_EQ(to_string(add(1, 3, context)), "4");
  EXPECT_EQ(to_string(context.flags()), "Inexact Rounded");
  context.clear_flags();
  EXPECT_TRUE(context.flags().empty());
}

TEST(Trap, CarriesTheResultAndLeavesTheDestinationInEveryTier) {
  for (const int precision : {9, 34, 60}) {
    Context untrapped{{.precision = precision, .traps = {}}};
    const Decimal expected = divide(2, 3, untrapped);
    Context context{{.precision = precision, .traps = Condition::inexact}};
    Decimal x = 2;
    try {
      divide(x, x, 3, context);
      FAIL();
    } catch (const Trap& trap) {
      EXPECT_EQ(trap.conditions(), Condition::inexact | Condition::rounded);
      EXPECT_EQ(to_string(trap.result()), to_string(expected));
    }
    EXPECT_THROW(quantize(x, expected, 1, context), Trap);
    EXPECT_THROW(multiply(x, expected, expected, context), Trap);
    EXPECT_EQ(to_string(x), "2");
    EXPECT_EQ(context.flags(), untrapped.flags());
  }
}

TEST(Trap, TheDefaultsAreInvalidOperationDivisionByZeroAndOverflow) {
  Context context;
  EXPECT_THROW((void)divide(1, 0, context), Trap);
  EXPECT_THROW((void)divide(0, 0, context), Trap);
  EXPECT_THROW((void)parse("one", context), Trap);
  EXPECT_THROW((void)parse("1E+1000000000", context), Trap);
  EXPECT_EQ(to_string(parse("1E-2000000000", context)), "0E-1000000036");
}

TEST(Trap, NamesTheCallAndThePrecision) {
  Context context{{.precision = 9}};
  const auto says = [](auto call, const std::string& message) {
    EXPECT_THAT(call, testing::ThrowsMessage<Trap>(message));
  };
  says([&] { return divide(Decimal{"1.5"}, 0, context); },
       "divide(1.5, 0) at precision 9 raised Division_by_zero");
  says([&] { return fma(0, Decimal::infinity(), 1, context); },
       "fma(0, Infinity, 1) at precision 9 raised Invalid_operation");
  says([&] { return encode(Decimal{"1E+97"}, Encoding::bid32, context); },
       "encode(1E+97) at precision 7 raised Inexact Overflow Rounded");
  says([&] { return ln(-1, context); }, "ln(-1) at precision 9 raised Invalid_operation");
  says([&] { return round_to_places(Decimal{long_digits}, 2, context); },
       "round_to_places(" + std::string(20, '7') + "..." + std::string(24, '7') +
           " [100 digits], 2) at precision 9 raised Invalid_operation");
  says([&] { return parse("1\r", context); },
       R"(parse("1\r") at precision 9 raised Conversion_syntax Invalid_operation)");
  says([] { return Decimal{"1\u00a0000"}; }, R"("1\u{a0}000" is not a decimal number)");
  says([] { return Decimal{"\u20135\x01\xff"}; },
       R"("\u{2013}5\u{1}\x{ff}" is not a decimal number)");
}

TEST(Trap, SparesARoundingWhoseModeIsNamed) {
  for (const bool extended : {true, false}) {
    Settings settings = exact;
    settings.extended = extended;
    Context context{settings};
    for (const std::string& whole : {std::string("1"), long_digits, std::string(400, '9')}) {
      const Decimal x{whole + ".125"};
      EXPECT_EQ(to_string(round_to_places(x, 2, Rounding::half_up, context)), whole + ".13");
      EXPECT_EQ(to_string(multiply_to_places(x, 1, 1, Rounding::down, context)), whole + ".1");
      EXPECT_EQ(to_string(divide_to_places(x, 1, 0, Rounding::floor, context)), whole);
      EXPECT_EQ(context.take_flags(), Condition::inexact | Condition::rounded);
      EXPECT_THROW((void)round_to_places(x, 2, context), Trap);
      EXPECT_THROW((void)multiply_to_places(x, 1, 2, context), Trap);
      EXPECT_THROW((void)divide_to_places(x, 1, 2, context), Trap);
    }
  }
}

TEST(Decimal, ConstructsExactlyOrNamesTheText) {
  static_assert(sizeof(Decimal) <= 32);
  static_assert(Decimal{-7} < Decimal{3U});
  EXPECT_EQ(to_string(Decimal{INT64_MIN}), "-9223372036854775808");
  EXPECT_EQ(to_string(Decimal{long_digits}), long_digits);
  for (const std::string text : {"", " 1", "1 ", "1e", ".", "+", "1,5", "1e99999999999999999999"}) {
    EXPECT_THAT([&] { return Decimal{text}; },
                testing::ThrowsMessage<Trap>(testing::HasSubstr('"' + text + '"')));
  }
}

TEST(Decimal, CopiesOfALongValueAreIndependent) {
  Context context{{.precision = 200}};
  Decimal x{long_digits};
  const Decimal copy = x;
  Decimal negated = minus(x, context);
  add(x, x, x, context);
  const Decimal& same = negated;
  negated = same;
  EXPECT_EQ(to_string(copy), long_digits);
  EXPECT_EQ(to_string(negated), '-' + long_digits);
  EXPECT_EQ(to_string(x), '1' + std::string(99, '5') + '4');
}

TEST(Decimal, SwapsAnyTwoValues) {
  Decimal a{long_digits};
  Decimal b = -1;
  swap(a, b);
  swap(b, b);
  EXPECT_EQ(to_string(a), "-1");
  EXPECT_EQ(to_string(b), long_digits);
}

TEST(Text, FromCharsStopsAfterTheLongestNumber) {
  const auto read = [](const std::string& text) {
    Decimal value = 42;
    const auto [end, error] = from_chars(text.data(), text.data() + text.size(), value);
    return (error == std::errc{} ? "" : "error ") + to_string(value) + '|' + end;
  };
  EXPECT_EQ(read("1.50,2"), "1.50|,2");
  EXPECT_EQ(read("-1e+x"), "-1|e+x");
  EXPECT_EQ(read("1.e2.5"), "1E+2|.5");
  EXPECT_EQ(read("infinit"), "Infinity|init");
  EXPECT_EQ(read("-sNaN012."), "-sNaN12|.");
  EXPECT_EQ(read(long_digits + ".5;"), long_digits + ".5|;");
  EXPECT_EQ(read("-.e1"), "error 42|-.e1");
  EXPECT_EQ(read("1e9999999999999999999 "), "error 42| ");
}

TEST(Text, ToCharsNeedsExactlyTheTextsRoom) {
  for (const std::string& text :
       {std::string("0"), std::string("-0.00000123456789012345678"), std::string("-Infinity"),
        "NaN" + long_digits, "-1." + long_digits + "E-999999999999999999", "0.0" + long_digits}) {
    const Decimal x{text};
    EXPECT_LE(std::ssize(text), x.digits() + max_text_overhead);
    std::string room(text.size() + 1, '*');
    char* const end = &room.back();
    EXPECT_EQ(to_chars(room.data(), end - 1, x).ec, std::errc::value_too_large);
    EXPECT_EQ(to_chars(room.data(), end, x).ptr, end);
    EXPECT_EQ(room, text + '*');
  }
}

// At this precision, computing every digit would take gigabytes.
TEST(Limits, AResultOutOfRangeIsFoundFromItsFirstDigits) {
  Context context{{.precision = 999'999'999, .traps = {}}};
  const Decimal huge{"7E+5000000000"};
  const Decimal tiny{"3E-5000000000"};
  const std::string zero = "0E-1999999997";
  EXPECT_EQ(to_string(divide(1, tiny, context)), "Infinity");
  EXPECT_EQ(to_string(divide(1, huge, context)), zero);
  EXPECT_EQ(to_string(divide(Decimal{"1E-1999999994"}, 3, context)), "3.33E-1999999995");
  EXPECT_EQ(to_string(add(0, huge, context)), "Infinity");
  EXPECT_EQ(to_string(add(Decimal{"1E-2000000000"}, tiny, context)), zero);
  EXPECT_EQ(to_string(fma(huge, 3, 1, context)), "Infinity");
  EXPECT_EQ(to_string(sqrt(huge, context)), "Infinity");
  EXPECT_EQ(to_string(sqrt(tiny, context)), zero);
  EXPECT_EQ(to_string(next_plus(huge, context)), "Infinity");
  Context low{{.precision = max_precision, .emax = 999, .traps = {}}};
  EXPECT_EQ(to_string(quantize(Decimal{"3E+999999990"}, 1, low)), "NaN");
}

TEST(Limits, AResultThatNoMemoryHoldsIsRefusedAtOnce) {
  Context context{{.precision = max_precision, .emin = -max_exponent, .emax = max_exponent}};
  const Decimal far{"1E+99999999999999999"};
  Decimal x = 7;
  EXPECT_THROW(divide(x, 1, 3, context), std::bad_alloc);
  EXPECT_THROW(divide(x, 1, Decimal{long_digits}, context), std::bad_alloc);
  EXPECT_THROW(sqrt(x, 2, context), std::bad_alloc);
  EXPECT_THROW(exp(x, 1, context), std::bad_alloc);
  EXPECT_THROW(ln(x, 2, context), std::bad_alloc);
  EXPECT_THROW(power(x, 3, Decimal{"1E+17"}, context), std::bad_alloc);
  EXPECT_THROW(power(x, 4, Decimal{"0.5"}, context), std::bad_alloc);
  EXPECT_THROW(add(x, far, 1, context), std::bad_alloc);
  EXPECT_THROW(remainder(x, far, 7, context), std::bad_alloc);
  EXPECT_THROW(remainder(x, Decimal{std::string(50, '3') + "E+100000000000000"}, 7, context),
               std::bad_alloc);
  EXPECT_THROW(quantize(x, far, 1, context), std::bad_alloc);
  EXPECT_THROW(next_plus(x, 1, context), std::bad_alloc);
  EXPECT_THROW(invert(x, 1, context), std::bad_alloc);
  EXPECT_EQ(to_string(x), "7");
  EXPECT_EQ(to_string(divide(1, 1024, context)), "0.0009765625");
  EXPECT_EQ(power(2, 5000, context).digits(), 1506);
}

TEST(Limits, TheLeastExponentIsTwiceTheGreatest) {
  Context context{{.precision = max_precision, .emin = -max_exponent, .emax = max_exponent}};
  const Decimal least{"1E-1999999999999999997"};
  EXPECT_EQ(to_string(next_plus(0, context)), to_string(least));
  EXPECT_EQ(to_string(multiply(least, least, context)), "0E-1999999999999999997");
  EXPECT_EQ(to_string(power(least, 3, context)), "0E-1999999999999999997");
  EXPECT_EQ(to_string(exp(Decimal{"-9E+18"}, context)), "0E-1999999999999999997");
  EXPECT_EQ(to_string(divide(Decimal{"2E-1999999999999999995"}, 3, context)),
            "6.7E-1999999999999999996");
}

TEST(Context, TakesAModeForOneCallAndGivesItsConditions) {
  Context context{{.precision = 2, .traps = {}}};
  const Rounding old = context.set_rounding(Rounding::down);
  EXPECT_EQ(to_string(divide(2, 3, context)), "0.66");
  EXPECT_EQ(context.take_flags(), Condition::inexact | Condition::rounded);
  context.set_rounding(old);
  EXPECT_TRUE(context.flags().empty());
  EXPECT_EQ(to_string(divide(2, 3)), "0." + std::string(37, '6') + '7');
}

TEST(Limits, AShortQuotientThatOverflowsKeepsItsExponent) {
  Context context{{.precision = 3, .emax = 15, .traps = {}}};
  EXPECT_EQ(to_string(divide(Decimal{"1000000000000000000.000"}, 11, context)), "Infinity");
}

TEST(Limits, TheWidestExponentsDoNotWrap) {
  Context context{{.precision = 5, .emin = -max_exponent, .emax = max_exponent, .traps = {}}};
  const Decimal huge{"1E+999999999999999999"};
  const Decimal tiny{"1E-999999999999999999"};
  EXPECT_EQ(to_string(multiply(huge, tiny, context)), "1");
  EXPECT_EQ(to_string(fma(huge, huge, tiny, context)), "Infinity");
  EXPECT_EQ(to_string(fma(tiny, tiny, huge, context)), "1.0000E+999999999999999999");
  EXPECT_EQ(to_string(divide(tiny, huge, context)), "0E-1000000000000000003");
  EXPECT_EQ(to_string(remainder(huge, tiny, context)), "NaN");
  EXPECT_EQ(to_string(scaleb(huge, -2 * max_exponent, context)), to_string(tiny));
  EXPECT_EQ(to_string(parse("0E+99999999999999999999999", context)), "0E+999999999999999999");
  EXPECT_LT(tiny, huge);
}

}  // namespace
}  // namespace decadic
