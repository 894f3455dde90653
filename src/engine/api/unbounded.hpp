#pragma once

#include "decadic/context.hpp"

namespace decadic::detail {

/// For exact inner steps, whose length the caller has bounded.
inline constexpr Context unbounded{
    {.precision = max_precision, .emin = -max_exponent, .emax = max_exponent, .traps = {}}};

}  // namespace decadic::detail
