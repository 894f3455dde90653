#include "engine/natural/root.hpp"

#include "engine/natural/add.hpp"
#include "engine/natural/divide.hpp"
#include "engine/natural/shift.hpp"

namespace decadic::detail {

Floor root_floor(Limbs x, std::size_t zero_limbs) {
  if (x.empty()) return {{}, false};
  const Natural square = scaled(x, zero_limbs * limb_digits);
  Natural root = nines((digit_count(square) + 1) / 2);
  for (;;) {
    Natural next = divided(sum(root, divided(square, root).quotient), base_factors[1][0]);
    if (compare(next, root) >= 0) break;
    root = std::move(next);
  }
  const bool inexact = compare(product(root, root), square) != 0;
  return {std::move(root), inexact};
}

}  // namespace decadic::detail
