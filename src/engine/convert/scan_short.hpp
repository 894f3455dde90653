#pragma once

// A numeric string whose coefficient fits inline, read eight characters at a time.

#include <cassert>

#include "engine/convert/scan.hpp"
#include "engine/core/term.hpp"
#include "engine/word/text.hpp"

namespace decadic::detail {

/// The eight characters from `next`, with zero bytes from `last` on. Reads only from `first` to
/// `last`, which differ.
[[gnu::always_inline]] inline U64 window_at(const char* next, const char* first, const char* last) {
  if (last - next >= 8) return load_bytes<U64>(next);
  const I64 size = std::min<I64>(last - first, 8);
  const char* const start = last - size;
  U64 tail = 0;
  if (size >= 4) {
    tail = load_bytes<std::uint32_t>(start) | U64{load_bytes<std::uint32_t>(last - 4)}
                                                  << 8 * (size - 4);
  } else {
    const auto byte = [start](I64 at) {
      return U64{load_bytes<std::uint8_t>(start + at)} << 8 * at;
    };
    tail = byte(0) | byte(size >> 1) | byte(size - 1);
  }
  return tail >> 4 * (next - start) >> 4 * (next - start);
}

template <BinaryWord Word>
struct ShortNumeral {
  Term<Word> value;
  const char* end;  ///< Null if the text is anything but a finite number that `Word` surely holds.
};

/// Needs first < last, and for `OneWindow` at most eight characters after the sign.
template <BinaryWord Word, bool OneWindow>
[[gnu::always_inline]] inline ShortNumeral<Word> scan_short(const char* first, const char* last) {
  assert(first < last);
  const char* next = first;
  const bool negative = scan_sign(next);
  assert(!OneWindow || last - next <= 8);
  Word value = 0;
  I64 digits = 0;
  I64 before_point = -1;
  for (;;) {
    const U64 characters = window_at(next, first, last);
    U64 others = not_digits(characters);
    U64 window = characters ^ zero_characters;
    I64 points = 0;
    if (others != 0 && before_point < 0) {
      const int at = __builtin_ctzll(others) - 7;
      if ((window >> at & 0xff) == ('.' ^ '0')) {
        // The digits before the point move up over it, and a leading zero takes their place.
        const U64 through_point = others ^ (others - 1);
        window ^= (window ^ window << 8) & through_point;
        others &= ~through_point;
        before_point = digits + at / 8;
        points = 1;
      }
    }
    const I64 count = others == 0 ? 8 : __builtin_ctzll(others) >> 3;
    const U64 part = value_of_digits(window << (32 - 4 * count) << (32 - 4 * count));
    value = value * power_of_ten<U64>(count - points) + part;
    digits += count - points;
    next += count;
    if (OneWindow || others != 0 || next == last || digits > inline_digits) break;
  }
  constexpr I64 most_digits = std::same_as<Word, U64> ? 19 : inline_digits;
  if (digits == 0 || digits > most_digits) [[unlikely]]
    return {{}, nullptr};
  const I64 fraction = before_point < 0 ? 0 : digits - before_point;
  const auto [end, exponent] = next == last ? ExponentPart{last, 0} : scan_exponent(next, last);
  return {{value, exponent - fraction, negative}, end};
}

}  // namespace decadic::detail
