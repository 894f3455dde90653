#pragma once

// The schoolbook product in vectors, one column to a lane.

#include "engine/word/limb.hpp"

namespace decadic::kernel {

/// The most limbs in the shorter factor.
inline constexpr std::size_t tallest_column = 384;

/// What the columns below one can add to it, at most.
inline constexpr detail::Limb column_doubt = (2 * tallest_column + 1) * 1'000'000'000;

/// Fills `out` with the limbs of a * b from `first` on, leaving out the columns below.
/// Needs b.size() <= tallest_column.
void sum_columns(std::span<detail::Limb> out, detail::Limbs a, detail::Limbs b,
                 std::size_t first) noexcept;

}  // namespace decadic::kernel
