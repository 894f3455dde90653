#pragma once

#include "decadic/decimal.hpp"
#include "decadic/rounding.hpp"
#include "engine/core/term.hpp"

namespace decadic::detail {

/// x rounded to `exponent`; x itself if it is not finite or has no digit below that.
Decimal shortened(const Decimal& x, I64 exponent, Rounding mode);

}  // namespace decadic::detail
