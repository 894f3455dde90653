#pragma once

// Quotients and roots limb by limb, in Fourier's way: the digits are signed and never corrected,
// and each step subtracts one column of products, so no remainder is kept but its top two limbs.

#include "engine/natural/estimate.hpp"

namespace decadic::detail {

/// a / b. Needs a.size() >= b.size() >= 2, and b shorter than a million limbs.
Estimate quotient_by_recurrence(const Padded& a, Limbs b);

/// The square root of x. Needs an even size, at least 4, and a top limb that is not zero.
Estimate root_by_recurrence(Padded x);

}  // namespace decadic::detail
