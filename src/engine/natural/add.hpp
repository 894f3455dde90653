#pragma once

#include <cassert>

#include "engine/kernel/linear.hpp"
#include "engine/natural/natural.hpp"

namespace decadic::detail {

// The kernels of sums write whole groups, which the smallest step of a block's size must hold.
static_assert(SizeClass(1).capacity % kernel::limbs_at_once == 0);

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

/// Compares 2a with b, as `compare` does. Needs a < b.
int compare_twice(Limbs a, Limbs b);

/// Takes what `kernel::sum` wrote in enough limbs for a carry. If that is a difference below zero,
/// makes it its magnitude and returns true.
bool undo_borrow(std::span<Limb> x) noexcept;

/// a + b or a - b.
SignedSum<Natural> signed_sum(Limbs a, Limbs b, bool subtract);

inline Natural sum(Limbs a, Limbs b) { return signed_sum(a, b, false).magnitude; }

/// Needs a >= b.
inline Natural difference(Limbs a, Limbs b) {
  assert(compare(a, b) >= 0);
  return signed_sum(a, b, true).magnitude;
}

/// x + 1, where the carry may run far.
Natural incremented(Natural x);

/// x += 1 if `condition`.
[[gnu::always_inline]] inline void increment_if(bool condition, Natural& x) {
  if (x.size() != 0 && x[0] != limb_base - 1) [[likely]] {
    x[0] += condition;
  } else if (condition) {
    x = incremented(std::move(x));
  }
}

/// x -= 1. Needs x != 0.
inline void decrement(Natural& x) {
  assert(!is_zero(x));
  subtract_limb(x.span(), 1);
  x.trim();
}

}  // namespace decadic::detail
