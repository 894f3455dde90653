#pragma once

#include "engine/elementary/driver.hpp"
#include "engine/elementary/fixed.hpp"

namespace decadic::detail {

/// |x|^y without trailing zeros, if that has at most `digits` digits; perhaps also if it is longer.
/// Needs |x| other than 1.
std::optional<Term<Natural>> exact_power(const Real& x, const Real& y, I64 digits);

/// If the problem is a power whose result has at most `digits` significant digits and lies in some
/// context's range, stores it and returns true. May do so for a longer one too.
bool store_exact_power(const Problem& problem, I64 digits);

/// For |x| = 1, where y may also be infinite.
void store_power_of_one(const Problem& problem);

}  // namespace decadic::detail
