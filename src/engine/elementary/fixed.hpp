#pragma once

// Decimal fixed point: a number x with n limbs of fraction is held as the natural number
// x * limb_base^n. Errors are counted in units of the last limb.

#include <cassert>

#include "engine/core/term.hpp"
#include "engine/natural/divide.hpp"
#include "engine/natural/shift.hpp"

namespace decadic::detail {

inline constexpr std::array<Limb, 1> one_limb{1};

/// A finite number whose limbs belong to another.
using Real = Term<Limbs>;

template <class Coefficient>
Real real(const Term<Coefficient>& x) {
  return {x.coefficient, x.exponent, x.negative};
}

/// The exponent of the last digit of n limbs of fraction.
constexpr I64 unit_exponent(std::size_t n) { return -limb_digits * static_cast<I64>(n); }

/// floor(x * 10^count), for a count of either sign.
inline Natural shifted(Limbs x, I64 count) {
  return count >= 0 ? scaled(x, count) : without_low_digits(x, -count);
}

/// |x| with n limbs of fraction, cut toward zero.
inline Natural fixed(const Real& x, std::size_t n) {
  return shifted(x.coefficient, x.exponent - unit_exponent(n));
}

/// x + 1. Needs x < limb_base - 1.
inline Natural plus_one(Limbs x, std::size_t n) {
  assert(x.size() <= n || (x.size() == n + 1 && x[n] < limb_base - 1));
  Natural result = Natural::with_size(n + 1);
  std::fill(std::copy(x.begin(), x.end(), result.data()), result.data() + n + 1, 0);
  ++result[n];
  return result;
}

/// Brings limbs of up to 17 bases below the base, and trims x. Needs no carry out of the top.
inline void settle_carries(Natural& x) {
  U64 carry = 0;
  for (Limb& limb : x.span()) {
    limb += carry;
    carry = limb / limb_base;
    limb %= limb_base;
  }
  assert(carry == 0);
  x.trim();
}

/// 1 / |x|, with a relative error below limb_base^-limbs.
inline Term<Natural> inverse_of(const Real& x, std::size_t limbs) {
  const std::size_t shift = x.coefficient.size() + limbs;
  return {quotient_floor(one_limb, shift, x.coefficient).value, unit_exponent(shift) - x.exponent,
          false};
}

}  // namespace decadic::detail
