#pragma once

#include "engine/natural/natural.hpp"

namespace decadic::detail {

/// Squares, which is faster, when a and b are the same span.
Natural product(Limbs a, Limbs b);

/// The integer part of a real number, and whether a fraction was cut off.
struct Floor {
  Natural value;
  bool inexact;
};

/// a * b / limb_base^dropped.
Floor product_floor(Limbs a, Limbs b, std::size_t dropped);

/// x * limb_base^zero_limbs - a * b, given that its magnitude is below limb_base^size / 2. The
/// limbs that cancel are never computed.
SignedSum<Natural> residual(Limbs x, std::size_t zero_limbs, Limbs a, Limbs b, std::size_t size);

}  // namespace decadic::detail
