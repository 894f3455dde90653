#pragma once

#include "engine/natural/multiply.hpp"

namespace decadic::detail {

/// The square root of x * limb_base^zero_limbs.
Floor root_floor(Limbs x, std::size_t zero_limbs);

}  // namespace decadic::detail
