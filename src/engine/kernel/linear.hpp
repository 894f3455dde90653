#pragma once

// One pass over `count` limbs. The output may be an input.

#include "engine/word/limb.hpp"

namespace decadic::kernel {

using detail::BaseFactor;
using detail::Limb;

/// out = a + b; returns the carry.
Limb add(Limb* out, const Limb* a, const Limb* b, std::size_t count) noexcept;

/// out = a - b; returns the borrow.
Limb subtract(Limb* out, const Limb* a, const Limb* b, std::size_t count) noexcept;

/// out = a * factor.cofactor + carry; returns the limb above. Needs carry < factor.cofactor.
/// `out` may also start below `a`.
Limb scale(Limb* out, const Limb* a, std::size_t count, const BaseFactor& factor,
           Limb carry) noexcept;

/// How many limbs are left once the top ones in which a and b agree are dropped.
std::size_t unequal_size(const Limb* a, const Limb* b, std::size_t count) noexcept;

}  // namespace decadic::kernel
