#pragma once

#include "engine/natural/multiply.hpp"
#include "engine/natural/reciprocal.hpp"
#include "engine/natural/recurrence.hpp"

namespace decadic::detail {

/// a / b. Needs b.size() >= 2.
[[gnu::always_inline]] inline Estimate estimate_quotient(Padded a, Limbs b) {
  assert(b.size() >= 2);
  if (a.size() < b.size()) return {{}, !a.limbs.empty()};
  const std::size_t size = a.size() - b.size() + 1;
  if (b.size() > size + 3) {
    // Moves the quotient by less than limb_base^-2, well inside the doubt of either method.
    a = a.without_low(b.size() - (size + 3));
    b = b.last(size + 3);
  }
  return reciprocal_is_faster(size, b.size()) ? quotient_by_reciprocal(a, b)
                                              : quotient_by_recurrence(a, b);
}

/// Needs b != 0.
Division<Natural> divided(Limbs a, Limbs b);

/// `quotient_floor` for a divisor of one limb or two.
Floor short_quotient_floor(const Padded& a, Limbs b);

/// Makes an estimate of a / b that is not settled its floor.
Floor settled_quotient(Natural estimate, const Padded& a, Limbs b);

/// a * limb_base^zero_limbs / b, without the cost of the remainder. Needs b != 0.
inline Floor quotient_floor(Limbs a, std::size_t zero_limbs, Limbs b) {
  assert(!is_zero(b) && is_trimmed(b));
  if (a.empty()) return {{}, false};
  if (b.size() <= 2) return short_quotient_floor({a, zero_limbs}, b);
  auto [quotient, settled] = estimate_quotient({a, zero_limbs}, b);
  if (settled) [[likely]]
    return {std::move(quotient), true};
  return settled_quotient(std::move(quotient), {a, zero_limbs}, b);
}

}  // namespace decadic::detail
