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

/// Reads a finite number that starts a text of 1 to 16 characters. Most amounts are all of theirs.
[[gnu::always_inline]] inline ShortNumeral<U64> scan_window(const char* first, const char* last) {
  assert(first < last && last - first <= window_size);
  const char* start = first;
  const bool negative = scan_sign(start);
  const I64 padding = window_size - (last - start);
  const Window window =
      blended(first_bytes(padding), Window{} + zero_characters, window_before(last, last - first));
  const unsigned others = not_digits(window);
  // The coefficient ends before byte `stop`; `point` has the bit of its point, if it has one.
  const auto up_to = [&](I64 stop, unsigned point) __attribute__((always_inline)) {
    if (padding + (point != 0) == stop) [[unlikely]]
      return ShortNumeral<U64>{{}, nullptr};
    const I64 through_point = (__builtin_ctz(point | 1U << 31) + 1) & 31;
    const Window digits = without_byte(window, through_point);
    if (stop == window_size) {
      return ShortNumeral<U64>{{value_of(digits), -(-through_point & (stop - 1)), negative}, last};
    }
    const I64 places = point == 0 ? 0 : stop - through_point;
    const auto [end, exponent] = scan_exponent(last - (window_size - stop), last);
    return ShortNumeral<U64>{{value_of(digits, stop), exponent - places, negative}, end};
  };
  const unsigned stops = (others ^ places_of('.', window)) | (others & (others - 1));
  if (stops == 0) [[likely]]
    return up_to(window_size, others);
  return up_to(__builtin_ctz(stops) & (window_size - 1), others & ~stops & (stops - 1));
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
