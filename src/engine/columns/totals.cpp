// Running and grouped totals. Each is kept in a word more than a value has, so none can wrap.

#include "engine/columns/executor/general.hpp"
#include "engine/columns/executor/reader.hpp"
#include "engine/columns/executor/rows.hpp"
#include "engine/columns/lanes/lanes.hpp"

namespace decadic::columns {
namespace internal {
namespace {

Fit total_fit(const Output& out, const Column& a) {
  if (out.type.scale != a.type.scale) {
    throw std::invalid_argument("a total of " + to_string(a.type) + " has its scale, unlike " +
                                to_string(out.type));
  }
  return {out.type, {}};
}

/// Writes the rows that fit, and returns the others.
template <int W>
[[gnu::noinline, gnu::flatten]] Mask accumulate(const Block& block, const Fit& fit,
                                                const Values values, Words<W + 1>& running) {
  const RowWriter<W + 1> writer(block, fit);
  Words<W + 1> total = running;
  const Mask left = declined_rows(block.valid, [&](std::size_t row) {
    total = total + sign_extended<W + 1>(values.low<W>(row));
    return writer.put(row, total);
  });
  running = total;
  return left;
}

void put_total(General& general, std::size_t row, std::span<const U64> total, int scale) {
  const Decimal x = to_decimal(total, scale);
  general.put(row, x, scale, [&] { return "the total " + shown(x); });
}

template <int W>
std::size_t running_totals(const Output& out, const Column& a, Errors errors) {
  Block block(a.rows(), out);
  Reader reader(a, block);
  const Fit fit = total_fit(out, a);
  General general(block, out.type, fit, errors);
  for (Words<W + 1> running; block.next();) {
    reader.next(block);
    block.clear_nulls();
    Words<W + 1> total = running;
    const Mask left = accumulate<W>(block, fit, reader.values(), running);
    if (left == Mask{}) continue;
    for_each_row(block.valid, [&](std::size_t row) {
      total = total + reader.values().at<W + 1>(row);
      if (has_row(left, row)) put_total(general, row, total.word, fit.scale);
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
bool add_to_few_groups(std::span<Group<W>> groups, const Block& block, const Values& values,
                       const Values& numbers) {
  const auto found = kernel::sum_by_small(block, values, numbers, groups.size());
  if (!found) return false;
  count_use(Tier::lanes);
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const Words<1> sum{static_cast<U64>(found->sums[i])};
    groups[i].total = groups[i].total + sign_extended<W + 1>(sum);
    groups[i].has_value |= (found->present >> i & 1) != 0;
  }
  return true;
}

template <int W>
std::size_t grouped_totals(const Output& out, const Column& a, const Column& numbers,
                           std::size_t count, Errors errors) {
  Block result(count, out);
  const Fit fit = total_fit(out, a);
  General general(result, out.type, fit, errors);
  std::vector<Group<W>> groups(count);
  Block block(rows_of(a, numbers));
  Reader values(a, result);
  Reader keys(numbers, result);
  for (bool tries_lanes = false; block.next();) {
    // Long values are seldom alone, so after one the lanes wait.
    tries_lanes |= count <= kernel::few_groups && block.first % (16 * block_rows) == 0;
    values.next(block);
    Mask grouped = block.valid;
    keys.next(block.rows, grouped);
    tries_lanes = tries_lanes && grouped == block.valid &&
                  add_to_few_groups<W>(groups, block, values.values(), keys.values());
    if (tries_lanes) continue;
    Mask strays = add_to_groups<W>(groups, grouped, values.values(), keys.values());
    for (std::size_t i = 0; i < strays.size(); ++i) strays[i] |= block.valid[i] ^ grouped[i];
    for_each_row(strays, [&](std::size_t row) {
      refuse_group(block.first + row, has_row(grouped, row) ? shown(keys.at(row)) : "null", count);
    });
  }
  while (result.next()) {
    const Group<W>* const first = &groups[result.first];
    result.valid = declined_rows(result.valid, [first](auto row) { return !first[row].has_value; });
    result.clear_nulls();
    const RowWriter<W + 1> writer(result, fit);
    for_each_row(result.valid, [&](std::size_t row) {
      const auto& total = first[row].total;
      if (!writer.put(row, total)) put_total(general, row, total.word, fit.scale);
    });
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
