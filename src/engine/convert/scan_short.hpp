#pragma once

// Numeric strings whose coefficients fit inline.

#include <cassert>

#include "engine/convert/scan.hpp"
#include "engine/core/term.hpp"
#include "engine/word/window.hpp"

namespace decadic::detail {

template <BinaryWord Word>
struct ShortNumeral {
  Term<Word> value;
  const char* end;  ///< Null if the reader declines.
};

/// Reads a text of 1 to 16 characters that is all a number with no exponent, as most amounts are.
[[gnu::always_inline]] inline ShortNumeral<U64> scan_amount(const char* first, const char* last) {
  assert(first < last && last - first <= window_size);
  const char* start = first;
  const bool negative = scan_sign(start);
  const I64 padding = window_size - (last - start);
  const Window window =
      blended(first_bytes(padding), Window{} + zero_characters, window_before(last, last - first));
  const unsigned point = not_digits(window);
  if (point != places_of('.', window) || (point & (point - 1)) != 0 ||
      padding + (point != 0) == window_size) [[unlikely]] {
    return {{}, nullptr};
  }
  const I64 through_point = (__builtin_ctz(point | 1U << 31) + 1) & 31;
  const I64 places = -through_point & (window_size - 1);
  return {{value_of(without_byte(window, through_point)), -places, negative}, last};
}

/// Reads a finite number of up to 38 digits, leading zeros too, that starts a non-empty text.
[[gnu::always_inline]] inline ShortNumeral<U128> scan_short(const char* first, const char* last) {
  assert(first < last);
  const bool negative = scan_sign(first);
  const I64 size = std::min(last - first, 3 * window_size);
  const Window head = window_at(first, size);
  U64 others = not_digits(head) | U64{1} << size;
  const auto look_at = [&](I64 at) {
    others |= U64{not_digits(load_bytes<Window>(first + at))} << at;
  };
  if (size > window_size) look_at(size - window_size);
  if (size > 2 * window_size) look_at(window_size);
  const I64 integer = __builtin_ctzll(others);
  const bool has_point = integer != size && first[integer] == '.';
  const I64 length = __builtin_ctzll(others & (others - has_point));
  const I64 digits = length - has_point;
  if (digits == 0 || digits > inline_digits) [[unlikely]]
    return {{}, nullptr};

  // Whole windows of digits end the number, and the head has the rest.
  const I64 through_point = has_point * (integer + 1);
  const I64 rest = ((length - 1) & (window_size - 1)) + 1;
  const bool is_point_past = through_point > rest;
  U128 value =
      value_of(without_byte(head, is_point_past ? 0 : through_point), rest - is_point_past);
  const auto append = [&](I64 at) {
    const Window window =
        blended(first_bytes(through_point - at), load_bytes<Window>(first + at - 1),
                load_bytes<Window>(first + at));
    value = plus_word(value * power_of_ten<U64>(window_size), value_of(window));
  };
  if (length > window_size) append(rest);
  if (length > 2 * window_size) append(rest + window_size);
  const char* const next = first + length;
  const auto [end, exponent] = next == last ? ExponentPart{last, 0} : scan_exponent(next, last);
  return {{value, exponent - (digits - integer), negative}, end};
}

}  // namespace decadic::detail
