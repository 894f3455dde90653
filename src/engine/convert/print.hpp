#pragma once

#include "decadic/decimal.hpp"

namespace decadic::detail {

/// Writes the `digits` digits of a finite x, with a point before the last `fraction` of them unless
/// that is none. Needs fraction < digits.
void write_unsigned(char* out, const Decimal& x, I64 digits, I64 fraction);

}  // namespace decadic::detail
