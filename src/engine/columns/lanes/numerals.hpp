#pragma once

// The vector loops that read and write a column's text.

#include "engine/columns/lanes/lanes.hpp"

namespace decadic::kernel {

/// Texts without their signs, each at the end of `pieces` of 16 characters.
struct Numerals {
  static constexpr std::size_t rows = 64;
  static constexpr int most_pieces = 5;

  int pieces;
  std::array<detail::I64, rows> lengths;
  std::array<detail::I64, rows> signs;  ///< -1 for a minus, or 0.
  std::array<std::array<std::array<char, 16>, rows>, most_pieces> characters;
  // What reading gives: the digits in base 10^16, highest first, and how many follow the point.
  std::array<std::array<detail::I64, rows>, most_pieces> values;
  std::array<detail::I64, rows> places;
};

/// Reads the first `rows` texts, and returns a bit for each that is not digits with at most a
/// point.
detail::U64 read_numerals(Numerals& numerals, std::size_t rows);

/// Writes numerals of one piece as the block's rows from `first` on. Returns a bit for each valid
/// one that has other places than the result, or does not fit it.
detail::U64 put_numerals(const Numerals& numerals, Block& block, const Fit& fit, std::size_t first);

/// A block's values as text without signs, each at the end of 16 characters.
struct ShortTexts {
  static constexpr int most_bits = 49;  // 15 digits leave room for the point.
  static constexpr int most_places = 14;

  struct alignas(8) Shape {
    std::uint8_t leading_zeros;
    std::uint8_t is_negative;
    std::uint8_t size;  ///< With the sign; zero for a null.
  };

  std::array<Shape, columns::internal::block_rows> shapes;
  /// With a spare piece, so that 16 may be read from any row's first digit.
  std::array<char, 16 * (columns::internal::block_rows + 1)> characters;
};

/// Needs values and a scale within those bounds. Declines if there are no vectors.
bool write_short(ShortTexts& texts, const Block& block, const Values& a, int scale);

}  // namespace decadic::kernel
