#pragma once

// Moving and selecting decimal digits.

#include "engine/natural/natural.hpp"

namespace decadic::detail {

/// x * factor.cofactor * limb_base^zero_limbs.
Natural scaled(Limbs x, const BaseFactor& factor, std::size_t zero_limbs = 0);

/// x * 10^count.
Natural scaled(Limbs x, I64 count);

/// floor(x / factor.divisor).
Natural divided(Limbs x, const BaseFactor& factor);

/// floor(x / 10^count).
Natural without_low_digits(Limbs x, I64 count);

/// x mod 10^count.
Natural low_digits(Limbs x, I64 count);

/// 10^count - 1.
Natural nines(I64 count);

/// Needs x != 0.
I64 trailing_zeros(Limbs x);

/// Removes up to `limit` trailing zeros, and returns how many. Needs x != 0.
I64 strip_zeros(Natural& x, I64 limit);

/// Compares a * 10^shift with b, which has as many digits, in time that grows only with the digits
/// in which they agree. Gives -1, 0 or 1.
int compare_aligned(Limbs a, I64 shift, Limbs b) noexcept;

}  // namespace decadic::detail
