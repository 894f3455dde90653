#pragma once

#include "engine/elementary/driver.hpp"

namespace decadic::detail {

/// If the problem is a power whose result has at most `digits` significant digits and lies in some
/// context's range, stores it and returns true. May do so for a longer one too.
bool store_exact_power(const Problem& problem, I64 digits);

/// For |x| = 1, where y may also be infinite.
void store_power_of_one(const Problem& problem);

}  // namespace decadic::detail
