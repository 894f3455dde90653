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

}  // namespace decadic::detail
