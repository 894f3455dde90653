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

}  // namespace decadic::detail
