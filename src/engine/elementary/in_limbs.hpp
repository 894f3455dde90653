#pragma once

// exp, ln, log10 and power on limbs, for any precision. Each gives an estimate of the magnitude
// that differs from the true one by less than 10^-digits of itself.

#include "engine/elementary/fixed.hpp"

namespace decadic::detail {

/// Beyond every context's range, up or down. An estimate that is more remote gets this exponent.
inline constexpr I64 remote_exponent = 4'000'000'000'000'000'000;

inline Term<Natural> remote(bool tiny) {
  return {Natural(one_limb), negate_if(tiny, remote_exponent), false};
}

/// Whether a function may reduce its argument by the cached logarithms, or is computing one.
enum class Tables { used, unused };

Term<Natural> exp_in_limbs(const Real& x, I64 digits, Tables tables = Tables::used);

/// ln |x|, off by less than 10^-places.
Term<Natural> ln_to_places(const Real& x, I64 places);

/// |ln m|, for m from 0.1 to 10 with n limbs of fraction. Off by less than 10^-digits and 30 units.
Natural log_of_mantissa(Limbs m, std::size_t n, I64 digits, Tables tables);

/// ln |x|. Needs |ln |x|| > 10^magnitude / 4.
Term<Natural> ln_in_limbs(const Real& x, I64 magnitude, I64 digits);

/// log10 |x|, with the same need.
Term<Natural> log10_in_limbs(const Real& x, I64 magnitude, I64 digits);

/// |x|^y. Needs 10^magnitude / 4 < |ln |x|| < 26 * 10^magnitude.
Term<Natural> power_in_limbs(const Real& x, I64 magnitude, const Real& y, I64 digits);

/// |x|^count. Needs count != 0.
Term<Natural> integer_power_in_limbs(const Real& x, I64 count, I64 digits);

/// x^count, exactly. Needs count > 0.
Natural whole_power(Limbs x, U64 count);

}  // namespace decadic::detail
