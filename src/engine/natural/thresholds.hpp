#pragma once

// Where one algorithm takes over from another, in limbs. benchmarks/thresholds measures them.

#include <cstddef>

#include "engine/kernel/target.hpp"

namespace decadic::detail {

struct Thresholds {
  /// The longest factor that is multiplied by the unrolled loops, unless by one limb.
  std::size_t unrolled = 24;
  /// Products of limbs, for each limb of the factors, above which the transform is faster.
  std::size_t transform = 90;
  /// The same for each limb of the quotient and half the divisor, above which Newton's division is
  /// faster.
  std::size_t newton_quotient = 150;
  /// The most products of limbs for which long division by hand is faster, if the remainder is
  /// wanted.
  std::size_t by_hand = 32;
  /// The longest root that is found digit by digit.
  std::size_t newton_root = 400;
};

#ifdef DECADIC_TUNING
inline Thresholds thresholds;
#else
inline constexpr Thresholds thresholds;
#endif

/// One of Newton's thresholds for the vector target in use. It grows as vectors narrow, which slows
/// the transform but not the recurrences.
inline std::size_t on_target(std::size_t threshold) {
  constexpr std::size_t halves[]{12, 6, 3, 2};  // From scalar to AVX-512.
  return threshold * halves[static_cast<int>(kernel::active_target)] / 2;
}

}  // namespace decadic::detail
