#include "engine/natural/add.hpp"

namespace decadic::detail {

SignedSum<Natural> signed_sum(Limbs a, Limbs b, bool subtract) {
  Natural result = Natural::with_size(std::max(a.size(), b.size()) + 1);
  const bool flipped = signed_sum_into(result, a, b, subtract);
  return {std::move(result), flipped};
}

}  // namespace decadic::detail
