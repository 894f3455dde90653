#pragma once

#include <vector>

#include "engine/natural/spectrum.hpp"

namespace decadic::detail {

/// Whether the transform of this shape gets its largest columns right, in a product and in a
/// square: (B^n - 1)^2 is B^2n - 2 B^n + 1.
inline bool multiplies_nines(Shape shape) {
  const std::size_t size = shape.size() / 2;
  const std::vector<Limb> nines(size + 1, limb_base - 1);
  const Limbs a = Limbs(nines).first(size);
  std::vector<Limb> expected(size, 0);
  expected.resize(2 * size, limb_base - 1);
  ++expected[0];
  --expected[size];
  for (const Limbs b : {a, Limbs(nines).last(size)}) {
    std::vector<Limb> result(2 * size);
    cyclic_product(result, a, b, shape);
    if (result != expected) return false;
  }
  return true;
}

}  // namespace decadic::detail
