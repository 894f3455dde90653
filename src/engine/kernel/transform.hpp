#pragma once

// Cyclic convolution of limbs by a number-theoretic transform modulo three primes.
// docs/long-operands.md describes it.

#include <algorithm>
#include <bit>

#include "engine/word/limb.hpp"

namespace decadic::kernel {

inline constexpr std::size_t prime_count = 3;

/// The most limbs in the shorter factor for which the primes' product exceeds every column's sum.
inline constexpr std::size_t longest_factor = 178'000'000;

/// The transform works on cells of this many neighbouring limbs, whatever the width of a vector.
inline constexpr std::size_t cell_size = 8;

/// The length of a transform: 1, 3, 5 or 7 rows of 2^k cells.
struct Shape {
  std::size_t rows;
  std::size_t columns;  ///< From 4 to 2^26.

  /// The shortest that holds `limbs`.
  constexpr explicit Shape(std::size_t limbs) {
    const std::size_t cells = (limbs + cell_size - 1) / cell_size;
    const int shift = std::max(detail::top_bit(detail::U64{cells}) - 2, 2);
    std::size_t parts = ((cells - 1) >> shift) + 1;
    parts += parts == 7 && shift < 6;  // Seven short rows cost more than a length of eight.
    const std::size_t rounded = parts << shift;
    rows = rounded >> std::countr_zero(rounded);
    columns = std::size_t{1} << std::countr_zero(rounded);
  }

  constexpr std::size_t row_size() const { return columns * cell_size; }
  constexpr std::size_t size() const { return rows * row_size(); }
};

/// Fills `spectrum`, of shape.size(), with the transform of x. Needs x.size() <= shape.size().
void transform(double* spectrum, detail::Limbs x, Shape shape, std::size_t prime) noexcept;

/// Fills `columns` with the cyclic convolution, modulo one prime, of x and the number that has
/// `spectrum`; or of x and itself if `spectrum` is `columns`.
void convolve(double* columns, detail::Limbs x, const double* spectrum, Shape shape,
              std::size_t prime) noexcept;

/// Fills `out` with the low limbs of the sum of the columns from `first` on, a multiple of
/// cell_size. `columns` holds the convolutions for the three primes, one after another.
void recombine(std::span<detail::Limb> out, const double* columns, Shape shape,
               std::size_t first) noexcept;

}  // namespace decadic::kernel
