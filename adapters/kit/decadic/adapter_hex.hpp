#pragma once

#include <charconv>
#include <string>
#include <string_view>

#include "adapter_binding.hpp"

namespace decadic::adapter {

/// An interchange encoding in the low 32, 64 or 128 bits.
using Bits = __uint128_t;

/// Reads `#` and 8, 16 or 32 hex digits; declines anything else.
inline Bits bits_from_hex(std::string_view text) {
  const char* const complaint = "an encoding has 8, 16 or 32 hex digits";
  if (text.size() != 9 && text.size() != 17 && text.size() != 33) throw Unsupported(complaint);
  Bits bits = 0;
  for (const char& digit : text.substr(1)) {
    unsigned value = 0;
    if (std::from_chars(&digit, &digit + 1, value, 16).ec != std::errc())
      throw Unsupported(complaint);
    bits = bits << 4 | value;
  }
  return bits;
}

inline std::string bits_to_hex(Bits bits, Encoding encoding) {
  std::string text = "#";
  for (int shift = static_cast<int>(encoding) - 4; shift >= 0; shift -= 4) {
    text += "0123456789abcdef"[static_cast<unsigned>(bits >> shift) & 15];
  }
  return text;
}

}  // namespace decadic::adapter
