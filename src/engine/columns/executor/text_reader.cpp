#include "engine/columns/executor/text_reader.hpp"

#include "engine/word/text.hpp"

namespace decadic::columns::internal {
namespace {

using Text = TextReader::Text;

/// With no `end` if that is outside the buffer.
Text part_of(std::string_view buffer, U64 start, U64 end) {
  if (start > end || end > buffer.size()) [[unlikely]]
    return {};
  return {buffer.data() + end, end - start, buffer.data()};
}

template <class Offset>
Text at_offsets(const char* offsets, std::size_t row, std::string_view buffer) {
  const char* const pair = offsets + row * sizeof(Offset);
  return part_of(buffer, load_bytes<Offset>(pair), load_bytes<Offset>(pair + sizeof(Offset)));
}

/// A view is a length, and then up to 12 characters, or four of them, a buffer and an offset.
Text at_view(const char* views, std::size_t row, std::span<const std::string_view> buffers) {
  const char* const view = views + 16 * row;
  const auto field = [view](int index) -> U64 {
    return load_bytes<std::uint32_t>(view + 4 * index);
  };
  if (field(0) <= 12) return {view + 4 + field(0), field(0), views};
  if (field(2) >= buffers.size()) return {};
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
            const Text& text = texts_[first + i] = text_at(from + i);
            if (text.end == nullptr && has_row(block.valid, first + i)) [[unlikely]] {
              throw std::invalid_argument("row " + std::to_string(block.first + first + i) +
                                          ": the text lies outside the array's buffers");
            }
          }
        };
        const auto* const index = static_cast<const char*>(chunk.index);
        const std::span buffers = chunk.buffers;
        const std::string_view buffer = buffers.empty() || buffers[0].empty() ? "" : buffers[0];
        switch (chunk.layout) {
          case TextLayout::offsets32:
            return take(
                [=](std::size_t row) { return at_offsets<std::int32_t>(index, row, buffer); });
          case TextLayout::offsets64:
            return take(
                [=](std::size_t row) { return at_offsets<std::int64_t>(index, row, buffer); });
          case TextLayout::views:
            return take([=](std::size_t row) { return at_view(index, row, buffers); });
          default:
            return take(
                [views = static_cast<const std::string_view*>(chunk.index)](std::size_t row) {
                  const std::string_view text = views[row].empty() ? "" : views[row];
                  return part_of(text, 0, text.size());
                });
        }
      });
}

}  // namespace decadic::columns::internal
