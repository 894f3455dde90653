#pragma once

#include <algorithm>

#include "engine/columns/executor/block.hpp"

namespace decadic::columns::internal {

/// Clears the `count` rows from `row` on that are null in `validity` from its row `from` on.
void clear_null_rows(Mask& valid, std::size_t row, std::size_t count, Validity validity,
                     std::size_t from);

template <class Part>
std::size_t total_rows(std::span<const Part> chunks) {
  std::size_t rows = 0;
  for (const Part& chunk : chunks) rows += chunk.rows;
  return rows;
}

/// A place in a list of chunks, which need not line up with the blocks.
template <class Part>
class Cursor {
 public:
  Cursor(std::span<const Part> chunks, const Block& block) : chunk_(chunks.data()) {
    for (const auto& chunk : chunks) {
      const auto [bits, offset] = chunk.validity;
      if (bits != nullptr)
        block.require_apart(bits + offset / 8, (offset % 8 + chunk.rows + 7) / 8);
    }
  }

  /// Passes `rows`, and clears the null ones in `valid`. Calls take(chunk, from, count, row) for
  /// each run of `count` in one chunk, which starts at its row `from` and at the block's `row`.
  template <class Take>
  void advance(std::size_t rows, Mask& valid, Take take) {
    for (std::size_t row = 0; row < rows;) {
      for (; at_ == chunk_->rows; ++chunk_) at_ = 0;
      const std::size_t count = std::min(rows - row, chunk_->rows - at_);
      if (chunk_->validity.bits != nullptr)
        clear_null_rows(valid, row, count, chunk_->validity, at_);
      take(*chunk_, at_, count, row);
      at_ += count;
      row += count;
    }
  }

 private:
  const Part* chunk_;
  std::size_t at_ = 0;
};

}  // namespace decadic::columns::internal
