#pragma once

// Where one algorithm takes over from another, in limbs. benchmarks/thresholds measures them.

#include <cstddef>

namespace decadic::detail {

struct Thresholds {
  /// Products of limbs, for each limb of the factors, above which the transform is faster.
  std::size_t transform = 30;
  /// The same for each limb of quotient and divisor, above which Newton's division is faster.
  std::size_t newton_quotient = 170;
  /// The longest root that is found digit by digit.
  std::size_t newton_root = 700;
  /// The longest quotient by one limb that uses the processor's division.
  std::size_t reciprocal_limb = 4;
};

#ifdef DECADIC_TUNING
inline Thresholds thresholds;
#else
inline constexpr Thresholds thresholds;
#endif

}  // namespace decadic::detail
