#include "engine/columns/judge.hpp"

namespace decadic::columns::test {
namespace {

using Binary = std::size_t (*)(const Output&, const Operand&, const Operand&, Options);
using TypeOf = Type (*)(const Operand&, const Operand&, Wanted);

void expect_binary(Operation operation, Binary function, TypeOf type_of) {
  const bool divides = operation == Operation::divide || operation == Operation::remainder;
  for_each_seed(static_cast<std::uint64_t>(operation), [&](Random& random) {
    Pair pair(random);
    if (divides && random.one_in(2) && pair.b.column() != nullptr) {
      // One zero divisor sends its block to the words.
      for (auto& row : pair.right.rows) row = row == 0 ? std::nullopt : row;
      pair.right = Drawn(random, pair.right.column.type, pair.right.rows);
    }
    const int natural =
        operation == Operation::divide ? draw_scale(random) : type_of(pair.a, pair.b, {}).scale;
    const int scale =
        natural + (random.one_in(2) ? 0 : draw_between(random, -9, 3) * random.pick({1, 1, 4}));
    const Type type = random.one_in(3) || std::abs(scale) > max_scale
                          ? draw_result(random, scale)
                          : type_of(pair.a, pair.b, {.scale = scale});
    const Rounding mode = draw_mode(random);
    std::vector<Expected> expected(pair.left.rows.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
      const auto& a = pair.left.rows[i];
      const auto& b = pair.right.rows[i];
      if (!a || !b) continue;
      if (divides && is_zero(*b)) {
        expected[i] = Fault::division_by_zero;
      } else {
        expected[i] = fitted(operation == Operation::divide ? quotient_for(type.scale, *a, *b)
                                                            : exactly(operation, *a, *b),
                             type, mode);
      }
    }
    expect_rows(type, expected, [&](const Output& out, Errors errors) {
      return function(out, pair.a, pair.b, {mode, errors});
    });
  });
}

constexpr std::initializer_list<Tier> sum_tiers{
    Tier::planes, Tier::lanes, Tier::two_words, Tier::four_words, Tier::eight_words, Tier::general};

TEST(ColumnArithmetic, Add) {
  const Reaching reaching(sum_tiers);
  expect_binary(Operation::add, add, sum_type);
}

TEST(ColumnArithmetic, Subtract) {
  const Reaching reaching(sum_tiers);
  expect_binary(Operation::subtract, subtract, sum_type);
}

TEST(ColumnArithmetic, Multiply) {
  const Reaching reaching{Tier::lanes, Tier::two_words, Tier::four_words, Tier::eight_words,
                          Tier::general};
  expect_binary(Operation::multiply, multiply, product_type);
}

TEST(ColumnArithmetic, Divide) {
  const Reaching reaching{if_fused(Tier::lanes), Tier::two_words, Tier::four_words,
                          Tier::eight_words, Tier::general};
  expect_binary(Operation::divide, divide, quotient_type);
}

TEST(ColumnArithmetic, Remainder) {
  const Reaching reaching{if_fused(Tier::lanes), Tier::two_words, Tier::four_words,
                          Tier::eight_words, Tier::general};
  expect_binary(Operation::remainder, remainder, remainder_type);
}

/// Draws a column and a result, and gives them to check(random, drawn, type).
template <class Check>
void for_each_unary_case(std::uint64_t stream, Check check) {
  const Reaching reaching(sum_tiers);
  for_each_seed(stream, [&](Random& random) {
    const Drawn a(random, draw_type(random), draw_rows(random));
    const int change = random.one_in(3) ? 0 : draw_between(random, -9, 4) * random.pick({1, 1, 5});
    const int scale = a.column.type.scale + change;
    check(
        random, a,
        random.one_in(3) ? draw_result(random, scale) : rescaled_type(a.column, {.scale = scale}));
  });
}

template <class Fit>
std::vector<Expected> each_value(const Rows& rows, Fit fit) {
  std::vector<Expected> expected;
  for (const auto& row : rows) expected.push_back(row ? fit(*row) : Expected{});
  return expected;
}

TEST(ColumnArithmetic, NegateAndAbs) {
  for_each_unary_case(100, [](Random& random, const Drawn& a, Type type) {
    const Rounding mode = draw_mode(random);
    const bool negates = random.one_in(2);
    const auto expected = each_value(a.rows, [&](const Decimal& x) {
      return fitted(negates || x < 0 ? exactly(Operation::subtract, 0, x) : x, type, mode);
    });
    expect_rows(type, expected, [&](const Output& out, Errors errors) {
      return (negates ? negate : abs)(out, a.column, {mode, errors});
    });
  });
}

TEST(ColumnArithmetic, CastDropsOnlyZerosUnlessItHasAMode) {
  for_each_unary_case(101, [](Random& random, const Drawn& a, Type type) {
    const auto mode = random.one_in(2) ? std::optional(draw_mode(random)) : std::nullopt;
    const auto expected =
        each_value(a.rows, [&](const Decimal& x) { return fitted(x, type, mode); });
    expect_rows(type, expected, [&](const Output& out, Errors errors) {
      return cast(out, a.column, {mode, errors});
    });
  });
}

TEST(ColumnArithmetic, Round) {
  for_each_unary_case(102, [](Random& random, const Drawn& a, Type type) {
    const Rounding mode = draw_mode(random);
    const int places = type.scale - random.pick({0, 0, 1, 3, 20});
    if (random.one_in(2)) type = rounded_type(a.column, places);
    const auto expected =
        each_value(a.rows, [&](const Decimal& x) { return fitted(x, type, mode, places); });
    expect_rows(type, expected, [&](const Output& out, Errors errors) {
      return round(out, a.column, places, {mode, errors});
    });
  });
}

/// Products and quotients a hair from a tie or a whole number, or on it, whose operands and
/// results have up to `most_bits`.
void expect_near_ties(std::uint64_t stream, int most_bits, int most_places) {
  Context context = wide_context();
  const auto below = [&](Random& random, int bits) {
    const Decimal wide{random.digits(40)};
    return decadic::remainder(wide, power(2, bits, context), context);
  };
  for_each_seed(stream, [&](Random& random) {
    const bool divides = random.one_in(2);
    const int places = draw_between(random, 1, most_places);
    const int bits = most_bits - draw_between(random, 0, random.one_in(2) ? 6 : 30);
    const int b_bits = draw_between(random, 1, most_bits);
    const Decimal limit = power(2, most_bits, context);
    Rows left, right;
    for (int i = 0; i < 32; ++i) {
      const Decimal ten_power = unit(-draw_between(random, 0, b_bits * 3 / 10));
      const Decimal b = random.one_in(4) ? ten_power : add(below(random, b_bits), 1, context);
      const Decimal target = multiply(below(random, bits), Decimal{"0.5"}, context);
      const Decimal a =
          divides ? multiply_to_places(multiply(target, b, context), unit(places), 0, context)
                  : divide_to_places(target, multiply(b, unit(places), context), 0, context);
      const Decimal kept = a < limit ? a : below(random, bits);
      left.emplace_back(random.one_in(2) ? kept : minus(kept, context));
      right.emplace_back(random.one_in(2) ? b : minus(b, context));
    }
    const Drawn a(random, {38, 0}, left);
    const Drawn b(random, {38, 0}, right);
    const Type type{38, divides ? places : -places};
    const Rounding mode = draw_mode(random);
    std::vector<Expected> expected;
    for (std::size_t i = 0; i < left.size(); ++i) {
      expected.push_back(fitted(divides ? quotient_for(places, *left[i], *right[i])
                                        : exactly(Operation::multiply, *left[i], *right[i]),
                                type, mode));
    }
    expect_rows(type, expected, [&](const Output& out, Errors errors) {
      return (divides ? divide : multiply)(out, a.column, b.column, {mode, errors});
    });
  });
}

TEST(ColumnArithmetic, LanesRoundAtTheirLimits) {
  const Reaching reaching{if_fused(Tier::lanes)};
  expect_near_ties(103, 51, 22);
}

TEST(ColumnArithmetic, PairsOfDoublesRoundAtTheirLimits) {
  const Reaching reaching{if_fused(Tier::pairs)};
  expect_near_ties(105, 102, 44);
}

TEST(ColumnArithmetic, OneLongRowCostsOnlyItsBlock) {
  std::vector<Int128> values(10 * internal::block_rows, 12'345);
  values[3 * internal::block_rows + 7] = Int128{1} << 100;
  const Column column({38, 2}, values);
  std::vector<Int128> products(values.size());
  internal::tier_counts = {};
  multiply({{38, 2}, products}, column, 3);
  EXPECT_THAT(internal::tier_counts, testing::ElementsAre(0, 9, 0, 0, 1, 0, 0, 0));
  for (std::size_t i = 0; i < values.size(); ++i) ASSERT_TRUE(products[i] == 3 * values[i]);
}

TEST(ColumnComparisons, AreExactAcrossScalesAndStorages) {
  const Reaching reaching(sum_tiers);
  using Comparison = std::size_t (*)(Bits, const Operand&, const Operand&);
  const std::pair<Comparison, std::array<bool, 3>> comparisons[]{
      {less, {true, false, false}},    {less_equal, {true, true, false}},
      {greater, {false, false, true}}, {greater_equal, {false, true, true}},
      {equal, {false, true, false}},   {not_equal, {true, false, true}}};
  for_each_seed(104, [&](Random& random) {
    Pair pair(random);
    const std::size_t rows = pair.left.rows.size();
    if (pair.b.column() != nullptr) {
      const Type type = pair.right.column.type;
      std::array<std::byte, 32> bytes;
      for (std::size_t i = 0; i < rows; ++i) {
        if (!pair.left.rows[i] || random.one_in(2)) continue;
        const Decimal step = from_scaled_integer(random.between(-1, 1), type.scale);
        const Decimal near = exactly(Operation::add, *pair.left.rows[i], step);
        if (encode(bytes.data(), type, near)) pair.right.rows[i] = near;
      }
      pair.right = Drawn(random, type, pair.right.rows);
    }
    const auto [function, answers] = random.pick(comparisons);
    std::vector<std::uint8_t> bits((rows + 7) / 8, 0xa5), validity = bits;
    std::size_t nulls = function({bits, validity}, pair.a, pair.b);
    for (std::size_t i = 0; i < 8 * bits.size(); ++i) {
      const bool has_value = i < rows && pair.left.rows[i] && pair.right.rows[i];
      nulls -= i < rows && !has_value;
      ASSERT_EQ(bit(validity, i), has_value);
      const bool answer =
          has_value &&
          answers[std::stoi(
                      ask(Operation::compare, *pair.left.rows[i], *pair.right.rows[i]).result) +
                  1];
      ASSERT_EQ(bit(bits, i), answer) << "row " << i;
    }
    EXPECT_EQ(nulls, 0);
  });
}

}  // namespace
}  // namespace decadic::columns::test
