#include "engine/natural/natural.hpp"

namespace decadic::detail {

Natural compacted(Limbs x) { return Natural(x); }

Natural to_natural(const U256& x) {
  Natural result = Natural::with_size(5);
  if (x < wide_powers_of_ten[4 * limb_digits]) {
    to_four_limbs(result.data(), x);
    result[4] = 0;
  } else {
    const auto [rest, lowest] = divided(U256{x.low, x.high % limb_base}, limb_base);
    result[0] = low_half(lowest);
    to_four_limbs(&result[1], U256{rest, x.high / limb_base});
  }
  result.trim();
  return result;
}

}  // namespace decadic::detail
