#pragma once

// What the elementary functions ask of an operand before they compute.

#include "engine/core/term.hpp"

namespace decadic::detail {

/// The `magnitude` below for a number from 10^decades to 10^(decades + 1), away from one. There
/// |ln x| is 2.3 times a number within one of the count of decades.
inline I64 decade_magnitude(I64 decades) {
  return digit_count(static_cast<U64>(decades < 0 ? -decades - 1 : decades)) - 1;
}

/// A finite number other than zero, as the argument of a logarithm. Its sign is ignored.
struct LogArgument {
  I64 decades;           ///< The adjusted exponent.
  bool is_power_of_ten;  ///< Whether x is 10^decades.
  I64 magnitude = 0;     ///< Unless x is one, 10^magnitude / 4 < |ln x| < 26 * 10^magnitude.

  explicit LogArgument(const Decimal& x);

  bool is_one() const { return is_power_of_ten && decades == 0; }
};

/// Whether an integer is odd.
bool is_odd_integer(const Decimal& x);

}  // namespace decadic::detail
