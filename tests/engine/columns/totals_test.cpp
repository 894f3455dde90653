#include "engine/columns/judge.hpp"

namespace decadic::columns::test {
namespace {

void add_to(std::optional<Decimal>& total, const Decimal& x) {
  total = total ? exactly(Operation::add, *total, x) : x;
}

/// The same value and exponent, a zero having no sign.
void expect_same(const std::optional<Decimal>& got, const std::optional<Decimal>& wanted) {
  ASSERT_EQ(got.has_value(), wanted.has_value());
  if (!wanted) return;
  EXPECT_EQ(decadic::to_string(*got),
            decadic::to_string(is_zero(*wanted) ? copy_abs(*wanted) : *wanted));
}

TEST(ColumnTotals, SumMeanAndExtremes) {
  for_each_seed(200, [](Random& random) {
    const Type type = draw_type(random);
    Rows rows = draw_values(random, type, draw_rows(random));
    if (random.one_in(3)) std::ranges::sort(rows, std::less{});
    if (random.one_in(2)) std::ranges::reverse(rows);
    const Drawn a(random, type, rows);
    std::optional<Decimal> total, least, greatest, average;
    std::int64_t count = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (i % 16 == 0) expect_same(value_at(a.column, i), rows[i]);
      if (!rows[i]) continue;
      add_to(total, *rows[i]);
      least = exactly(Operation::min, least.value_or(*rows[i]), *rows[i]);
      greatest = exactly(Operation::max, greatest.value_or(*rows[i]), *rows[i]);
      ++count;
    }
    const int scale = draw_scale(random);
    const Rounding mode = draw_mode(random);
    if (total) {
      average = Decimal{
          ask(Operation::quantize, quotient_for(scale, *total, count), unit(scale), mode).result};
    }
    expect_same(sum(a.column), total);
    expect_same(min(a.column), least);
    expect_same(max(a.column), greatest);
    expect_same(mean(a.column, scale, mode), average);
  });
}

TEST(ColumnTotals, Dot) {
  const Reaching reaching{Tier::lanes, Tier::two_words, Tier::four_words, Tier::eight_words};
  for_each_seed(201, [](Random& random) {
    const Pair pair(random);
    std::optional<Decimal> total;
    for (std::size_t i = 0; i < pair.left.rows.size(); ++i) {
      const auto& a = pair.left.rows[i];
      const auto& b = pair.right.rows[i];
      if (a && b) add_to(total, exactly(Operation::multiply, *a, *b));
    }
    EXPECT_EQ(dot(pair.a, pair.b), total);
  });
}

TEST(ColumnTotals, TheMostNegativeValuesDoNotWrap) {
  const Reaching reaching{Tier::general};
  Random random{202};
  Context context = wide_context();
  for (const auto storage : {Storage::decimal64, Storage::decimal128, Storage::decimal256}) {
    const Decimal least = minus(power(2, 8 * bytes_of(storage) - 1, context), context);
    const Drawn a(random, {5, 0, storage}, Rows(2000, least));
    const Decimal total = exactly(Operation::multiply, least, 2000);
    EXPECT_EQ(sum(a.column), total);
    EXPECT_EQ(dot(a.column, a.column), exactly(Operation::multiply, total, least));
    const Type type{digits_of(storage), 0, storage};
    const std::vector<Expected> overflows(2000, Fault::overflow);
    expect_rows(type, overflows, [&](const Output& out, Errors errors) {
      return add(out, a.column, a.column, {.errors = errors});
    });
    expect_rows(type, overflows, [&](const Output& out, Errors errors) {
      return abs(out, a.column, {.errors = errors});
    });
    expect_rows(type, overflows, [&](const Output& out, Errors errors) {
      return cumulative_sum(out, a.column, errors);
    });
  }
}

Type draw_total_type(Random& random, const Column& a) {
  return random.one_in(2) ? total_type(a) : draw_result(random, a.type.scale);
}

TEST(ColumnTotals, CumulativeSum) {
  for_each_seed(203, [](Random& random) {
    const Drawn a(random, draw_type(random), draw_rows(random));
    const Type type = draw_total_type(random, a.column);
    std::optional<Decimal> total;
    std::vector<Expected> expected;
    for (const auto& row : a.rows) {
      if (row) add_to(total, *row);
      expected.push_back(row ? fitted(*total, type, {}) : Expected{});
    }
    expect_rows(type, expected, [&](const Output& out, Errors errors) {
      return cumulative_sum(out, a.column, errors);
    });
  });
}

TEST(ColumnTotals, SumBy) {
  const Reaching reaching{vector_target() == "scalar" ? Tier::general : Tier::lanes};
  for_each_seed(204, [](Random& random) {
    const Drawn a(random, draw_type(random), draw_rows(random));
    const Type key = integer_type(static_cast<Storage>(random.between(4, 11)));
    const std::size_t count = random.pick({1, 4, 7, 100, key.precision > 3 ? 700 : 9});
    Rows numbers, totals(count);
    for (const auto& row : a.rows) {
      const std::size_t group = random.below(count);
      if (row) add_to(totals[group], *row);
      // The group of a null is never looked at.
      numbers.push_back(row ? group : random.one_in(2) ? std::optional<Decimal>() : 127);
    }
    const Drawn groups(random, key, numbers);
    const Type type = draw_total_type(random, a.column);
    std::vector<Expected> expected;
    for (const auto& total : totals)
      expected.push_back(total ? fitted(*total, type, {}) : Expected{});
    expect_rows(type, expected, [&](const Output& out, Errors errors) {
      return sum_by(out, a.column, groups.column, count, errors);
    });
  });
}

}  // namespace
}  // namespace decadic::columns::test
