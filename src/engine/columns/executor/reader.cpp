#include "engine/columns/executor/reader.hpp"

#include "decadic/scaled_bytes.hpp"

namespace decadic::columns::internal {
namespace {

template <class Stored, class Worked = I64>
void widen(std::byte* __restrict to, const std::byte* __restrict from, std::size_t count) {
  const auto one = [=](std::size_t i) {
    Stored narrow;
    std::memcpy(&narrow, from + i * sizeof narrow, sizeof narrow);
    const Worked wide{narrow};
    std::memcpy(to + i * sizeof wide, &wide, sizeof wide);
  };
  // The compiler makes vectors of a loop that it knows to leave no rest.
  const std::size_t whole = count / 16 * 16;
  for (std::size_t i = 0; i < whole; ++i) one(i);
  for (std::size_t i = whole; i < count; ++i) one(i);
}

void gather(Storage storage, std::byte* to, const std::byte* from, std::size_t count) {
  switch (storage) {
    case Storage::int8: return widen<std::int8_t>(to, from, count);
    case Storage::int16: return widen<std::int16_t>(to, from, count);
    case Storage::decimal32:
    case Storage::int32: return widen<std::int32_t>(to, from, count);
    case Storage::uint8: return widen<std::uint8_t>(to, from, count);
    case Storage::uint16: return widen<std::uint16_t>(to, from, count);
    case Storage::uint32: return widen<std::uint32_t>(to, from, count);
    case Storage::uint64: return widen<U64, U128>(to, from, count);
    default: std::memcpy(to, from, count * bytes_of(storage));
  }
}

std::span<const Chunk> chunks_of(const Operand& operand) {
  return operand.column() != nullptr ? operand.column()->chunks : std::span<const Chunk>{};
}

}  // namespace

Reader::Reader(Type type, std::span<const Chunk> chunks, const Block& block)
    : storage_(type.storage),
      scale_(type.scale),
      cursor_(chunks, block),
      values_{nullptr, words_for(storage_), 8 * static_cast<std::size_t>(words_for(storage_))} {
  validate(type);
  for (const Chunk& chunk : chunks) {
    if (chunk.values == nullptr && chunk.rows != 0) {
      throw std::invalid_argument("a chunk has rows, and no values");
    }
    block.require_apart(chunk.values, chunk.rows * bytes_of(storage_));
  }
}

Reader::Reader(const Operand& operand, Type like, const Block& block)
    : Reader(operand.type(), chunks_of(operand), block) {
  if (operand.column() != nullptr) return;
  const auto holds = [&](Type type) {
    Words<4> x;
    const int words = words_for(type.storage);
    if (!to_scaled_bytes(&x, 8 * words, operand.constant(), type.scale, std::endian::little))
      return false;
    scale_ = type.scale;
    values_ = constant_.hold(&x, words);
    return true;
  };
  if (!holds(like)) holds(operand.type());
}

void Reader::next(std::size_t rows, Mask& valid) {
  if (values_.stride == 0) return;
  const std::size_t size = bytes_of(storage_);
  if (rows < step_rows) std::fill_n(gathered_.begin(), step_rows * widest, std::byte{});
  cursor_.advance(rows, valid, [&](const Chunk& chunk, auto from, auto count, auto row) {
    const std::byte* const run = static_cast<const std::byte*>(chunk.values) + from * size;
    const bool in_place = count == rows && rows >= step_rows && size == values_.stride;
    values_.data = in_place ? run : gathered_.data();
    if (!in_place) gather(storage_, &gathered_[row * values_.stride], run, count);
  });
}

Decimal Reader::at(std::size_t row) const { return to_decimal(values_.at<4>(row).word, scale_); }

Decimal to_decimal(std::span<const U64> x, int scale) {
  const auto low = static_cast<I128>(joined(x[1], x[0]));
  const auto extends = [sign = static_cast<U64>(low >> 127)](U64 word) { return word == sign; };
  if (std::ranges::all_of(x.subspan(2), extends)) return from_scaled_integer(low, scale);
  return from_scaled_bytes(x.data(), x.size_bytes(), scale, std::endian::little);
}

}  // namespace decadic::columns::internal
