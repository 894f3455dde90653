// The functions that make one number from a column.

#include "decadic/by_value.hpp"
#include "decadic/places.hpp"
#include "engine/columns/executor/general.hpp"
#include "engine/columns/executor/operands.hpp"
#include "engine/columns/executor/rows.hpp"

namespace decadic::columns {
namespace internal {
namespace {

struct Total {
  Words<5> sum;
  std::size_t count = 0;

  explicit Total(const Column& a) {
    Block block(a.rows());
    Reader reader(a, block);
    while (block.next()) {
      reader.next(block);
      sum = sum + kernel::total(block, reader.values());
      count += block.valid_rows();
    }
  }
};

/// Needs a mask with a row.
std::size_t last_row(const Mask& mask) {
  std::size_t word = mask.size() - 1;
  while (mask[word] == 0) --word;
  return 64 * word + top_bit(mask[word]);
}

/// Vectors find the rows that beat the best so far, which are few: in a sorted column the block's
/// last row, which is tried first, beats them all.
template <int W>
std::optional<Decimal> extreme(const Column& a, bool least) {
  Block block(a.rows());
  Reader reader(a, block);
  const Values& values = reader.values();
  std::optional<Words<W + 1>> best;
  const auto consider = [&](std::size_t row) {
    const auto x = sign_extended<W + 1>(values.low<W>(row));
    if (!best || has_top_bit(least ? x - *best : *best - x)) best = x;
  };
  for (Repeated storage; block.next();) {
    reader.next(block);
    if (block.valid == Mask{}) continue;
    if (!best) for_each_row(Mask{block.valid[0]}, consider);
    consider(last_row(block.valid));
    const Values bound = storage.hold(&*best, W);
    for_each_row(kernel::compare_planes(block, Relation::less, least ? values : bound,
                                        least ? bound : values),
                 consider);
  }
  return best ? std::optional(to_decimal(best->word, reader.scale())) : std::nullopt;
}

std::optional<Decimal> extreme(const Column& a, bool least) {
  validate(a.type);
  return with_words(words_for(a.type.storage), [&](auto w) { return extreme<w>(a, least); });
}

template <int N>
[[gnu::noinline, gnu::flatten]] Words<N> products(const Mask& rows, const Values a,
                                                  const Values b) {
  Words<N> sum;
  for_each_row(rows, [&](std::size_t row) {
    if constexpr (N == 2) {
      sum = sum + wrapped_product(a.at<N>(row), b.at<N>(row));
    } else {
      sum = sum + product_at<N>(a, b, row).complement();
    }
  });
  return sum;
}

}  // namespace
}  // namespace internal

using namespace internal;

std::optional<Decimal> sum(const Column& a) {
  const Total total(a);
  if (total.count == 0) return std::nullopt;
  return to_decimal(total.sum.word, a.type.scale);
}

std::optional<Decimal> mean(const Column& a, int scale, Rounding mode) {
  validate({.scale = scale});
  Context context = roomy_context();
  context.set_rounding(mode);
  const Total total(a);
  if (total.count == 0) return std::nullopt;
  const Decimal sum = to_decimal(total.sum.word, a.type.scale);
  // A column has no negative zero.
  return plus(divide_to_places(sum, total.count, scale, context), context);
}

std::optional<Decimal> min(const Column& a) { return extreme(a, true); }
std::optional<Decimal> max(const Column& a) { return extreme(a, false); }

std::optional<Decimal> dot(const Operand& a, const Operand& b) {
  Block block(rows_of(a, b));
  Operands operands(a, b, false, block);
  const int scale = operands.a.scale() + operands.b.scale();
  const Plan plan(Operation::multiply, operands.a.scale(), operands.b.scale(), scale, scale);
  // Nine words hold the sum of any count of products.
  Words<9> sum;
  const auto take = [&sum](const auto& part) { sum = sum + sign_extended<9>(part); };
  bool has_value = false;
  while (operands.next(block)) {
    has_value |= block.valid != Mask{};
    const Values& first = operands.a.values();
    const Values& second = operands.b.values();
    const auto in_lanes = [&] {
      const auto part = kernel::dot_small(block, first, second);
      if (part) take(*part);
      return part.has_value();
    };
    const auto in_rows = [&](int x, int y) {
      return in_words(plan, x, y, block_bits,
                      [&](auto n) { take(products<n>(block.valid, first, second)); });
    };
    if (!operands.work(block, plan, in_lanes, std::false_type{}, in_rows)) {
      count_use(Tier::general);
      for_each_row(block.valid,
                   [&](std::size_t row) { take(product_at<8>(first, second, row).complement()); });
    }
  }
  return has_value ? std::optional(to_decimal(sum.word, scale)) : std::nullopt;
}

}  // namespace decadic::columns
