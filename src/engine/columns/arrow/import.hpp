#pragma once

// Arrow's arrays and streams as operands. No value is copied.

#include <vector>

#include "decadic/columns.hpp"
#include "engine/columns/arrow/owned.hpp"

namespace decadic::columns::arrow {

/// A stream, or else an array with its schema. They stay the caller's to release.
struct Source {
  const ArrowSchema* schema = nullptr;
  const ArrowArray* array = nullptr;
  ArrowArrayStream* stream = nullptr;
};

/// The arrays that an operand refers to.
using Held = std::vector<Owned<ArrowArray>>;

// Each reads a stream to its end, into `held`. A table of one column stands for that column. They
// throw WrongType, std::invalid_argument for what is released or malformed, and std::runtime_error
// for a stream that fails. The interface gives no sizes, so buffers are trusted to hold their rows.

Column import_numbers(const Source& source, Held& held);
std::vector<Chunk> import_doubles(const Source& source, Held& held);
std::vector<TextChunk> import_text(const Source& source, Held& held);

}  // namespace decadic::columns::arrow
