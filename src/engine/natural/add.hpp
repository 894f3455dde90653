#pragma once

#include <cassert>

#include "engine/kernel/linear.hpp"
#include "engine/natural/natural.hpp"

namespace decadic::detail {

using kernel::Adder;
using kernel::Scaler;

/// x += amount; returns the carry. Needs amount < limb_base.
Limb add_limb(std::span<Limb> x, Limb amount) noexcept;

/// x -= amount; returns the borrow. Needs amount < limb_base.
Limb subtract_limb(std::span<Limb> x, Limb amount) noexcept;

/// x += y; returns the carry. Needs x.size() >= y.size().
Limb add_to(std::span<Limb> x, Limbs y);

/// x -= y; returns the borrow. Needs x.size() >= y.size().
Limb subtract_from(std::span<Limb> x, Limbs y);

/// -1, 0 or 1. Needs trimmed numbers, or two of one size.
[[gnu::always_inline]] inline int compare(Limbs a, Limbs b) {
  assert(a.size() == b.size() || (is_trimmed(a) && is_trimmed(b)));
  if (a.size() != b.size()) return a.size() < b.size() ? -1 : 1;
  if (!a.empty() && a.back() != b.back()) return 2 * (a.back() > b.back()) - 1;
  const std::size_t size = kernel::unequal_size(a.data(), b.data(), a.size());
  return size == 0 ? 0 : 2 * (a[size - 1] > b[size - 1]) - 1;
}

/// Exchanges the two, without a branch.
[[gnu::always_inline]] inline void swap_if(bool condition, Limbs& a, Limbs& b) {
  const auto [first, second] = swapped_by(-U64{condition}, a.data(), b.data());
  const std::size_t difference = (a.size() ^ b.size()) & -U64{condition};
  a = {first, a.size() ^ difference};
  b = {second, b.size() ^ difference};
}

/// out = x, plus or minus `amount`; returns the carry or borrow. `out` may be x.
Limb copy_and_carry(Limb* out, Limbs x, Limb amount, bool subtract) noexcept;

/// Ends a sum at limb `at`, from where x goes on and the other number has only the limb `last`, and
/// returns the carry. Needs a zero `last` if x does not go on.
template <bool Serial>
[[gnu::always_inline]] inline Limb finish_sum(Limb* out, std::size_t at, Limbs x, Limb last,
                                              Adder adder) {
  assert(last == 0 || at < x.size());
  if (!Serial && x.size() >= at + kernel::vector_limbs) {
    return copy_and_carry(out + at, x.subspan(at), last + adder.carry(), adder.mask != 0);
  }
  for (; at < x.size(); ++at) out[at] = adder.next(x[at], std::exchange(last, 0));
  return adder.carry();
}

/// Writes a + b, or a - b under a mask, in as many limbs as a has, and returns the carry. `out` may
/// be either. Needs b to be no longer than a, and no greater in a difference.
template <bool Serial = false>
[[gnu::always_inline]] inline Limb sum_into(Limb* out, Limbs a, Limbs b, Limb mask) {
  assert(b.size() <= a.size() && (mask == 0 || compare(trimmed(a), trimmed(b)) >= 0));
  Adder adder = Adder::start(mask);
  kernel::combine<Serial>(out, a.data(), b.data(), b.size(), adder);
  return finish_sum<Serial>(out, b.size(), a, 0, adder);
}

/// a + b or a - b.
SignedSum<Natural> signed_sum(Limbs a, Limbs b, bool subtract);

inline Natural sum(Limbs a, Limbs b) { return signed_sum(a, b, false).magnitude; }

/// Needs a >= b.
inline Natural difference(Limbs a, Limbs b) {
  assert(compare(a, b) >= 0);
  return signed_sum(a, b, true).magnitude;
}

/// x += 1, where the carry may run far.
void increment_through_nines(Natural& x);

/// x += 1 if `condition`.
[[gnu::always_inline]] inline void increment_if(bool condition, Natural& x) {
  if (x.size() != 0 && x[0] != limb_base - 1) [[likely]] {
    x[0] += condition;
  } else if (condition) {
    increment_through_nines(x);
  }
}

/// x -= 1. Needs x != 0.
inline void decrement(Natural& x) {
  assert(!is_zero(x));
  subtract_limb(x.span(), 1);
  x.trim();
}

}  // namespace decadic::detail
