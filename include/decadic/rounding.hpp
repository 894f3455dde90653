#pragma once

#include <cstdint>

namespace decadic {

enum class Rounding : std::uint8_t {
  half_even,     ///< To nearest; a tie goes to the even digit.
  half_up,       ///< To nearest; a tie goes away from zero.
  half_down,     ///< To nearest; a tie goes toward zero.
  down,          ///< Toward zero.
  up,            ///< Away from zero.
  ceiling,       ///< Toward +Infinity.
  floor,         ///< Toward -Infinity.
  zero_five_up,  ///< Away from zero if the last digit kept is 0 or 5, else toward it.
};

}  // namespace decadic
