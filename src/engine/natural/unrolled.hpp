#pragma once

#include "engine/word/limb.hpp"

namespace decadic::detail {

/// The most limbs in the shorter factor of `unrolled_product`: a column must stay below 2^123.
inline constexpr std::size_t unrolled_limbs = 10;

/// Writes a * b, of a.size() + b.size() limbs, with a loop that is unrolled for the size of b.
/// Needs 0 < b.size() <= min(a.size(), unrolled_limbs).
void unrolled_product(Limb* out, Limbs a, Limbs b);

}  // namespace decadic::detail
