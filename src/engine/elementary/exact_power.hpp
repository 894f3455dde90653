#pragma once

#include "engine/elementary/series.hpp"

namespace decadic::detail {

/// |x|^y without trailing zeros, whenever that has at most `digits` digits and is in some context's
/// range. May find a longer one too. Needs |x| other than 0 and 1, and y other than 0.
std::optional<Term<Natural>> exact_power(const Real& x, const Real& y, I64 digits);

}  // namespace decadic::detail
