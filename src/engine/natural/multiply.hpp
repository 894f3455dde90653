#pragma once

#include "engine/natural/natural.hpp"
#include "engine/natural/thresholds.hpp"
#include "engine/natural/unrolled.hpp"

namespace decadic::detail {

/// Whether the unrolled loops are quickest. Needs a.size() >= b.size().
inline bool is_unrolled(Limbs a, Limbs b) {
  return b.size() == 1 || (b.size() <= unrolled_limbs && a.size() <= thresholds.unrolled);
}

/// Writes a * b by vectors, in columns or through a transform. Needs a.size() >= b.size() > 0.
void wide_product(std::span<Limb> out, Limbs a, Limbs b);

/// Not trimmed. Needs a.size() >= b.size() > 0.
[[gnu::always_inline]] inline Natural whole_product(Limbs a, Limbs b) {
  assert(a.size() >= b.size() && !b.empty());
  Natural result = Natural::with_size(a.size() + b.size());
  is_unrolled(a, b) ? unrolled_product(result.data(), a, b) : wide_product(result.span(), a, b);
  return result;
}

/// Squares, which is faster, when a and b are the same span.
inline Natural product(Limbs a, Limbs b) {
  if (a.size() < b.size()) std::swap(a, b);
  if (b.empty()) return {};
  Natural result = whole_product(a, b);
  result.trim();
  return result;
}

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
