#pragma once

#include "engine/kernel/linear.hpp"
#include "engine/natural/natural.hpp"

namespace decadic::detail {

/// x += amount; returns the carry. Needs amount < limb_base.
inline Limb add_limb(std::span<Limb> x, Limb amount) {
  for (Limb& limb : x) {
    limb += amount;
    if (limb < limb_base) [[likely]]
      return 0;
    limb -= limb_base;
    amount = 1;
  }
  return amount;
}

/// x -= amount; returns the borrow. Needs amount < limb_base.
inline Limb subtract_limb(std::span<Limb> x, Limb amount) {
  for (Limb& limb : x) {
    limb -= amount;
    if (limb < limb_base) [[likely]]
      return 0;
    limb += limb_base;
    amount = 1;
  }
  return amount;
}

/// x += y; returns the carry. Needs x.size() >= y.size().
inline Limb add_to(std::span<Limb> x, Limbs y) {
  return add_limb(x.subspan(y.size()), kernel::add(x.data(), x.data(), y.data(), y.size()));
}

/// x -= y; returns the borrow. Needs x.size() >= y.size().
inline Limb subtract_from(std::span<Limb> x, Limbs y) {
  const Limb borrow = kernel::subtract(x.data(), x.data(), y.data(), y.size());
  return subtract_limb(x.subspan(y.size()), borrow);
}

/// -1, 0 or 1. Needs trimmed numbers, or two of one size.
int compare(Limbs a, Limbs b);

Natural sum(Limbs a, Limbs b);

/// Needs a >= b.
Natural difference(Limbs a, Limbs b);

/// a + b or a - b.
SignedSum<Natural> signed_sum(Limbs a, Limbs b, bool subtract);

/// x += 1 if `condition`.
inline void increment_if(bool condition, Natural& x) {
  if (add_limb(x.span(), condition) == 0) [[likely]]
    return;
  Natural longer = Natural::with_size(x.size() + 1);
  std::fill_n(longer.data(), x.size(), 0);
  longer[x.size()] = 1;
  x = std::move(longer);
}

}  // namespace decadic::detail
