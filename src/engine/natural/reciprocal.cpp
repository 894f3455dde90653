#include "engine/natural/reciprocal.hpp"

#include <cassert>

#include "engine/natural/recurrence.hpp"
#include "engine/natural/spectrum.hpp"

namespace decadic::detail {
namespace {

constexpr Limb one[]{1};

Natural written_out(Padded x) {
  Natural result = Natural::with_size(x.size());
  std::copy(x.limbs.begin(), x.limbs.end(), std::fill_n(result.data(), x.zero_limbs, 0));
  return result;
}

Natural reciprocal(Limbs b, std::size_t precision);

/// limb_base^(b.size() + precision) / b, short by less than 1.01. With r the reciprocal to half the
/// precision and e = 1 - b r, which is not negative, r + r e falls short by e^2 / b: under 1e-17.
Natural newton_step(Limbs b, std::size_t precision) {
  const std::size_t half = precision / 2 + 1;
  const Natural rough = reciprocal(b, half);
  const Spectrum spectrum(rough, Shape(precision + 5));
  const Natural error = spectrum.residual(one, b.size() + half, b).magnitude;
  // The limbs of the error below these add less than 1e-18.
  const std::size_t cut = std::max(b.size() + half, precision + 2) - (precision + 2);
  // The step can add a limb: just under a power of the base, b has a reciprocal just over one.
  return sum(
      written_out({rough, precision - half}),
      spectrum.high_product(without_low_limbs(error, cut), b.size() + 2 * half - precision - cut));
}

/// limb_base^(b.size() + precision) / b, short by more than 0 and less than 3.
Natural reciprocal(Limbs b, std::size_t precision) {
  b = b.last(std::min(b.size(), precision + 3));  // Raises the ratio by less than 1e-18.
  // A step costs about half of a division, so it pays sooner.
  Natural result = reciprocal_is_faster(precision * 3 / 2, b.size() * 3 / 2)
                       ? newton_step(b, precision)
                       : quotient_by_recurrence({one, b.size() + precision}, b).value;
  decrement(result);
  return result;
}

}  // namespace

Estimate quotient_by_reciprocal(const Padded& a, Limbs b) {
  assert(a.size() >= b.size() && b.size() >= 2);
  Natural rest = written_out({a.limbs, a.zero_limbs + 1});  // With a guard limb.
  const std::size_t size = rest.size() - b.size() + 1;
  const std::size_t blocks = (size + b.size() / 2) / b.size() + 1;
  const std::size_t block = (size - 1) / blocks + 1;
  const Spectrum inverse(reciprocal(b, block + 1), Shape(2 * block + 4));
  const Spectrum divisor(b, Shape(std::max(b.size(), block) + 1));
  Natural quotient = Natural::with_size(size);
  std::fill_n(quotient.data(), size, 0);
  // Each block is short by less than 1.01, so it leaves a remainder from 0 to 1.01 b.
  for (std::size_t at = size; at != 0;) {
    at -= std::min(at, block);
    const Limbs window = trimmed(Limbs(rest).subspan(at));
    const Natural digits = inverse.high_product(without_low_limbs(window, b.size() - 2), block + 3);
    add_to(quotient.span().subspan(at), digits);
    if (at == 0) break;
    const Natural left = divisor.residual(window, 0, digits).magnitude;
    std::copy_n(left.data(), left.size(), &rest[at]);
    rest.resize(at + left.size());
  }
  quotient.trim();
  return without_guard_limb(std::move(quotient));
}

}  // namespace decadic::detail
