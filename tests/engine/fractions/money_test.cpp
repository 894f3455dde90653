#include <gmock/gmock.h>

#include <numeric>

#include "engine/fractions/fractions.hpp"

namespace decadic {
namespace {

using testing::ElementsAre;

std::vector<std::string> texts(const std::vector<Decimal>& values) {
  std::vector<std::string> all(values.size());
  std::ranges::transform(values, all.begin(), text);
  return all;
}

TEST(RoundToMultiple, GivesTheMultipleThatTheModePicks) {
  Random random{1};
  for (int i = 0; i < 10000; ++i) {
    Context context{Settings{.precision = random.pick({9, 38, 200}), .traps = {}}};
    Context whole{exact};
    const Rounding mode = any_mode(random);
    const Decimal step = fabs(any_width(random));
    if (is_zero(step)) continue;
    const Decimal x = random.one_in(2) ? any_width(random)
                                       : multiply(step, random.between(-99, 99) * 0.5_d, whole);
    const mpq_class expected =
        rounded_to_integer(fraction(x) / fraction(step), mode) * fraction(step);
    const Decimal actual = round_to_multiple(x, step, mode, context);
    ASSERT_EQ(is_nan(actual), abs(expected) >= ten_to(context.precision() + step.exponent()));
    if (is_nan(actual)) continue;
    ASSERT_EQ(fraction(actual), expected) << x << " by " << step;
    ASSERT_TRUE(same_quantum(actual, step) && is_signed(actual) == is_signed(x)) << actual;
    ASSERT_EQ(context.flags().has(Condition::inexact), expected != fraction(x));
  }
}

TEST(RoundToMultiple, RefusesWhatHasNoMultiple) {
  for (const Decimal& step : {0_d, -0.05_d, Decimal::infinity(), "sNaN"_d, 1E-999999990_d}) {
    EXPECT_THROW(text(round_to_multiple(1, step)), Trap) << step;
  }
  EXPECT_THROW(text(round_to_multiple(Decimal::infinity(), 1)), Trap);
  EXPECT_EQ(text(round_to_multiple("NaN7"_d, 1)), "NaN7");
  EXPECT_EQ(text(round_to_multiple(0E+999999_d, 0.05_d)), "0.00");
  EXPECT_EQ(text(round_to_multiple(1E-999999990_d, 0.05_d, Rounding::up)), "0.05");
}

TEST(RoundToMultiple, IsDeliberateOnlyWithAMode) {
  const LocalContext scope{exact};
  EXPECT_EQ(text(round_to_multiple(19.93_d, 0.05_d, Rounding::half_up)), "19.95");
  EXPECT_THAT([] { return round_to_multiple(19.93_d, 0.05_d); },
              testing::ThrowsMessage<Trap>(testing::HasSubstr("round_to_multiple(19.93, 0.05)")));
}

/// The parts in units, by the definition: a unit at a time to whoever is owed most.
std::vector<mpz_class> largest_remainders(const mpq_class& units,
                                          const std::vector<Decimal>& weights) {
  mpq_class whole;
  for (const Decimal& weight : weights) whole += fraction(weight);
  std::vector<mpz_class> parts;
  std::vector<mpq_class> owed;
  mpq_class left = units;
  for (const Decimal& weight : weights) {
    const mpq_class share = units * fraction(weight) / whole;
    parts.push_back(rounded_to_integer(share, Rounding::down));
    owed.emplace_back(share - parts.back());
    left -= parts.back();
  }
  for (; left > 0; --left) {
    const auto most = std::ranges::max_element(owed, std::less<mpq_class>{});
    ++parts[most - owed.begin()];
    *most -= 1;
  }
  return parts;
}

TEST(Allocate, GivesTheLargestRemaindersAtEveryWidth) {
  Random random{2};
  for (int i = 0; i < 4000; ++i) {
    const Decimal total = any_width(random);
    const int places = static_cast<int>(random.between(-2, 3) - total.exponent());
    const int digits = random.pick({1, 9, 19, 38, 60});
    std::vector<Decimal> weights{random.between(1, 9)};
    for (std::size_t count = random.below(12); count != 0; --count) {
      weights.push_back(random.one_in(4) ? random.pick(weights)
                                         : fabs(sample(random, digits, -2, 1)));
    }
    const mpq_class units = fraction(total) * ten_to(places);
    if (units.get_den() != 1) {
      ASSERT_THROW(texts(allocate(total, weights, places)), std::invalid_argument);
      continue;
    }
    std::vector<Decimal> expected;
    for (const mpz_class& part : largest_remainders(abs(units), weights)) {
      expected.push_back(from_parts({is_signed(total) && part != 0, part.get_str(), -places}));
    }
    ASSERT_EQ(texts(allocate(total, weights, places)), texts(expected))
        << total << " by " << testing::PrintToString(weights);
  }
}

TEST(Allocate, NamesWhatItRefuses) {
  EXPECT_THAT(texts(allocate(100, {1, 0, 1, 1}, 2)),
              ElementsAre("33.34", "0.00", "33.33", "33.33"));
  const auto refuses = [](const Decimal& total, std::initializer_list<Decimal> weights,
                          const char* cause) {
    EXPECT_THAT([&] { return allocate(total, weights, 2); },
                testing::ThrowsMessage<std::logic_error>(testing::HasSubstr(cause)));
  };
  refuses(1, {}, "no weight");
  refuses(1, {0, 0}, "no weight");
  refuses(1, {2, -1}, "index 1");
  refuses(1, {Decimal::nan()}, "index 0");
  refuses(Decimal::infinity(), {1}, "not finite");
  refuses(0.005_d, {1}, "round it first");
  refuses(1E+999999999_d, {1}, "zeros");
  refuses(1, {1, 1E-999999999_d}, "zeros");
}

}  // namespace
}  // namespace decadic
