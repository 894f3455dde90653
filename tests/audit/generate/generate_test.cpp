#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "audit/generate/digits.hpp"
#include "audit/generate/exact.hpp"
#include "audit/generate/schedule.hpp"
#include "audit/model/fit.hpp"
#include "audit/model/verdict.hpp"
#include "audit/oracle/oracle.hpp"

namespace decadic::audit::generate {
namespace {

std::int64_t longest_operand(const Case& question) {
  std::int64_t longest = 0;
  std::span<const std::string> texts = question.used_operands();
  if (info(question.operation).domain == Domain::places) texts = texts.first(texts.size() - 1);
  for (const std::string& text : texts) {
    if (const auto number = parse_number(text)) longest = std::max(longest, number->length());
  }
  return longest;
}

TEST(Random, IsSplitMix64) {
  Random random({});
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
}

TEST(Random, GivesEachListOfSeedsItsOwnStream) {
  const std::set<std::uint64_t> firsts{Random{0}.next(), Random{0, 0}.next(), Random{0, 1}.next(),
                                       Random{1, 0}.next(), Random{1}.next()};
  EXPECT_EQ(firsts.size(), 5U);
}

TEST(Random, CoversItsRangesAndNoMore) {
  Random random{1};
  std::set<std::int64_t> even;
  std::set<std::int64_t> logarithmic;
  for (int i = 0; i < 2000; ++i) {
    even.insert(random.between(-3, 3));
    logarithmic.insert(random.log_between(3, 9));
  }
  EXPECT_EQ(even, (std::set<std::int64_t>{-3, -2, -1, 0, 1, 2, 3}));
  EXPECT_EQ(logarithmic, (std::set<std::int64_t>{3, 4, 5, 6, 7, 8, 9}));
  const std::string digits = random.digits(100'000);
  for (char digit = '0'; digit <= '9'; ++digit) {
    EXPECT_NEAR(std::ranges::count(digits, digit), 10'000, 400) << digit;
  }
}

TEST(Digits, CoefficientsHaveTheLengthAsked) {
  Random random{2};
  for (int i = 0; i < 20'000; ++i) {
    const std::int64_t length = random.log_between(1, 200);
    const std::string digits = draw_coefficient(random, length);
    ASSERT_EQ(std::ssize(digits), length);
    ASSERT_EQ(parse_number(digits)->digits, digits);
  }
}

// A new value is right after a deliberate change to the generators. If compilers disagree on it,
// two draws share an expression.
TEST(Stream, IsTheSameOnEveryPlatform) {
  std::uint64_t hash = 0;
  for (const OperationInfo& entry : operations) {
    const Stream stream(entry.operation, {}, {1, 100}, 7);
    for (std::uint64_t ordinal = 0; ordinal < 500; ++ordinal) {
      const Case question = stream.at(ordinal);
      const Context& context = question.context;
      hash = hash * 31 + context.precision + context.emax + static_cast<int>(context.rounding);
      for (const std::string& operand : question.operands) {
        for (const char letter : operand) hash = hash * 31 + letter;
      }
    }
  }
  EXPECT_EQ(hash, 16563031181414427927U);
}

TEST(Stream, KeepsOperandsWithinTheDigits) {
  for (const OperationInfo& entry : operations) {
    if (entry.operands == OperandKind::rounded) continue;  // Typing slips add digits.
    for (const std::int64_t most : {1, 2, 38}) {
      const Stream stream(entry.operation, {}, {1, most}, 1);
      for (std::uint64_t ordinal = 0; ordinal < 300; ++ordinal) {
        ASSERT_LE(longest_operand(stream.at(ordinal)), most) << entry.name << ' ' << ordinal;
      }
    }
  }
}

TEST(Stream, KeepsToAFixedFormatAndItsModes) {
  Claim claim;
  claim.formats = {Encoding::decimal64, Encoding::decimal128};
  claim.roundings = {Rounding::up, Rounding::floor};
  for (const Operation operation : {Operation::add, Operation::fma, Operation::quantize}) {
    const Stream stream(operation, claim, {1, 100}, 1);
    for (std::uint64_t ordinal = 0; ordinal < 3000; ++ordinal) {
      const Case question = stream.at(ordinal);
      const Fit fit(claim, question.context);
      ASSERT_EQ(fit.given, question.context);
      ASSERT_TRUE(question.context.precision == 16 || question.context.precision == 34);
      for (const std::string& text : question.used_operands()) {
        ASSERT_TRUE(fit.holds_exponent(parse_number(text).value())) << text;
      }
    }
  }
}

TEST(Stream, KeepsWithinBoundsAndReachesEach) {
  Claim claim{.features = {}, .formats = {}, .length = Length::longest};
  claim.bounds = {"79228162514264337593543950335", 0, 28};
  for (const Operation operation : {Operation::add, Operation::divide, Operation::sqrt}) {
    const Stream stream(operation, claim, {}, 1);
    std::set<std::string> operands;
    for (std::uint64_t ordinal = 0; ordinal < 3000; ++ordinal) {
      const Case question = stream.at(ordinal);
      for (const std::string& text : question.used_operands()) {
        ASSERT_TRUE(holds(claim.bounds, parse_number(text).value())) << text;
        operands.insert(text);
      }
    }
    for (const char* bound :
         {"79228162514264337593543950335", "7.9228162514264337593543950335", "1E-28"}) {
      EXPECT_TRUE(operands.contains(bound)) << info(operation).name << ' ' << bound;
    }
  }
}

TEST(Stream, MostCasesOfALibraryWithoutAContextCanBeJudged) {
  const Claim bare{.features = {}, .roundings = {Rounding::half_up}, .formats = {}};
  const std::tuple<Length, Bounds, Operation> kinds[] = {
      {Length::exact, {}, Operation::add},
      {Length::exact, {std::string(38, '9'), 0, 38}, Operation::round_to_places},
      {Length::digits, {}, Operation::divide},
      {Length::places, {}, Operation::divide},
      {Length::longest, {"18446744073709551615", 0, 19}, Operation::multiply},
      {Length::returned, {"", 0, 1000}, Operation::divide}};
  for (const auto& [length, bounds, operation] : kinds) {
    Claims claims;
    Claim& claim = claims.of(operation) = bare;
    claim.length = length;
    claim.length_count = 16;
    claim.bounds = bounds;
    const Stream stream(operation, claim, {1, 100}, 1);
    int judged = 0;
    for (std::uint64_t ordinal = 0; ordinal < 500; ++ordinal) {
      const Case question = stream.at(ordinal);
      judged += lacks(claims, question, oracle::evaluate(question)) ? 0 : 1;
    }
    EXPECT_GT(judged, 400) << length_names[static_cast<std::size_t>(length)];
  }
}

TEST(Stream, GivesAnExtremeExponentOnlyToAShortModulus) {
  const Stream stream(Operation::power_mod, {}, {}, 62);
  std::int64_t most_beside_short = 0;
  std::int64_t most_beside_long = 0;
  for (std::uint64_t ordinal = 0; ordinal < 40'000; ++ordinal) {
    const Case question = stream.at(ordinal);
    const std::int64_t zeros = parse_number(question.operands[1]).value().exponent;
    const std::int64_t length = parse_number(question.operands[2]).value().adjusted() + 1;
    if (length > question.context.precision) continue;
    if (length <= 38) most_beside_short = std::max(most_beside_short, zeros);
    if (length >= 500) most_beside_long = std::max(most_beside_long, zeros);
  }
  EXPECT_GE(most_beside_short, 999'999);
  EXPECT_LE(most_beside_long, 4'000);
}

TEST(Stream, MeetsTheEdgesOfWordsAndLimbsFromBothSides) {
  const Stream stream(Operation::multiply, {}, {}, 1);
  std::map<std::int64_t, std::set<int>> precision_against_length;
  std::int64_t longest = 0;
  for (std::uint64_t ordinal = 0; ordinal < 20'000; ++ordinal) {
    const Case question = stream.at(ordinal);
    const std::int64_t length = longest_operand(question);
    const std::int64_t precision = question.context.precision;
    precision_against_length[length].insert((precision > length) - (precision < length));
    longest = std::max(longest, length);
  }
  for (const std::int64_t length : {9, 10, 18, 19, 20, 36, 37, 38, 39, 54, 57, 72, 76, 77}) {
    EXPECT_EQ(precision_against_length[length].size(), 3U) << length;
  }
  EXPECT_GT(longest, 40'000);
}

TEST(Stream, DropsEveryCountOfAProductsDigitsOnBothSidesOfAHalf) {
  const Stream stream(Operation::multiply_to_places, {}, {1, 40}, 1);
  std::map<std::int64_t, std::set<std::pair<bool, bool>>> met;  // Keeps a digit; reaches a half.
  for (std::uint64_t ordinal = 0; ordinal < 60'000; ++ordinal) {
    const auto [a, b, places] = stream.at(ordinal).operands;
    const Number x = parse_number(a).value();
    const Number y = parse_number(b).value();
    if (!x.is_finite() || !y.is_finite()) continue;
    const Number product = product_of(x, y);
    const std::int64_t dropped = -std::stoll(places) - product.exponent;
    const std::int64_t kept = product.length() - dropped;
    if (dropped > 0 && kept >= 0) met[dropped].emplace(kept > 0, product.digits[kept] >= '5');
  }
  for (std::int64_t dropped = 1; dropped <= 76; ++dropped) {
    EXPECT_EQ(met[dropped].size(), 4U) << dropped;
  }
}

TEST(Stream, GoesPastAHundredThousandDigitsIfAsked) {
  const Stream stream(Operation::compare, {}, {150'000, 200'000}, 1);
  std::int64_t longest = 0;
  for (std::uint64_t ordinal = 0; ordinal < 8; ++ordinal) {
    longest = std::max(longest, longest_operand(stream.at(ordinal)));
  }
  EXPECT_GE(longest, 150'000);
}

TEST(Rota, NumbersEachOperationsTurnsInOrder) {
  const std::array chosen{Operation::abs, Operation::add, Operation::exp};
  const Rota rota(chosen);
  std::array<std::uint64_t, 3> turns{};
  for (std::uint64_t index = 0; index < 1000; ++index) {
    const Rota::Turn turn = rota.at(index);
    ASSERT_EQ(turn.ordinal, turns.at(turn.operation)++);
  }
  EXPECT_GT(turns[0], 0U);
  EXPECT_GT(turns[1], turns[0]);
}

}  // namespace
}  // namespace decadic::audit::generate
