#pragma once

// The syntax of a numeric string.

#include <string_view>

#include "decadic/detail/fields.hpp"

namespace decadic::detail {

/// The parts of the longest numeric string at the start of a text.
struct Numeral {
  const char* end = nullptr;  ///< Null if there is none.
  Kind kind = Kind::finite;
  bool negative = false;
  std::string_view integer;  ///< Or a NaN's payload.
  std::string_view fraction;
  I64 exponent = 0;  ///< Of the last digit. One past every limit may be cut, and stays past them.
};

Numeral scan(const char* first, const char* last);

struct ExponentPart {
  const char* end;
  I64 value;  ///< Cut to 2^62 in size.
};

/// The exponent part at `first`; with none, `first` and zero.
ExponentPart scan_exponent(const char* first, const char* last);

/// Passes a sign, if there is one. Needs a character to be left.
[[gnu::always_inline]] inline bool scan_sign(const char*& next) {
  const bool minus = *next == '-';
  next += minus | (*next == '+');
  return minus;
}

}  // namespace decadic::detail
