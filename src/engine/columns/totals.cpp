// Running and grouped totals. Each is kept in a word more than a value has, so none can wrap.

#include "engine/columns/executor/general.hpp"
#include "engine/columns/executor/reader.hpp"
#include "engine/columns/executor/rows.hpp"

namespace decadic::columns {
namespace internal {
namespace {

/// Writes totals as the rows of a result.
template <int N>
class TotalWriter {
 public:
  TotalWriter(Block& block, const Output& out, const Column& a, Errors errors)
      : fit_(out.type, {}),
        general_(block, out.type, fit_, errors),
        largest_(power_in<N>(std::min(fit_.precision, capacity<N>)) - Words<N>{1}),
        span_(largest_ + largest_) {
    if (out.type.scale != a.type.scale) {
      throw std::invalid_argument("a total of " + to_string(a.type) + " has its scale, unlike " +
                                  to_string(out.type));
    }
  }

  /// Writes next(row) in each valid row, in order.
  template <class Next>
  [[gnu::always_inline]] void write(Block& block, Next next) {
    const Words<N> largest = largest_;
    const Words<N> span = span_;
    const std::size_t bytes = fit_.bytes;
    std::byte* const out = block.out;
    block.clear_nulls();
    for_each_row(
        block.valid, [&](std::size_t row) __attribute__((always_inline)) {
          const Words<N> total = next(row);
          if (span < total + largest) [[unlikely]]
            return write_generally(row, total);
          store(out + row * bytes, bytes, total);
        });
  }

 private:
  [[gnu::noinline]] void write_generally(std::size_t row, Words<N> total) {
    const Decimal x = to_decimal(total.word, fit_.scale);
    general_.put(row, x, fit_.scale, [&] { return "the total " + shown(x); });
  }

  Fit fit_;
  General general_;
  Words<N> largest_;
  Words<N> span_;
};

template <int W>
std::size_t running_totals(const Output& out, const Column& a, Errors errors) {
  Block block(a.rows(), out);
  Reader reader(a, block);
  TotalWriter<W + 1> writer(block, out, a, errors);
  Words<W + 1> total;
  while (block.next()) {
    reader.next(block);
    writer.write(block, [&, values = reader.values()](std::size_t row) {
      return total = total + sign_extended<W + 1>(values.low<W>(row));
    });
  }
  return block.nulls();
}

[[noreturn]] void refuse_group(std::size_t row, const std::string& group, std::size_t count) {
  throw std::invalid_argument("row " + std::to_string(row) + ": its group is " + group +
                              ", and must be at least 0 and below the count, " +
                              std::to_string(count));
}

template <int W>
struct Group {
  Words<W + 1> total;
  bool has_value = false;
};

template <int W>
[[gnu::noinline]] Mask add_to_groups(std::span<Group<W>> groups, const Mask& rows,
                                     const Values values, const Values numbers) {
  return declined_rows(
      rows, [&](std::size_t row) __attribute__((always_inline)) {
        // A negative number, or any in the upper half of a uint64, is past every count.
        const U64 number = numbers.low<1>(row)[0];
        if (number >= groups.size()) return false;
        Group<W>& group = groups[number];
        group.total = group.total + sign_extended<W + 1>(values.low<W>(row));
        return group.has_value = true;
      });
}

template <int W>
std::size_t grouped_totals(const Output& out, const Column& a, const Column& numbers,
                           std::size_t count, Errors errors) {
  Block result(count, out);
  TotalWriter<W + 1> writer(result, out, a, errors);
  std::vector<Group<W>> groups(count);
  Block block(rows_of(a, numbers));
  Reader values(a, result);
  Reader keys(numbers, result);
  while (block.next()) {
    values.next(block);
    Mask grouped = block.valid;
    keys.next(block.rows, grouped);
    Mask strays = add_to_groups<W>(groups, grouped, values.values(), keys.values());
    for (std::size_t i = 0; i < strays.size(); ++i) strays[i] |= block.valid[i] ^ grouped[i];
    for_each_row(strays, [&](std::size_t row) {
      refuse_group(block.first + row, has_row(grouped, row) ? shown(keys.at(row)) : "null", count);
    });
  }
  while (result.next()) {
    const Group<W>* const first = &groups[result.first];
    result.valid = declined_rows(result.valid, [first](auto row) { return !first[row].has_value; });
    writer.write(result, [first](std::size_t row) { return first[row].total; });
  }
  return result.nulls();
}

}  // namespace
}  // namespace internal

using namespace internal;

std::size_t cumulative_sum(const Output& out, const Column& a, Errors errors) {
  return with_words(words_for(a.type.storage),
                    [&](auto w) { return running_totals<w>(out, a, errors); });
}

std::size_t sum_by(const Output& out, const Column& a, const Column& groups, std::size_t count,
                   Errors errors) {
  if (is_decimal(groups.type.storage)) {
    throw std::invalid_argument("the groups must be integers, not " + to_string(groups.type));
  }
  return with_words(words_for(a.type.storage),
                    [&](auto w) { return grouped_totals<w>(out, a, groups, count, errors); });
}

}  // namespace decadic::columns
