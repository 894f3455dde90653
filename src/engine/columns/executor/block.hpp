#pragma once

// The walk over a result, a block of rows at a time.

#include <array>
#include <bit>

#include "decadic/columns.hpp"
#include "engine/word/divide.hpp"

namespace decadic::columns::internal {

using namespace detail;

/// Enough to spread the cost of choosing a tier, and few enough to stay in the cache for a second.
inline constexpr std::size_t block_rows = 1024;
/// A sum of a block's values needs this many bits more than they do.
inline constexpr int block_bits = std::bit_width(block_rows - 1);
/// Vector loops take this many rows at a time, and may touch that many in a shorter block.
inline constexpr std::size_t step_rows = 8;
/// The bytes of the widest value.
inline constexpr std::size_t widest = 32;

/// A bit for each row of a block.
using Mask = std::array<U64, block_rows / 64>;

inline bool has_row(const Mask& mask, std::size_t row) { return mask[row / 64] >> row % 64 & 1; }
inline void flip_row(Mask& mask, std::size_t row) { mask[row / 64] ^= U64{1} << row % 64; }
Mask first_rows(std::size_t count);

/// Calls `visit` with each row of the mask, in order. It may clear that row.
template <class Visit>
[[gnu::always_inline]] inline void for_each_row(const Mask& mask, Visit visit) {
  for (std::size_t word = 0; word < mask.size(); ++word) {
    for (U64 bits = mask[word]; bits != 0; bits &= bits - 1) {
      visit(64 * word + static_cast<unsigned>(std::countr_zero(bits)));
    }
  }
}

/// The rows of the mask for which `attempt` gives false.
template <class Attempt>
[[gnu::always_inline]] inline Mask declined_rows(const Mask& mask, Attempt attempt) {
  Mask declined{};
  for_each_row(
      mask, [&](std::size_t row) __attribute__((always_inline)) {
        if (!attempt(row)) [[unlikely]]
          flip_row(declined, row);
      });
  return declined;
}

/// The ways to work a block, or for `general` a row, from the quickest on. In `numerals` vectors
/// do all the work between text and values.
enum class Tier { numerals, lanes, planes, pairs, two_words, four_words, eight_words, general };

/// How often this thread has used each, so that tests can show that it was reached.
inline thread_local std::array<std::size_t, 8> tier_counts{};

inline void count_use(Tier tier) { ++tier_counts[static_cast<std::size_t>(tier)]; }

/// The block in hand. Its rows are a multiple of `step_rows`, or fewer than that.
class Block {
 public:
  /// For a walk that writes nothing.
  explicit Block(std::size_t total) : total_(total) {}
  /// For a result of `row_bits` a row. Throws if a buffer is too short.
  Block(std::size_t total, Buffer<std::byte> result, std::size_t row_bits);
  Block(std::size_t total, const Output& result);
  Block(const Block&) = delete;

  /// Stores this block's validity and starts the next, with every row valid; false at the end.
  bool next();
  /// Whether every row that a vector loop touches is valid.
  bool is_whole() const;
  std::size_t valid_rows() const;
  std::size_t nulls() const { return nulls_; }
  /// Writes zero in each null row of the result. Needs whole bytes for a row.
  void clear_nulls();
  /// Throws if these bytes overlap the result.
  void require_apart(const void* bytes, std::size_t size) const;

  std::size_t first = 0;
  std::size_t rows = 0;
  Mask valid{};
  std::byte* out = nullptr;

 private:
  void finish();

  std::size_t total_;
  Buffer<std::byte> result_{};
  std::size_t row_bits_ = 0;
  bool has_result_ = false;
  std::size_t nulls_ = 0;
  std::array<std::byte, step_rows * widest> tail_;
};

}  // namespace decadic::columns::internal
