#include "engine/arithmetic/round.hpp"

namespace decadic::detail {

Fraction<U64> fraction_of(Limbs remainder, Limbs divisor) {
  if (is_zero(remainder)) return fraction_of(Residue::zero);
  // The top two limbs nearly always tell.
  const auto top = [at = divisor.size() - 2](Limbs x) {
    return to_words(without_low_limbs(x, at));
  };
  if (divisor.size() >= 2) {
    const I128 excess = 2 * top(remainder) - top(divisor);
    if (excess > 0 || excess < -1)
      return fraction_of(excess > 0 ? Residue::above_half : Residue::below_half);
  }
  return fraction_of(static_cast<Residue>(2 + compare(sum(remainder, remainder), divisor)));
}

}  // namespace decadic::detail
