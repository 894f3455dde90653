#include "engine/natural/add.hpp"

namespace decadic::detail {

SignedSum<Natural> signed_sum(Limbs a, Limbs b, bool subtract) {
  Natural result = Natural::with_size(std::max(a.size(), b.size()) + 1);
  const bool flipped = signed_sum_into(result, a, b, subtract);
  return {std::move(result), flipped};
}

Limb carry_into(std::span<Limb> x) {
  const auto stop =
      std::find_if(x.begin(), x.end(), [](Limb limb) { return limb != limb_base - 1; });
  std::fill(x.begin(), stop, 0);
  if (stop == x.end()) return 1;
  ++*stop;
  return 0;
}

}  // namespace decadic::detail
