#include "engine/natural/natural.hpp"

namespace decadic::detail {

Natural compacted(Limbs x) { return Natural(x); }

Natural to_natural(const U256& x) {
  constexpr int half = 2 * limb_digits;
  Natural result = Natural::with_size(7);
  U256 rest = x;
  std::size_t at = 0;
  if (!(x < wide_powers_of_ten[half + inline_digits])) [[unlikely]] {
    // The quotient by 10^36 would not fit two words, so one limb comes off first.
    const auto lower = divided(U256{x.low, x.high % limb_base}, limb_base);
    result[at++] = low_half(lower.remainder);
    rest = {lower.quotient, x.high / limb_base};
  }
  const auto [high, low] = divided_by_power<U128>(rest, half);
  const auto lowest = split_limb(low);
  result[at] = lowest.remainder;
  result[at + 1] = lowest.quotient;
  result.resize(at + 2 + to_limbs(&result[at + 2], high));
  if (high == 0) result.trim();
  return result;
}

}  // namespace decadic::detail
