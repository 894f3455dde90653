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

/// Newton's two thresholds are given for AVX-512. They grow as vectors narrow, which slows the
/// transform but not the recurrences.
inline std::size_t on_target(std::size_t threshold) {
  using enum kernel::Target;
  const kernel::Target target = kernel::active_target;
  return threshold * (target == avx512 ? 2 : target == avx2 ? 3 : target == neon ? 6 : 12) / 2;
}

}  // namespace decadic::detail
