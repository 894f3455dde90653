// The shortcuts of sums, products, roundings and divisions beside the oracle, on the everyday
// operands that take them and on limbs at the edges of what they accept.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <decadic/decadic.hpp>

#include "audit/generate/random.hpp"
#include "audit/oracle/oracle.hpp"

namespace decadic {
namespace {

using audit::Operation;
using Binary = void (*)(Decimal&, const Decimal&, const Decimal&, Context&);

class Shortcuts : public testing::Test {
 protected:
  static constexpr int trials = 6000;

  std::int64_t length() { return random_.log_between(15, random_.one_in(8) ? 2000 : 130); }

  /// Now and then a limb is all zeros or all nines, or one away.
  std::string number(std::int64_t digits, std::int64_t exponent) {
    std::string text = random_.digits(digits);
    for (std::int64_t end = digits; end > 0; end -= 18) {
      if (!random_.one_in(5)) continue;
      const std::int64_t start = std::max<std::int64_t>(end - 18, 1);
      std::fill(text.begin() + start, text.begin() + end, random_.pick({'0', '9'}));
      if (random_.one_in(3)) text[end - 1] = random_.pick({'1', '5', '8'});
    }
    return fmt::format("{}{}E{}", random_.pick({"", "-"}), text, exponent);
  }

  /// Into a new destination, over the last result, and over each operand.
  void expect_as_oracle(Operation operation, Binary call, const std::string& a,
                        const std::string& b, std::int64_t precision,
                        std::int64_t emin = -999'999) {
    const auto mode = random_.below(8);
    const audit::Outcome expected = audit::oracle::evaluate(
        {operation,
         {a, b},
         {.precision = precision, .rounding = static_cast<audit::Rounding>(mode), .emin = emin}});
    for (int target = 0; target < 4; ++target) {
      Context context{{.precision = precision,
                       .rounding = static_cast<Rounding>(mode),
                       .emin = emin,
                       .traps = {}}};
      std::array<Decimal, 3> values{Decimal{a}, Decimal{b}, 0};
      Decimal& result = target < 3 ? values[target] : reused_;
      call(result, values[0], values[1], context);
      ASSERT_EQ(to_string(result), expected.result) << a << ' ' << b << " at " << precision;
      ASSERT_EQ(result.digits(), Decimal{expected.result}.digits());
      ASSERT_EQ(context.flags().has(Condition::inexact),
                expected.conditions.has(audit::Condition::inexact));
      ASSERT_EQ(context.flags().has(Condition::rounded),
                expected.conditions.has(audit::Condition::rounded));
    }
  }

