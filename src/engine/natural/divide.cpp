#include "engine/natural/divide.hpp"

#include "engine/natural/add.hpp"
#include "engine/natural/shift.hpp"

namespace decadic::detail {

Division<Natural> divided(Limbs a, Limbs b) {
  if (a.size() < b.size()) return {{}, Natural(a)};
  const Limb scale[]{limb_base / (b.back() + 1)};
  const Natural divisor = product(b, scale);
  const Natural dividend = product(a, scale);
  const std::size_t size = b.size();
  Natural rest = Natural::with_size(a.size() + 1);
  rest[a.size()] = 0;
  std::copy_n(dividend.data(), dividend.size(), rest.data());
  Natural quotient = Natural::with_size(a.size() + 1 - size);
  for (std::size_t i = quotient.size(); i-- != 0;) {
    const std::span window = rest.span().subspan(i, size + 1);
    const U128 top = product(window[size], limb_base) + window[size - 1];
    Limb digit = std::min(divided(top, divisor[size - 1]).quotient, limb_base - 1);
    Limb borrow = subtract_from(window, product(divisor, trimmed({&digit, 1})));
    for (; borrow != 0; --digit) borrow -= add_to(window, divisor);
    quotient[i] = digit;
  }
  Limb carry = 0;
  for (std::size_t i = size; i-- != 0;) {
    const auto step = divided(product(carry, limb_base) + rest[i], scale[0]);
    rest[i] = step.quotient;
    carry = step.remainder;
  }
  quotient.trim();
  rest.trim();
  return {std::move(quotient), std::move(rest)};
}

Floor quotient_floor(Limbs a, std::size_t zero_limbs, Limbs b) {
  auto [quotient, remainder] = divided(scaled(a, zero_limbs * limb_digits), b);
  return {std::move(quotient), remainder.size() != 0};
}

}  // namespace decadic::detail
