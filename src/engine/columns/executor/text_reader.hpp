#pragma once

#include "engine/columns/executor/cursor.hpp"

namespace decadic::columns::internal {

/// Gives a column of text block by block, whatever its chunks and layouts.
class TextReader {
 public:
  TextReader(std::span<const TextChunk> chunks, const Block& block);

  /// Moves to the next block, and clears its null rows. Throws if a valid row lies outside its
  /// chunk's buffers.
  void next(Block& block);

  struct Text {
    const char* end;
    std::size_t size;
    const char* floor;  ///< Memory may be read from here to `end`.

    std::string_view view() const { return {end - size, size}; }
  };

  /// A null row may have no `end`.
  const Text& at(std::size_t row) const { return texts_[row]; }

 private:
  Cursor<TextChunk> cursor_;
  std::array<Text, block_rows> texts_;
};

}  // namespace decadic::columns::internal
