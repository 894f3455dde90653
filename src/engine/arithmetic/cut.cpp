#include "engine/arithmetic/cut.hpp"

namespace decadic::detail {

Cut<Natural> cut(Limbs x, I64 count, bool sticky) {
  const auto [upper, scaler, dropped] = parted(x, count, sticky);
  if (limbs_for(count) > x.size()) return {Natural{}, dropped};
  return {divided(x.last(upper.size() + 1), *scaler.factor), dropped};
}

Rounded<Natural> rounded_off(const Term<Borrowed>& x, I64 count, Rounding mode, bool sticky) {
  return round(truncated(x, count, cut(x.coefficient, count, sticky)), mode);
}

}  // namespace decadic::detail
