#include "engine/core/store.hpp"

namespace decadic::detail {

void store_carried(Decimal& result, Limbs upper, Scaler scaler, Outline kept, I64 precision) {
  const std::size_t size = upper.size();
  kept.size = size + 1;
  const Claim<Borrowed> claim(result, kept.size, kept);
  Limb* const out = claim.limbs();
  // Limbs of nines scale to nines, which the carry turns to zeros, and leave the scaler as it is.
  const auto stop =
      std::find_if(upper.begin(), upper.end(), [](Limb limb) { return limb != limb_base - 1; });
  const std::size_t at = std::max<std::size_t>(stop - upper.begin(), 1);
  std::fill_n(out, at, 0);
  out[size] = kernel::scale(out + at, upper.data() + at, size - at, scaler);
  add_limb({out + at, kept.size - at}, 1);
  recount(result);
  if (digit_count(result) <= precision) return;
  const auto [top, place] = in_limbs(precision - 1);
  out[top] = power_of_ten<U64>(static_cast<I64>(place));
  std::construct_at(&result, Fields::in_block(kept.negative, fields_of(result).block(), top + 1,
                                              precision, kept.exponent + 1));
}

}  // namespace decadic::detail
