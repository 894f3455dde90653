#pragma once

// Taylor series in decimal fixed point: a number x with n limbs of fraction is held as the natural
// number x * limb_base^n. Errors are counted in units of the last limb.

#include "engine/core/term.hpp"

namespace decadic::detail {

/// A finite number whose limbs belong to another.
using Real = Term<Limbs>;

template <class Coefficient>
Real real(const Term<Coefficient>& x) {
  return {x.coefficient, x.exponent, x.negative};
}

/// The exponent of the last digit of n limbs of fraction.
constexpr I64 unit_exponent(std::size_t n) { return -limb_digits * static_cast<I64>(n); }

/// floor(x * 10^count), for a count of either sign.
Natural shifted(Limbs x, I64 count);

/// |x| with n limbs of fraction, cut toward zero.
inline Natural fixed(const Real& x, std::size_t n) {
  return shifted(x.coefficient, x.exponent - unit_exponent(n));
}

/// floor(x / limb_base^count).
inline Limbs without_low_limbs(Limbs x, std::size_t count) {
  return x.subspan(std::min(count, x.size()));
}

/// x + 1. Needs x < limb_base - 1.
Natural plus_one(Limbs x, std::size_t n);

/// A number z such that x < 2^-z. Needs x < limb_base.
I64 zero_bits(Limbs x, std::size_t n);

/// exp x - 1 by rectangular splitting, short by less than 45 n + 7 units. Needs x < 2^-8.
Natural exp_series(Limbs x, std::size_t n);

/// atanh(w) / w - 1 for x = w^2, with the same method, bound and need.
Natural atanh_series(Limbs x, std::size_t n);

/// exp x by binary splitting, with a relative error below 128 units. Needs x < 32.
Natural exp_by_pieces(Limbs x, std::size_t n);

}  // namespace decadic::detail
