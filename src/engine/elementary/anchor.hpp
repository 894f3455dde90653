#pragma once

// Table-driven reduction on limbs. An anchor is a short number whose logarithm is a sum of cached
// ones: a product of one factor 1 + step / 100^level from each level, counted from 0.

#include "engine/elementary/fixed.hpp"

namespace decadic::detail {

/// ln 10 with n limbs of fraction, off by less than 2 units. The limbs stay valid for good.
Limbs ln_10(std::size_t n);

/// count * ln 10, with the same bound.
Natural decade_log(U64 count, std::size_t n);

inline constexpr int most_anchor_levels = 7;

/// The last level to use for results of this many digits, or 0 for no anchor. Longer logarithms
/// get fewer levels, so that no precision fills more than about a megabyte with them.
constexpr int anchor_levels(I64 digits) {
  const I64 levels = std::min<I64>(18'000 / digits, most_anchor_levels);
  return levels < 2 ? 0 : static_cast<int>(levels);
}

struct Anchor {
  Term<Natural> value;
  Natural log;  ///< With n limbs of fraction, off by less than 16 units.
};

/// An anchor below target / 10^18 by less than 1.01 / 100^levels of it.
/// Needs 10^18 <= target < 11 * 10^18.
Anchor anchor_below(U64 target, int levels, std::size_t n);

}  // namespace decadic::detail
