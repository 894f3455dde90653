// The types of results, and what a caller is told of a mistake.

#include "engine/columns/judge.hpp"

namespace decadic::columns::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Column empty(Type type) { return {type, std::vector<Chunk>{}}; }

TEST(ColumnTypes, AreWhatTheOperandsNeed) {
  const Column money = empty({15, 2});
  const Column rate = empty({9, 4});
  const Column full = empty({38, 2});
  const Column small = empty({9, 2, Storage::decimal32});
  const Column count = empty(integer_type(Storage::int32));
  EXPECT_EQ(sum_type(money, rate), (Type{18, 4}));
  EXPECT_EQ(sum_type(full, full), (Type{38, 2}));
  EXPECT_EQ(sum_type(full, full, {.precision = 39}), (Type{39, 2, Storage::decimal256}));
  EXPECT_EQ(sum_type(full, empty({50, 2})), (Type{51, 2, Storage::decimal256}));
  EXPECT_EQ(sum_type(small, small), (Type{10, 2, Storage::decimal64}));
  EXPECT_EQ(sum_type(count, count), (Type{11, 0}));
  EXPECT_EQ(product_type(money, rate), (Type{24, 6}));
  EXPECT_EQ(product_type(money, Decimal{"0.0825"}, {.scale = 2}), (Type{15, 2}));
  EXPECT_EQ(product_type(money, Decimal{"1E+3"}), (Type{19, 2}));
  EXPECT_EQ(product_type(money, from_double_exact(0.1), {.scale = 2}), (Type{16, 2}));
  EXPECT_EQ(product_type(empty({38, 20}), empty({38, 20})), (Type{76, 40, Storage::decimal256}));
  EXPECT_EQ(quotient_type(money, rate, {.scale = 6}), (Type{23, 6}));
  EXPECT_EQ(remainder_type(money, rate), (Type{9, 4}));
  EXPECT_EQ(rescaled_type(small), small.type);
  EXPECT_EQ(rounded_type(money, -2), (Type{14, 0}));
  EXPECT_EQ(total_type(small), (Type{38, 2}));
}

TEST(ColumnTypes, BelowTheCapHoldTheLargestResults) {
  for_each_seed(400, [](Random& random) {
    const auto draw = [&random] {
      return Type{draw_between(random, 1, 12), draw_between(random, -3, 6)};
    };
    const auto nines = [](Type type) {
      return from_parts({false, std::string(type.precision, '9'), -type.scale});
    };
    const Type first = draw(), second = draw();
    const Drawn a(random, first, Rows(3, nines(first)));
    const Drawn b(random, second, {nines(second), unit(second.scale), copy_negate(nines(second))});
    const int scale = draw_between(random, -12, 8);
    const auto holds = [](Type type, auto function, const auto&... operands) {
      EXPECT_EQ(function(Result(type, 3).output(), operands..., Options{Rounding::up}), 0);
    };
    holds(sum_type(a.column, b.column, {.scale = scale}), add, a.column, b.column);
    holds(product_type(a.column, b.column, {.scale = scale}), multiply, a.column, b.column);
    holds(quotient_type(a.column, b.column, {.scale = scale}), divide, a.column, b.column);
    holds(remainder_type(a.column, b.column, {.scale = scale}), remainder, a.column, b.column);
    holds(rounded_type(a.column, scale), round, a.column, scale);
  });
}

struct ColumnMistakes : testing::Test {
  std::vector<Int128> values{150, 999, 0};
  Column column{{3, 2}, values};
  std::vector<Int128> results = std::vector<Int128>(3);
  Output out{{3, 2}, results};

  static auto refuses(const char* text) {
    return ThrowsMessage<std::invalid_argument>(HasSubstr(text));
  }
  static auto fails(const char* text) { return ThrowsMessage<RowError>(HasSubstr(text)); }
};

