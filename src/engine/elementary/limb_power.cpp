#include "engine/elementary/in_limbs.hpp"

#include <cassert>

#include "engine/natural/multiply.hpp"

namespace decadic::detail {
namespace {

/// value * limb_base^dropped.
struct CutPower {
  Natural value;
  I128 dropped = 0;
};

/// x^count by squaring, keeping at least `keep` limbs at each step. A cut loses less than
/// limb_base^(1 - keep) of its number, and all together count at most 3 * count times.
CutPower cut_power(Limbs x, U64 count, std::size_t keep) {
  const std::size_t cut = x.size() - std::min(keep, x.size());
  const Limbs base = x.subspan(cut);
  CutPower power{Natural(base)};
  const auto multiply_by = [&](Limbs factor) {
    const std::size_t size = power.value.size() + factor.size() - 1;
    power.value = size <= keep ? product(power.value, factor)
                               : product_floor(power.value, factor, size - keep).value;
    power.dropped += size - std::min(keep, size);
  };
  for (int bit = top_bit(count) - 1; bit >= 0; --bit) {
    power.dropped *= 2;
    multiply_by(power.value);
    if ((count >> bit & 1) != 0) multiply_by(base);
  }
  power.dropped += I128{cut} * count;
  return power;
}

}  // namespace

// The logarithm, the cut of y and exp each take a tenth of the allowance at most.
Term<Natural> power_in_limbs(const Real& x, I64 magnitude, const Real& y, I64 digits) {
  const I64 size = magnitude + adjusted(y);  // 10^size / 4 < |y ln x| < 260 * 10^size.
  if (size > 19) return remote((adjusted(x) < 0) != y.negative);
  const Term<Natural> log = ln_to_places(x, digits + adjusted(y) + 2);
  const std::size_t kept = limbs_for(digits + std::max<I64>(size + 4, 0)) + 1;
  const std::size_t cut = y.coefficient.size() - std::min(kept, y.coefficient.size());
  const Natural t = product(log.coefficient, y.coefficient.subspan(cut));
  const I64 exponent = log.exponent + y.exponent - unit_exponent(cut);
  return exp_in_limbs({t, exponent, log.negative != y.negative}, digits + 1);
}

Term<Natural> integer_power_in_limbs(const Real& x, I64 count, I64 digits) {
  assert(count != 0);
  const U64 times = negate_if(count < 0, static_cast<U64>(count));
  const std::size_t limbs = limbs_for(digits + digit_count(times) + 1);
  auto [value, dropped] = cut_power(x.coefficient, times, limbs + 1);
  const I128 exponent = dropped * limb_digits + I128{x.exponent} * times;
  Term power{std::move(value), I64(std::clamp<I128>(exponent, -remote_exponent, remote_exponent)),
             false};
  return count < 0 ? inverse_of(real(power), limbs) : std::move(power);
}

Natural whole_power(Limbs x, U64 count) {
  assert(count > 0);
  return cut_power(x, count, SIZE_MAX).value;
}

}  // namespace decadic::detail
