#include "engine/arithmetic/cut.hpp"

namespace decadic::detail {

Rounded<Natural> rounded_off(const Term<Borrowed>& x, I64 count, Rounding mode, bool sticky) {
  Cut<Natural> part{without_low_digits(x.coefficient, count),
                    parted(x.coefficient, count, sticky).dropped};
  return round(truncated(x, count, std::move(part)), mode);
}

}  // namespace decadic::detail
