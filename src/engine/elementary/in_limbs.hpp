#pragma once

// exp, ln, log10 and power on limbs, for any precision. Each gives an estimate of the magnitude
// that differs from the true one by less than 10^-digits of itself.

#include "engine/elementary/series.hpp"

namespace decadic::detail {

/// Beyond every context's range, up or down. An estimate that is more remote gets this exponent.
inline constexpr I64 remote_exponent = 2'000'000'000'000'000'000;

Term<Natural> exp_in_limbs(const Real& x, I64 digits);

/// ln |x|. Needs |ln |x|| > 10^magnitude / 4.
Term<Natural> ln_in_limbs(const Real& x, I64 magnitude, I64 digits);

/// log10 |x|, with the same need.
Term<Natural> log10_in_limbs(const Real& x, I64 magnitude, I64 digits);

/// |x|^y. Needs |y ln |x|| < 10^22.
Term<Natural> power_in_limbs(const Real& x, const Real& y, I64 digits);

/// |x|^count. Needs count != 0.
Term<Natural> integer_power_in_limbs(const Real& x, I64 count, I64 digits);

/// x^count, exactly. Needs count > 0.
Natural whole_power(Limbs x, U64 count);

}  // namespace decadic::detail
