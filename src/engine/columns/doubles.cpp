#include "decadic/text.hpp"
#include "engine/columns/executor/general.hpp"
#include "engine/columns/executor/reader.hpp"
#include "engine/columns/executor/rows.hpp"
#include "engine/columns/lanes/lanes.hpp"

namespace decadic::columns {

using namespace internal;

std::size_t to_float64(Buffer<double> out, const Column& a) {
  Block block(a.rows(), {std::as_writable_bytes(out.values), out.validity}, 64);
  Reader reader(a, block);
  while (block.next()) {
    reader.next(block);
    const Mask left = kernel::to_doubles(block, reader.values(), reader.scale());
    if (left == block.valid) block.clear_nulls();
    for_each_row(left, [&](std::size_t row) {
      count_use(Tier::general);
      const double nearest = to_double(reader.at(row));
      std::memcpy(block.out + 8 * row, &nearest, 8);
    });
  }
  return block.nulls();
}

std::size_t from_float64(const Output& out, std::span<const Chunk> doubles, Options options) {
  Block block(total_rows(doubles), out);
  const Fit fit(out.type, options.rounding);
  Reader reader(integer_type(Storage::int64), doubles, block);
  General general(block, out.type, fit, options.errors);
  while (block.next()) {
    reader.next(block);
    const Mask left = kernel::from_doubles(block, fit, reader.values());
    if (left == block.valid) block.clear_nulls();
    with_writer(block, fit, [&](const auto& writer) {
      for_each_row(left, [&](std::size_t row) {
        const Decimal x = from_double_shortest(std::bit_cast<double>(reader.values().low<1>(row)));
        if (!writer.put(row, x))
          general.put(row, x, fit.scale, [&] { return decadic::to_string(x); });
      });
    });
  }
  return block.nulls();
}

}  // namespace decadic::columns
