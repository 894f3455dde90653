#include "engine/api/samples.hpp"

namespace decadic {
namespace {

TEST(Places, RoundOnceWhereTwoStepsRoundTwice) {
  Context context{Settings{.precision = 4, .rounding = Rounding::half_up}};
  EXPECT_EQ(text(round_to_places(divide(4999, 9999, context), 0, context)), "0");
  EXPECT_EQ(text(round_to_places(divide(49999, 100000, context), 0, context)), "1");
  EXPECT_EQ(text(divide_to_places(49999, 100000, 0, context)), "0");
  EXPECT_EQ(text(multiply_to_places(0.7071_d, 0.7071_d, 0, context)), "0");
  EXPECT_EQ(text(round_to_places(1250, -2, Rounding::half_even, context)), "1.2E+3");
}

TEST(Places, DropAllOfAProductOfTwoWords) {
  EXPECT_EQ(text(multiply_to_places(1.000000000000000000_d, 0.7500000000000000000_d, 0)), "1");
}

TEST(Places, SpecialOperandsAndFarExponents) {
  Context context{Settings{.precision = 999'999'999, .traps = {}}};
  EXPECT_EQ(text(divide_to_places(-1, 0, 2, context)), "-Infinity");
  EXPECT_EQ(text(divide_to_places(-1, Decimal::infinity(), 2, context)), "-0.00");
  EXPECT_EQ(text(multiply_to_places("NaN7"_d, 1, 2, context)), "NaN7");
  EXPECT_EQ(text(divide_to_places(1, 3e99999999999_d, 2, Rounding::up, context)), "0.01");
  EXPECT_EQ(text(divide_to_places(1e99999999999_d, 3, 2, context)), "NaN");
  EXPECT_EQ(text(round_to_places(Decimal::infinity(), 2, context)), "NaN");
  EXPECT_EQ(text(multiply_to_places(1, Decimal::infinity(), 2, context)), "NaN");
  EXPECT_EQ(text(divide_to_places(Decimal::infinity(), 1, 2, context)), "NaN");
}

TEST(Places, ACountPastIntIsRefusedNotWrapped) {
  EXPECT_EQ(text(round_to_places(1.25_d, std::int64_t{1})), "1.2");
  EXPECT_EQ(text(round_to_places(1.25_d, std::size_t{1})), "1.2");
  EXPECT_THROW((void)round_to_places(1.25_d, (std::int64_t{1} << 32) + 1), std::invalid_argument);
  EXPECT_THROW((void)round_to_places(1.25_d, ~0U), std::invalid_argument);
}

TEST(Places, ATrapLeavesTheDestination) {
  Context context;
  Decimal x = 1;
  EXPECT_THROW(divide_to_places(x, x, 3, 50, Rounding::down, context), Trap);
  EXPECT_EQ(text(x), "1");
  EXPECT_TRUE(context.flags().has(Condition::invalid_operation));
}

TEST(Places, AgreeWithQuantizingAFarLongerResult) {
  Random random{1};
  for (int i = 0; i < 20000; ++i) {
    const int digits = random.pick({4, 20, 39, 60});
    const Decimal a = sample(random, digits, -digits, 3);
    const Decimal b = sample(random, digits, -digits, 3);
    const int places = static_cast<int>(random.between(-3, digits));
    const Settings settings{.precision = random.pick({9, 18, 34, 38, 100}),
                            .rounding = static_cast<Rounding>(random.below(8)),
                            .traps = {}};
    Context longer{Settings{.precision = 400, .rounding = Rounding::zero_five_up}};
    Context context{settings};
    const auto check = [&](const Decimal& actual, const Decimal& unrounded, Conditions ignored) {
      Context reference{settings};
      EXPECT_EQ(text(actual), text(rescale(unrounded, -places, reference)));
      EXPECT_EQ(context.flags() - ignored, reference.flags() - ignored);
      context.clear_flags();
    };
    check(round_to_places(a, places, context), a, {});
    check(multiply_to_places(a, b, places, context), multiply(a, b, longer), {});
    // An exact quotient has no zeros of its own to lose.
    if (b != 0)
      check(divide_to_places(a, b, places, context), divide(a, b, longer), Condition::rounded);
    ASSERT_FALSE(HasFailure()) << a << ", " << b << " to " << places << " places";
  }
}

TEST(Integers, FloorCeilAndTruncAgreeWithToIntegral) {
  Random random{2};
  Context down{Settings{.rounding = Rounding::floor}}, up{Settings{.rounding = Rounding::ceiling}};
  for (int i = 0; i < 5000; ++i) {
    const Decimal x = sample(random, random.pick({19, 39, 60}), -80, 3);
    ASSERT_EQ(text(floor(x)), text(to_integral(x, down))) << x;
    ASSERT_EQ(text(ceil(x)), text(to_integral(x, up))) << x;
    ASSERT_EQ(text(trunc(x)), text(to_integral(x, is_signed(x) ? up : down))) << x;
  }
  EXPECT_EQ(text(floor("sNaN"_d)), "sNaN");
}

TEST(Integers, DivmodTruncates) {
  const auto [quotient, rest] = divmod(-7.5_d, 2);
  EXPECT_EQ(text(quotient), "-3");
  EXPECT_EQ(text(rest), "-1.5");
}

}  // namespace
}  // namespace decadic
