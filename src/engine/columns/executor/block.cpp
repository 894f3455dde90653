#include "engine/columns/executor/block.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <numeric>

namespace decadic::columns::internal {
namespace {

std::size_t bytes_for(std::size_t bits) { return (bits + 7) / 8; }

/// The part of a buffer that `rows` of `row_bits` fill.
template <class Byte>
std::span<Byte> filled_part(std::span<Byte> buffer, std::size_t rows, std::size_t row_bits,
                            const char* name) {
  if (row_bits != 0 && 8 * buffer.size() / row_bits < rows) {
    throw std::invalid_argument(std::string("the result's ") + name + " has " +
                                std::to_string(buffer.size()) + " bytes, too few for " +
                                std::to_string(rows) + " rows");
  }
  return buffer.first(bytes_for(rows * row_bits));
}

}  // namespace

Mask first_rows(std::size_t count) {
  Mask mask;
  mask.fill(~U64{0});
  for (std::size_t i = count / 64; i < mask.size(); ++i) {
    mask[i] = i == count / 64 ? (U64{1} << count % 64) - 1 : 0;
  }
  return mask;
}

std::size_t Block::valid_rows() const {
  if (is_whole()) return rows;
  std::size_t count = 0;
  for (const U64 word : valid) count += std::popcount(word);
  return count;
}

Block::Block(std::size_t total, Buffer<std::byte> result, std::size_t row_bits)
    : total_(total),
      result_{filled_part(result.values, total, row_bits, "buffer"),
              filled_part(result.validity, total, !result.validity.empty(), "validity")},
      row_bits_(row_bits),
      has_result_(true) {}

Block::Block(std::size_t total, const Output& result)
    : Block(total, result.buffer, 8 * bytes_of(result.type.storage)) {
  validate(result.type);
  if (!is_decimal(result.type.storage)) {
    throw std::invalid_argument("the result must be decimal, not " + to_string(result.type));
  }
}

bool Block::next() {
  if (has_result_ && rows != 0) finish();
  first += rows;
  const std::size_t left = total_ - first;
  rows = left < step_rows ? left : std::min(block_rows, left - left % step_rows);
  valid = first_rows(rows);
  out = rows < step_rows ? tail_.data() : result_.values.data() + first * row_bits_ / 8;
  return rows != 0;
}

bool Block::is_whole() const {
  if (rows != block_rows) return rows >= step_rows && valid == first_rows(rows);
  return std::reduce(valid.begin(), valid.end(), ~U64{0}, std::bit_and{}) == ~U64{0};
}

void Block::finish() {
  if (rows < step_rows) {
    std::copy_n(out, bytes_for(rows * row_bits_), result_.values.data() + first * row_bits_ / 8);
  }
  nulls_ += rows - valid_rows();
  if (!result_.validity.empty()) {
    std::memcpy(&result_.validity[first / 8], valid.data(), bytes_for(rows));
  } else if (nulls_ != 0) {
    throw std::invalid_argument("the result has nulls, and no buffer for its validity");
  }
}

void Block::clear_nulls() {
  Mask nulls = first_rows(rows);
  for (std::size_t i = 0; i < nulls.size(); ++i) nulls[i] &= ~valid[i];
  const auto clear = [&](auto zero) {
    for_each_row(
        nulls, [&](std::size_t row) { std::memcpy(out + row * sizeof zero, &zero, sizeof zero); });
  };
  if (row_bits_ == 128) return clear(std::array<U64, 2>{});
  if (row_bits_ == 256) return clear(std::array<U64, 4>{});
  return row_bits_ == 64 ? clear(U64{}) : clear(std::uint32_t{});
}

void Block::require_apart(const void* bytes, std::size_t size) const {
  const auto overlaps = [start = std::bit_cast<std::uintptr_t>(bytes), size](auto part) {
    const auto other = std::bit_cast<std::uintptr_t>(part.data());
    return std::max(start, other) < std::min(start + size, other + part.size());
  };
  if (overlaps(result_.values) || overlaps(result_.validity)) {
    throw std::invalid_argument("the result overlaps an operand; give it a buffer of its own");
  }
}

}  // namespace decadic::columns::internal
