#pragma once

#include "engine/natural/multiply.hpp"

namespace decadic::detail {

/// Needs b != 0.
Division<Natural> divided(Limbs a, Limbs b);

/// a * limb_base^zero_limbs / b, without the cost of the remainder. Needs b != 0.
Floor quotient_floor(Limbs a, std::size_t zero_limbs, Limbs b);

}  // namespace decadic::detail