TEST_F(ColumnMistakes, AFailingRowIsNamedWithItsOperands) {
  EXPECT_THAT([&] { multiply(out, column, 2); },
              fails("row 1: 9.99 * 2 does not fit decimal128(3, 2); give a greater precision"));
  EXPECT_THAT([&] { multiply(out, column, 2); },
              testing::Throws<RowError>(testing::Property(
                  &RowError::problem, "row 1: 9.99 * 2 does not fit decimal128(3, 2)")));
  EXPECT_THAT([&] { divide(out, 1, column); }, fails("row 2: 1 / 0.00 divides by zero"));
  EXPECT_THAT(
      [&] {
        cast({{3, 1}, results}, column);
      },
      fails("row 1: 9.99 has more places than decimal128(3, 1); give a rounding mode"));
  EXPECT_THAT([&] { cumulative_sum(out, column); }, fails("row 1: the total 11.49 does not fit"));
  const std::string_view texts[]{"1", "2", "1,5\n"};
  EXPECT_THAT([&] { parse(out, texts); }, fails("row 2: \"1,5\\n\" is not a finite number"));
}

TEST_F(ColumnMistakes, BadArgumentsAreRefused) {
  const Column shorter({3, 2}, std::span(values).first(2));
  EXPECT_THAT([&] { add(out, column, shorter); }, refuses("differ in length: 3 and 2 rows"));
  EXPECT_THAT([&] { add(out, 1, 2); }, refuses("must be a column"));
  EXPECT_THAT([&] { add(out, column, Decimal::nan()); }, refuses("must be finite"));
  EXPECT_THAT([&] { add(out, column, Decimal{"1E-1001"}); }, refuses("1000 places"));
  EXPECT_THAT([&] { negate({{3, 2}, std::span(results).first(2)}, column); }, refuses("too few"));
  EXPECT_THAT([&] { negate({{3, 2}, values}, column); }, refuses("overlaps"));
  EXPECT_THAT(
      [&] {
        negate({{39, 2, Storage::decimal128}, results}, column);
      },
      refuses("must be from 1 to 38, not 39"));
  EXPECT_THAT(
      [&] {
        negate({integer_type(Storage::int64), std::as_writable_bytes(std::span(results))}, column);
      },
      refuses("decimal"));
  EXPECT_THAT([&] { round(out, column, 3); }, refuses("the places"));
  EXPECT_THAT([&] { multiply(out, column, 2, {.errors = Errors::null}); }, refuses("validity"));
  EXPECT_THAT([&] { return quotient_type(column, 3, {}); }, refuses("needs a scale"));
  EXPECT_THAT([&] { return sum(empty({5, 1001})); }, refuses("the scale"));
  EXPECT_THAT([&] { return Column({9, 2, Storage::decimal32}, values); }, refuses("the size"));
  EXPECT_THAT([&] { return Output({9, 2, Storage::decimal32}, results); }, refuses("the size"));
  EXPECT_THROW(std::ignore = value_at(column, 3), std::out_of_range);
}

TEST_F(ColumnMistakes, AStrayGroupIsNamed) {
  const auto sum_with = [&](const std::vector<std::int64_t>& numbers, std::uint8_t valid) {
    sum_by(Result({38, 2}, 2).output(), column, {integer_type(Storage::int64), numbers, {&valid}},
           2);
  };
  EXPECT_THAT([&] { sum_with({0, 2, 1}, 7); }, refuses("row 1: its group is 2,"));
  EXPECT_THAT([&] { sum_with({0, 1, -1}, 7); }, refuses("row 2: its group is -1,"));
  EXPECT_THAT([&] { sum_with({0, 1, 1}, 6); }, refuses("row 0: its group is null,"));
  EXPECT_THAT([&] { sum_by(out, column, column, 3); }, refuses("must be integers"));
}

TEST_F(ColumnMistakes, TextOutsideItsBuffersIsRefused) {
  const auto parse_with = [&](TextLayout layout, std::vector<std::int32_t> index) {
    const TextChunk chunk{layout, index.data(), 1, {}, {"1234567890123456"}};
    parse(out, {&chunk, 1}, {.errors = Errors::null});
  };
  const auto outside = refuses("row 0: the text lies outside");
  EXPECT_THAT([&] { parse_with(TextLayout::offsets32, {3, 2}); }, outside);
  EXPECT_THAT([&] { parse_with(TextLayout::offsets32, {-1, 2}); }, outside);
  EXPECT_THAT([&] { parse_with(TextLayout::offsets32, {0, 17}); }, outside);
  EXPECT_THAT([&] { parse_with(TextLayout::views, {13, 0, 1, 0}); }, outside);
  EXPECT_THAT([&] { parse_with(TextLayout::views, {13, 0, 0, 4}); }, outside);
}

}  // namespace
}  // namespace decadic::columns::test
