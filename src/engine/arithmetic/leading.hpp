#pragma once

#include "engine/arithmetic/round.hpp"

namespace decadic::detail {

/// The leading digits of a quotient or a root. Unless it is exact, words hold exactly the precision
/// asked for, and limbs hold more.
template <class Coefficient>
struct Leading {
  Coefficient coefficient;
  I64 places;  ///< How far its exponent is below the ideal one.
  /// In limbs it says only whether anything lies below.
  Fraction<std::conditional_t<std::same_as<Coefficient, U128>, U128, U64>> below;
};

/// x in limbs, where `inexact` says that something lies below it.
template <class Coefficient>
Leading<Coefficient> leading(Coefficient x, I64 places, bool inexact) {
  return {std::move(x), places, fraction_of(sticky_residue(inexact))};
}

/// Brings an exact result as near to its ideal exponent as its trailing zeros allow.
template <class Tier, class Coefficient>
void approach_ideal(Leading<Coefficient>& x, Scratch<Tier>& scratch) {
  if constexpr (BinaryWord<Tier>) {
    x.places -= strip_zeros(x.coefficient, x.places);
  } else if (const I64 zeros = std::min(trailing_zeros(x.coefficient), x.places); zeros > 0) {
    const auto [limbs, digits] = in_limbs(zeros - 1);
    const BaseFactor& factor = power_factor(static_cast<I64>(digits) + 1);
    x.coefficient = divided(x.coefficient.limbs.subspan(limbs), factor, scratch);
    x.places -= zeros;
  }
}

}  // namespace decadic::detail
