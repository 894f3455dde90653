#pragma once

#include "engine/natural/estimate.hpp"
#include "engine/natural/thresholds.hpp"

namespace decadic::detail {

/// a / b, in blocks, by a reciprocal from Newton's iteration. Needs a.size() >= b.size() >= 2.
Estimate quotient_by_reciprocal(const Padded& a, Limbs b);

/// Whether that beats the recurrence, for a quotient and a divisor of these sizes.
inline bool reciprocal_is_faster(std::size_t quotient, std::size_t divisor) {
  const std::size_t height = std::min(quotient, divisor);
  return height > 8 && height * (2 * quotient - height) >
                           on_target(thresholds.newton_quotient) * (quotient + height / 2);
}

}  // namespace decadic::detail
