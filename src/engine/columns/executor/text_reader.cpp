#include "engine/columns/executor/text_reader.hpp"

#include "engine/word/text.hpp"

namespace decadic::columns::internal {
namespace {

using Text = std::optional<std::string_view>;

Text part_of(std::string_view buffer, U64 start, U64 end) {
  if (start > end || end > buffer.size()) return std::nullopt;
  return std::string_view(buffer.data() + start, end - start);
}

template <class Offset>
Text at_offsets(const char* offsets, std::size_t row, std::string_view buffer) {
  const char* const pair = offsets + row * sizeof(Offset);
  return part_of(buffer, load_bytes<Offset>(pair), load_bytes<Offset>(pair + sizeof(Offset)));
}

/// A view is a length, and then up to 12 characters, or four of them, a buffer and an offset.
Text at_view(const char* view, std::span<const std::string_view> buffers) {
  const auto field = [view](int index) -> U64 {
    return load_bytes<std::uint32_t>(view + 4 * index);
  };
  if (field(0) <= 12) return std::string_view(view + 4, field(0));
  if (field(2) >= buffers.size()) return std::nullopt;
  return part_of(buffers[field(2)], field(3), field(3) + field(0));
}

}  // namespace

TextReader::TextReader(std::span<const TextChunk> chunks, const Block& block)
    : cursor_(chunks, block) {
  for (const TextChunk& chunk : chunks) {
    if (chunk.index == nullptr && chunk.rows != 0) {
      throw std::invalid_argument("a chunk of text has rows, and no index");
    }
    for (const auto buffer : chunk.buffers) block.require_apart(buffer.data(), buffer.size());
  }
}

void TextReader::next(Block& block) {
  cursor_.advance(
      block.rows, block.valid,
      [&](const TextChunk& chunk, std::size_t from, std::size_t count, std::size_t first) {
        const auto take = [&](auto text_at) {
          for (std::size_t i = 0; i < count; ++i) {
            const Text text = text_at(from + i);
            texts_[first + i] = text.value_or(std::string_view{});
            if (!text && has_row(block.valid, first + i)) [[unlikely]] {
              throw std::invalid_argument("row " + std::to_string(block.first + first + i) +
                                          ": the text lies outside the array's buffers");
            }
          }
        };
        const auto* const index = static_cast<const char*>(chunk.index);
        const std::span buffers = chunk.buffers;
        const std::string_view buffer = buffers.empty() ? "" : buffers[0];
        switch (chunk.layout) {
          case TextLayout::offsets32:
            return take(
                [=](std::size_t row) { return at_offsets<std::int32_t>(index, row, buffer); });
          case TextLayout::offsets64:
            return take(
                [=](std::size_t row) { return at_offsets<std::int64_t>(index, row, buffer); });
          case TextLayout::views:
            return take([=](std::size_t row) { return at_view(index + 16 * row, buffers); });
          default:
            std::copy_n(static_cast<const std::string_view*>(chunk.index) + from, count,
                        &texts_[first]);
        }
      });
}

}  // namespace decadic::columns::internal
