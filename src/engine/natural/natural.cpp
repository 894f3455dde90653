#include "engine/natural/natural.hpp"

#include "engine/word/columns.hpp"

namespace decadic::detail {

Natural compacted(Limbs x) { return Natural(x); }

Natural to_natural(const U256& x) {
  Natural result = Natural::with_size(5);
  if (x < wide_powers_of_ten[4 * limb_digits]) {
    std::copy_n(four_limbs(x).data(), 4, result.data());
    result[4] = 0;
  } else {
    const auto [rest, lowest] = divided(U256{x.low, x.high % limb_base}, limb_base);
    result[0] = low_half(lowest);
    std::copy_n(four_limbs({rest, x.high / limb_base}).data(), 4, &result[1]);
  }
  result.trim();
  return result;
}

}  // namespace decadic::detail
