#pragma once

#include "engine/columns/executor/cursor.hpp"
#include "engine/columns/executor/values.hpp"

namespace decadic::columns::internal {

/// Gives an operand block by block, whatever its chunks and storage. It points into a chunk where
/// it can, and otherwise gathers the block.
class Reader {
 public:
  Reader(Type type, std::span<const Chunk> chunks, const Block& block);
  Reader(const Column& column, const Block& block) : Reader(column.type, column.chunks, block) {}
  /// A constant takes the words and the scale of `like`, if they hold it.
  Reader(const Operand& operand, Type like, const Block& block);
  Reader(const Reader&) = delete;

  /// Moves to the next block, and clears its null rows in `valid`.
  void next(std::size_t rows, Mask& valid);
  void next(Block& block) { next(block.rows, block.valid); }

  int scale() const { return scale_; }
  const Values& values() const { return values_; }
  Decimal at(std::size_t row) const;

 private:
  Storage storage_;
  int scale_;
  Cursor<Chunk> cursor_;
  Values values_;
  Repeated constant_;
  alignas(64) std::array<std::byte, block_rows * widest> gathered_;
};

/// The two's complement number x, times 10^-scale.
Decimal to_decimal(std::span<const U64> x, int scale);

}  // namespace decadic::columns::internal
