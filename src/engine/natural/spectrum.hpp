#pragma once

// Products by the transform. They are cyclic: column k + shape.size() falls on column k, which
// leaves the product modulo limb_base^shape.size() - 1. No factor may be longer than the shape.

#include "engine/kernel/transform.hpp"
#include "engine/natural/natural.hpp"

namespace decadic::detail {

using kernel::Shape;

inline bool is_square(Limbs a, Limbs b) { return a.data() == b.data() && a.size() == b.size(); }

/// Fills `out` with the low limbs of the cyclic product.
void cyclic_product(std::span<Limb> out, Limbs a, Limbs b, Shape shape);

/// x * limb_base^zero_limbs - a * b, given that its magnitude is below limb_base^shape.size() / 2.
/// The factors may have any length.
SignedSum<Natural> cyclic_residual(Limbs x, std::size_t zero_limbs, Limbs a, Limbs b, Shape shape);

/// A factor that is transformed once for several products.
class Spectrum {
 public:
  Spectrum(Limbs factor, Shape shape);

  /// Fills `out` with the low limbs of the cyclic product, less the columns below `first`, a
  /// multiple of the cell size.
  void multiply(std::span<Limb> out, Limbs other, std::size_t first = 0) const;

  /// factor * other / limb_base^dropped, short by less than 1.001. Needs a product that fits.
  Natural high_product(Limbs other, std::size_t dropped) const;

  /// As `cyclic_residual`.
  SignedSum<Natural> residual(Limbs x, std::size_t zero_limbs, Limbs other) const;

 private:
  Shape shape_;
  std::size_t factor_size_;
  Natural storage_;
};

}  // namespace decadic::detail
