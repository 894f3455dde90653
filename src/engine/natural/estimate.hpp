#pragma once

// Quotients and roots are first estimated from leading limbs. Only an estimate that falls next to a
// whole number needs its residual.

#include <cassert>

#include "engine/natural/add.hpp"

namespace decadic::detail {

/// The whole number `value` is less than one away from a real number.
struct Estimate {
  Natural value;
  bool settled;  ///< Whether the real number is known to lie above `value`.
};

/// The number limbs * limb_base^zero_limbs.
struct Padded {
  Limbs limbs;
  std::size_t zero_limbs;

  std::size_t size() const { return limbs.size() + zero_limbs; }
  Limb operator[](std::size_t i) const {
    return i - zero_limbs < limbs.size() ? limbs[i - zero_limbs] : 0;
  }
  /// Needs count <= size().
  Padded without_low(std::size_t count) const {
    assert(count <= size());
    const std::size_t zeros = std::min(count, zero_limbs);
    return {limbs.subspan(count - zeros), zero_limbs - zeros};
  }
};

/// The estimate of a number, given its multiple by limb_base to within four.
inline Estimate without_guard_limb(Natural guarded) {
  if (guarded.size() == 0) return {{}, false};
  const Limb guard = guarded[0];
  guarded.drop_low(1);
  const bool near_next = guard >= limb_base - 4;
  increment_if(near_next, guarded);
  return {std::move(guarded), guard > 4 && !near_next};
}

/// How many limbs at the bottom of x are zero, up to `limit`.
inline std::size_t low_zero_limbs(Limbs x, std::size_t limit) {
  std::size_t count = 0;
  while (count < std::min(limit, x.size()) && x[count] == 0) ++count;
  return count;
}

}  // namespace decadic::detail
