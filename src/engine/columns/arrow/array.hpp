#pragma once

// A result, in Arrow's layout, and its export. No value is copied.

#include <array>
#include <memory>

#include "engine/columns/arrow/format.hpp"
#include "engine/columns/arrow/memory.hpp"

namespace decadic::columns::arrow {

class Array {
 public:
  /// With no bitmap unless it is `nullable`. Only text has `characters`.
  Array(const Format& format, std::size_t rows, bool nullable, std::size_t characters = 0);

  const Format& format() const { return format_; }
  std::size_t rows() const { return rows_; }

  /// For text, these are the offsets.
  template <class Value>
  std::span<Value> values() const {
    return part<Value>(1);
  }
  std::span<std::uint8_t> validity() const { return part<std::uint8_t>(0); }
  std::span<char> characters() const { return part<char>(2); }

  std::size_t nulls = 0;

 private:
  template <class Value>
  std::span<Value> part(std::size_t index) const {
    std::byte* start = memory_.data();
    for (std::size_t i = 0; i < index; ++i) start += padded(sizes_[i]);
    return {reinterpret_cast<Value*>(start), sizes_[index] / sizeof(Value)};
  }

  static std::size_t padded(std::size_t bytes) {
    return (bytes + buffer_alignment - 1) / buffer_alignment * buffer_alignment;
  }

  Format format_;
  std::size_t rows_;
  std::array<std::size_t, 3> sizes_;  ///< In bytes, and in the order of Arrow's buffers.
  Memory memory_;
};

/// Each export shares it, so it lives until the last is released, on whatever thread.
using Result = std::shared_ptr<const Array>;

[[nodiscard]] ArrowSchema export_schema(const Result& result);
[[nodiscard]] ArrowArray export_array(const Result& result);
/// A stream of one array.
[[nodiscard]] ArrowArrayStream export_stream(const Result& result);

}  // namespace decadic::columns::arrow
