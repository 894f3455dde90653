#pragma once

// Taylor series of a number with n limbs of fraction.

#include "engine/elementary/fixed.hpp"

namespace decadic::detail {

/// A number z such that x < 2^-z. Needs x < limb_base.
I64 zero_bits(Limbs x, std::size_t n);

/// exp x - 1 by rectangular splitting, short by less than 45 n + 7 units. Needs x < 2^-8.
Natural exp_series(Limbs x, std::size_t n);

/// atanh(w) / w - 1 for x = w^2, with the same method, bound and need.
Natural atanh_series(Limbs x, std::size_t n);

/// exp x by binary splitting, with a relative error below 128 units. Needs x < 32.
Natural exp_by_pieces(Limbs x, std::size_t n);

}  // namespace decadic::detail
