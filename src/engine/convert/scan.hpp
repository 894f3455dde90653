#pragma once

// The syntax of a numeric string.

#include <string_view>

#include "decadic/detail/fields.hpp"
#include "engine/kernel/text.hpp"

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

/// An infinity or a NaN, after its sign.
Numeral scan_special(const char* first, const char* last, bool negative);

struct ExponentPart {
  const char* end;
  I64 value;  ///< Cut to 2^62 in size.
};

/// Passes a sign, if there is one. Needs a character to be left.
[[gnu::always_inline]] inline bool scan_sign(const char*& next) {
  const bool minus = *next == '-';
  next += minus | (*next == '+');
  return minus;
}

/// The exponent part at `first`; with none, `first` and zero.
inline ExponentPart scan_exponent(const char* first, const char* last) {
  constexpr U64 past_every_limit = U64{1} << 62;
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  if (last - first < 2 || (*first | 0x20) != 'e') return {first, 0};
  const char* next = first + 1;
  const bool minus = scan_sign(next);
  if (next == last || !is_digit(*next)) return {first, 0};
  U64 size = 0;
  for (; next != last && is_digit(*next); ++next) {
    size = size < past_every_limit / 10 ? size * 10 + (*next - '0') : past_every_limit;
  }
  return {next, negate_if(minus, static_cast<I64>(size))};
}

inline Numeral scan(const char* first, const char* last) {
  if (first == last) return {};
  const auto digit_run = [last, readable = last - first](const char* start) {
    return std::string_view(start, kernel::skip_digits(start, last, readable));
  };
  const bool negative = scan_sign(first);
  const std::string_view integer = digit_run(first);
  const char* next = first + integer.size();
  std::string_view fraction;
  if (next != last && *next == '.') {
    fraction = digit_run(next + 1);
    next += 1 + fraction.size();
  }
  if (integer.empty() && fraction.empty()) return scan_special(first, last, negative);
  const auto [end, exponent] = next == last ? ExponentPart{last, 0} : scan_exponent(next, last);
  return {end, Kind::finite, negative, integer, fraction, exponent - std::ssize(fraction)};
}

}  // namespace decadic::detail
