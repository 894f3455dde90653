#pragma once

// The schoolbook product in vectors, one column to a lane.

#include "engine/word/limb.hpp"

namespace decadic::kernel {

/// The most limbs in the shorter factor.
inline constexpr std::size_t tallest_column = 384;

/// What the columns below one can add to it, at most.
inline constexpr detail::Limb column_doubt = (2 * tallest_column + 1) * 1'000'000'000;

/// Columns are summed in blocks, whose width divides this.
inline constexpr std::size_t widest_block = 16;

/// Fills `out` with the limbs of a * b from `first` on, leaving out the columns below.
/// Those below the lowest are zero. Needs b.size() <= tallest_column and first > -widest_block.
void sum_columns(std::span<detail::Limb> out, detail::Limbs a, detail::Limbs b,
                 detail::I64 first) noexcept;

}  // namespace decadic::kernel
