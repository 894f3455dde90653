#include "engine/elementary/operand.hpp"

#include "engine/arithmetic/round.hpp"

namespace decadic::detail {
namespace {

/// The digits of x - 10^(digits - 1), or of 10^digits - 1 - x if `from_above`; 0 for zero.
I64 gap_digits(const Fields& x, I64 digits, bool from_above) {
  if (!x.is_long()) {
    const U128 gap = from_above ? power_of_ten<U128>(digits) - 1 - x.inline_coefficient()
                                : x.inline_coefficient() - power_of_ten<U128>(digits - 1);
    return gap == 0 ? 0 : digit_count(gap);
  }
  const Limbs limbs = long_term(x).coefficient;
  const I64 top_digits = digit_count(limbs.back());
  Limb round = from_above ? power_of_ten<U64>(top_digits) - 1 : power_of_ten<U64>(top_digits - 1);
  for (I64 i = std::ssize(limbs) - 1; i >= 0; --i, round = from_above ? limb_base - 1 : 0) {
    const Limb gap = negate_if(from_above, limbs[i] - round);
    if (gap != 0) return i * limb_digits + digit_count(gap);
  }
  return 0;
}

}  // namespace

// From 0.1 to 10, |ln x| / |x - 1| lies between 0.25 and 2.6.
LogArgument::LogArgument(const Decimal& x) : decades(adjusted(x)) {
  const I64 digits = decades + 1 - x.exponent();
  const I64 above_power = gap_digits(fields_of(x), digits, false);
  is_power_of_ten = above_power == 0;
  if (decades == 0) {
    magnitude = x.exponent() + above_power - 1;
  } else if (decades == -1) {
    magnitude = x.exponent() + std::max<I64>(gap_digits(fields_of(x), digits, true), 1) - 1;
  } else {
    magnitude = decade_magnitude(decades);
  }
}

bool is_odd_integer(const Decimal& x) {
  if (x.exponent() > 0 || is_zero(x)) return false;
  const Unpacked unpacked(x);
  const I64 places = -x.exponent();
  return is_odd(unpacked.limbs()[places / limb_digits] / power_of_ten<U64>(places % limb_digits));
}

}  // namespace decadic::detail