  audit::Random random_{7};
  Decimal reused_;
};

TEST_F(Shortcuts, Sums) {
  for (int i = 0; i < 3 * trials && !HasFailure(); ++i) {
    const std::int64_t digits = length();
    const std::int64_t gap =
        random_.pick({std::int64_t{0}, random_.between(1, 40), random_.between(0, digits)});
    const std::int64_t other = random_.pick({digits, digits + gap, digits + gap + 1, length()});
    std::string a = number(digits, gap);
    std::string b = number(other, 0);
    const std::int64_t shared = random_.one_in(6) ? random_.between(2, std::min(digits, other)) : 0;
    std::copy_n(a.begin(), shared, b.begin());
    if (random_.one_in(2)) std::swap(a, b);
    const std::int64_t precision = random_.pick({digits, std::max(digits + gap, other) + i % 3});
    i % 2 == 0 ? expect_as_oracle(Operation::add, add, a, b, precision)
               : expect_as_oracle(Operation::subtract, subtract, a, b, precision);
  }
}

TEST_F(Shortcuts, SumsThatBarelyKeepOrChangeTheirLength) {
  for (int i = 0; i < 3 * trials && !HasFailure(); ++i) {
    // The greater starts as a power of ten or as nines, down to about where the less starts.
    const std::int64_t digits = length();
    const std::int64_t lead = random_.between(0, std::min<std::int64_t>(digits, 40));
    const std::int64_t run = std::clamp<std::int64_t>(lead + random_.between(-2, 2), 1, digits);
    std::string a = random_.one_in(2) ? std::string(run, '9') : '1' + std::string(run - 1, '0');
    a += random_.digits(digits + 1).substr(1 + run);
    const std::int64_t other =
        random_.pick({digits, std::max<std::int64_t>(digits - lead, 1), length()});
    std::string b = number(other, digits - lead - other);
    if (random_.one_in(2)) std::swap(a, b);
    expect_as_oracle(Operation::add, add, a, b,
                     random_.pick({digits, digits, digits - 1, digits + other + 50}));
  }
}

TEST_F(Shortcuts, SumsWhoseLeadingDigitsAreAtOnePlace) {
  Context roomy{{.precision = 5000}};
  for (int i = 0; i < 2 * trials && !HasFailure(); ++i) {
    // The other addend takes the sum to about a power of ten, which may be far below either.
    const std::int64_t digits = 37 + length() / 2;
    const Decimal a{number(digits, 0)};
    const Decimal power{
        fmt::format("{}1E{}", random_.pick({"", "-"}), digits - random_.between(0, 20))};
    Context cutting{{.precision = random_.between(1, digits),
                     .rounding = random_.pick({Rounding::up, Rounding::down})}};
    const std::string b = to_string(subtract(power, a, random_.one_in(8) ? roomy : cutting));
    expect_as_oracle(Operation::add, add, to_string(a), b, digits + random_.between(-1, 1));
  }
}

TEST_F(Shortcuts, RoundedSumsWhoseHighAddendIsPadded) {
  for (int i = 0; i < trials && !HasFailure(); ++i) {
    const std::int64_t digits = 40 + length();
    const std::int64_t padding = random_.between(1, digits);
    const std::int64_t gap = padding + random_.log_between(1, 100) - 1;
    expect_as_oracle(Operation::add, add, number(digits, gap),
                     number(random_.log_between(1, digits + gap), 0), digits + padding);
  }
}

TEST_F(Shortcuts, ASumOfNinesThatRoundsToAPowerOfTen) {
  for (std::int64_t digits = 39; digits < 130 && !HasFailure(); ++digits) {
    for (int i = 0; i < 20; ++i) {
      expect_as_oracle(Operation::add, add, std::string(digits - 1, '9') + '3', random_.digits(1),
                       digits - 1);
    }
  }
}

TEST_F(Shortcuts, SumsThatAreRoundedNearTheLeastExponent) {
  for (int i = 0; i < 3 * trials && !HasFailure(); ++i) {
    const std::int64_t digits = random_.between(37, 42);
    const std::int64_t gap = random_.pick({0, 0, 1, 20});
    expect_as_oracle(Operation::add, add, number(digits, gap - 100), number(digits, -100),
                     digits - random_.between(0, 2), digits - 100 - random_.between(-2, 42));
  }
}

TEST_F(Shortcuts, ASumThatIsCutAndCancels) {
  for (const std::int64_t precision : {9, 18, 28, 37}) {
    const std::string unit = '1' + std::string(precision - 1, '0');
    for (int i = 0; i < 100; ++i)
      expect_as_oracle(Operation::subtract, subtract, unit, unit + '.' + random_.digits(1),
                       precision);
  }
}

TEST_F(Shortcuts, Products) {
  for (int i = 0; i < trials && !HasFailure(); ++i) {
    const std::int64_t digits = random_.log_between(17, 200);
    expect_as_oracle(Operation::multiply, multiply, number(digits, -2),
                     number(random_.log_between(17, 200), 1),
                     random_.pick({digits, 2 * digits, digits + 200}));
  }
}

TEST_F(Shortcuts, ProductsThatFillAWord) {
  for (int i = 0; i < trials && !HasFailure(); ++i) {
    expect_as_oracle(Operation::multiply, multiply, number(19, -4),
                     number(random_.between(1, 20), -4), random_.between(17, 20));
  }
}

TEST_F(Shortcuts, ProductsOfTwoWordsAtOrBesideAHalf) {
  for (int i = 0; i < trials && !HasFailure(); ++i) {
    // The product has long runs of zeros, often after a five.
    const auto factor = [&](const char* stem) {
      const std::string zeros(random_.between(1, 24), '0');
      return random_.digits(random_.between(1, 12)) + stem + zeros + random_.pick({"", "1"});
    };
    expect_as_oracle(Operation::multiply, multiply, factor("5"), factor(""),
                     random_.between(10, 38));
  }
}

TEST_F(Shortcuts, ALongTotalAndAShortAmount) {
  for (int i = 0; i < trials && !HasFailure(); ++i) {
    const std::int64_t digits = random_.log_between(60, 600);
    expect_as_oracle(Operation::add, add, number(digits, 0),
                     number(random_.between(1, 54), random_.between(-60, digits - 50)),
                     digits + random_.pick({0, 61}));
  }
}

TEST_F(Shortcuts, ProductsByOneLimb) {
  for (int i = 0; i < trials && !HasFailure(); ++i) {
    const std::string limb = std::string(random_.between(0, 17), '9') + random_.digits(18);
    expect_as_oracle(Operation::multiply, multiply, number(random_.log_between(39, 2000), 0),
                     limb.substr(0, 18), 2100);
  }
}

TEST_F(Shortcuts, Roundings) {
  const Binary reduced = [](Decimal& result, const Decimal& x, const Decimal&, Context& context) {
    reduce(result, x, context);
  };
  for (int i = 0; i < trials && !HasFailure(); ++i) {
    const std::int64_t digits = length();
    const std::int64_t count = random_.between(1, digits + 1);
    expect_as_oracle(Operation::quantize, quantize, number(digits, -count), "1", digits);
    std::string round = number(digits, 0);
    round.insert(round.find('E'), count, '0');
    expect_as_oracle(Operation::reduce, reduced, round, "0", digits + count);
  }
}

TEST_F(Shortcuts, RoundingsThatCarryThroughNines) {
  const Binary rounded = [](Decimal& result, const Decimal& x, const Decimal&, Context& context) {
    plus(result, x, context);
  };
  for (int i = 0; i < trials && !HasFailure(); ++i) {
    const std::int64_t kept = length();
    const std::int64_t count = random_.between(1, 40);
    std::string x = std::string(kept, '9') + random_.digits(count);
    if (random_.one_in(2)) x[random_.below(kept)] = '7';
    x += fmt::format("E-{}", count);
    expect_as_oracle(Operation::quantize, quantize, x, "1", kept + i % 2);
    expect_as_oracle(Operation::plus, rounded, x, "0", kept);
  }
}

TEST_F(Shortcuts, DivisionsByFewLimbs) {
  for (int i = 0; i < trials && !HasFailure(); ++i) {
    const std::int64_t digits = length();
    const std::string a = number(digits, 0);
    const std::string b =
        number(random_.log_between(1, random_.pick({19, 37, 200})), random_.between(-1, 1));
    expect_as_oracle(Operation::divide, divide, a, b, random_.pick({digits, length()}));
    expect_as_oracle(Operation::remainder, remainder, a, b, digits + 200);
    expect_as_oracle(Operation::remainder_near, remainder_near, a, b, digits);
  }
}

TEST_F(Shortcuts, LongNumbersOverOneLimb) {
  Context roomy{{.precision = 5000}};
  for (int i = 0; i < trials && !HasFailure(); ++i) {
    const std::int64_t digits = 24 + length();
    const Decimal divisor{number(random_.between(1, 18), 0)};
    // A multiple has a quotient that ends, or that starts as a power of ten or as nines.
    Decimal a{number(digits, 0)};
    if (random_.one_in(3))
      a = Decimal{random_.pick({std::string(digits, '9'), '1' + std::string(digits, '0')})};
    if (random_.one_in(2)) a = fma(a, divisor, random_.between(-1, 1), roomy);
    const std::string x = to_string(a);
    const std::int64_t gap = random_.between(-40, 40);
    const std::string y = to_string(scaleb(divisor, -gap, roomy));
    const std::int64_t length = a.digits() + gap - divisor.digits();
    const std::int64_t precision = std::max<std::int64_t>(length + random_.pick({0, 1, 2, 50}), 1);
    expect_as_oracle(Operation::divide, divide, x, y, precision);
    expect_as_oracle(Operation::divide_integer, divide_integer, x, y, precision);
    expect_as_oracle(Operation::remainder, remainder, x, y, precision);
    expect_as_oracle(Operation::remainder_near, remainder_near, x, y, precision);
  }
}

TEST_F(Shortcuts, DivisionsWithShortQuotients) {
  for (int i = 0; i < trials && !HasFailure(); ++i) {
    // A divisor whose top limb is small makes the most estimates too large.
    const std::int64_t digits = 18 * random_.between(2, 12) + random_.pick({1, 1, 2, 9, 18});
    const std::string b = number(digits, random_.between(-40, 3));
    std::string a = number(digits + random_.between(0, 40), 0);
    if (random_.one_in(2)) std::copy_n(b.begin(), random_.between(2, digits), a.begin());
    expect_as_oracle(Operation::divide_integer, divide_integer, a, b, 300);
    expect_as_oracle(Operation::remainder, remainder, a, b, 300);
    expect_as_oracle(Operation::divide, divide, a, b, random_.between(1, 80));
  }
}

TEST_F(Shortcuts, QuotientsOfOneLimbBesideAWholeOrAHalf) {
  Context roomy{{.precision = 1000}};
  for (int i = 0; i < trials && !HasFailure(); ++i) {
    const std::int64_t digits = 18 * random_.between(2, 13) + random_.pick({1, 1, 2, 9, 18});
    const Decimal b{number(digits, 0)};
    const Decimal quotient{random_.digits(random_.between(1, 19)) +
                           random_.pick({"E-1", "5E-1", ""})};
    // Cutting the product's last digits leaves it that near to a multiple.
    Context cutting{{.precision = random_.between(1, digits + 20),
                     .rounding = random_.pick({Rounding::up, Rounding::down})}};
    const std::string a = to_string(plus(multiply(b, quotient, roomy), cutting));
    expect_as_oracle(Operation::divide_integer, divide_integer, a, to_string(b), 300);
    expect_as_oracle(Operation::remainder, remainder, a, to_string(b), random_.pick({300, 40}));
    expect_as_oracle(Operation::remainder_near, remainder_near, a, to_string(b), 300);
  }
}

TEST_F(Shortcuts, DivisionsOfTwoWords) {
  for (int i = 0; i < trials && !HasFailure(); ++i) {
    const std::string a = number(random_.between(19, 38), random_.between(0, 38));
    const std::string b = number(random_.between(20, 38), 0);
    expect_as_oracle(Operation::divide, divide, a, b, random_.between(1, 38));
    expect_as_oracle(Operation::divide_integer, divide_integer, a, b, 38);
    expect_as_oracle(Operation::remainder_near, remainder_near, a, b, 38);
  }
}

TEST_F(Shortcuts, QuotientsOfOneWordInTwo) {
  for (int i = 0; i < trials && !HasFailure(); ++i) {
    expect_as_oracle(Operation::divide, divide, number(random_.between(1, 20), -2),
                     number(random_.between(1, 20), -3), random_.between(18, 39));
  }
}

TEST_F(Shortcuts, DivisionsByFactorsOfTheBase) {
  for (int i = 0; i < trials && !HasFailure(); ++i) {
    const std::int64_t digits = length();
    const std::int64_t shift = random_.between(0, 60);
    const std::string a = number(digits, -shift);
    const std::string b = random_.pick({"1", "2", "-8", "25", "625", "1024", "50000", "10"});
    const std::int64_t precision =
        std::max<std::int64_t>(digits - random_.pick({std::int64_t{0}, shift, shift + 1}), 1);
    expect_as_oracle(Operation::divide_integer, divide_integer, a, b, precision);
    expect_as_oracle(Operation::remainder, remainder, a, b, precision);
    expect_as_oracle(Operation::remainder, remainder, a, b, digits + 1);
  }
}

TEST_F(Shortcuts, NumeralsOfEveryShape) {
  for (int i = 0; i < 10 * trials; ++i) {
    std::string text = random_.digits(random_.between(1, random_.pick({17, 40, 120, 800})));
    if (random_.one_in(4)) text.insert(0, random_.between(1, 4), '0');
    if (!random_.one_in(4)) text.insert(random_.below(text.size() + 1), ".");
    text.insert(0, random_.pick({"", "", "-", "+"}));
    text += random_.pick({"", "", "", "E7", "e-12"});
    if (random_.one_in(5))
      text[random_.below(text.size())] = random_.pick({'.', '-', '/', ':', ' ', '\xb0', 'e'});
    const std::int64_t precision = random_.pick({std::int64_t{900}, random_.between(1, 40)});
    const audit::Outcome expected =
        audit::oracle::evaluate({Operation::to_sci, {text}, {.precision = precision}});
    // No byte past the text can be read under the address sanitizer.
    const std::vector<char> alone(text.begin(), text.end());
    Context context{{.precision = precision, .traps = {}}};
    parse(reused_, {alone.data(), alone.size()}, context);
    ASSERT_EQ(to_string(reused_), expected.result) << text << " at " << precision;
    if (!context.flags().empty()) continue;
    const std::string row = text + ',' + random_.digits(random_.between(1, 50));
    ASSERT_EQ(from_chars(row.data(), row.data() + row.size(), reused_).ptr, &row[text.size()]);
    ASSERT_EQ(to_string(reused_), expected.result) << row;
  }
}

TEST_F(Shortcuts, TextsOfEveryWidthWithThePointAnywhere) {
  for (std::int64_t digits = 1; digits <= 60; ++digits) {
    for (std::int64_t exponent = -digits - 8; exponent <= 1; ++exponent) {
      const std::string numeral = number(digits, exponent);
      const std::string text =
          audit::oracle::evaluate({Operation::to_sci, {numeral}, {.precision = 60}}).result;
      const Decimal x{numeral};
      ASSERT_EQ(to_string(x), text);
      std::string room(text.size() + 2, '*');
      ASSERT_EQ(to_chars(&room[1], &room.back(), x).ptr, &room.back());
      ASSERT_EQ(room, '*' + text + '*');
    }
  }
}

TEST_F(Shortcuts, ALongDifferenceWhoseNumbersBarelyOverlap) {
  for (int i = 0; i < 200 && !HasFailure(); ++i) {
    const std::int64_t gap = random_.between(300, 6000);
    expect_as_oracle(Operation::subtract, subtract, number(random_.log_between(1, 6000), gap),
                     number(random_.log_between(1, 6000), 0), 13'000);
  }
}

TEST_F(Shortcuts, AShortAmountJoinsALongTotalInPlace) {
  Context context{{.precision = 2000}};
  Decimal total{'1' + random_.digits(1000) + ".25"};
  const auto* const block = fields_of(total).block();
  for (const char* amount : {"19.99", "-3.5", "7"}) add(total, total, Decimal{amount}, context);
  EXPECT_EQ(fields_of(total).block(), block);
  total = Decimal{"25" + std::string(1000, '0')};
  const auto* const of_zeros = fields_of(total).block();
  for (const int amount : {-7, 9, -1}) add(total, total, amount, context);
  EXPECT_EQ(fields_of(total).block(), of_zeros);
  EXPECT_EQ(to_string(total), "25" + std::string(999, '0') + '1');
}

TEST_F(Shortcuts, ASumWhoseCarryTrapsLeavesTheDestination) {
  Context context{{.precision = 60, .traps = Condition::rounded}};
  const std::string text = '7' + random_.digits(59);
  Decimal x{text};
  EXPECT_THROW(add(x, x, x, context), Trap);
  EXPECT_EQ(to_string(x), text);
}

TEST_F(Shortcuts, KeepTheDestinationsLimbsUnlessACopyHoldsThem) {
  Context context{{.precision = 200}};
  Decimal sum{random_.digits(100)};
  const Decimal term{"0.5"};
  add(sum, sum, term, context);
  const auto* const block = fields_of(sum).block();
  add(sum, sum, Decimal{random_.digits(90)}, context);
  EXPECT_EQ(fields_of(sum).block(), block);
  const Decimal copy = sum;
  const std::string text = to_string(copy);
  add(sum, sum, sum, context);
  EXPECT_EQ(to_string(copy), text);
  EXPECT_EQ(sum, multiply(copy, 2, context));
}

TEST_F(Shortcuts, ADifferenceThatCancelsGivesBackItsBlock) {
  Context context{{.precision = 20'000}};
  const std::string shared = random_.digits(10'000);
  const Decimal rest = subtract(Decimal{shared + '9' + random_.digits(49)},
                                Decimal{shared + '1' + random_.digits(49)}, context);
  EXPECT_EQ(rest.digits(), 50);
  EXPECT_LE(fields_of(rest).block()->capacity, 8U);
}

}  // namespace
}  // namespace decadic
