#pragma once

// Conversions between numbers and text. They keep the exponent and ignore the locale.

#include <charconv>
#include <string>
#include <string_view>

#include "decadic/context.hpp"
#include "decadic/decimal.hpp"

namespace decadic {

/// The specification's to-number: rounds to the context; bad syntax raises `conversion_syntax`.
void parse(Decimal& result, std::string_view text, Context& context);
[[nodiscard]] inline Decimal parse(std::string_view text, Context& context = current_context()) {
  Decimal result;
  parse(result, text, context);
  return result;
}

// These throw Trap on a null pointer.

inline void parse(Decimal& result, const char* text, Context& context) {
  parse(result, detail::non_null(text), context);
}
[[nodiscard]] inline Decimal parse(const char* text, Context& context = current_context()) {
  return parse(detail::non_null(text), context);
}

/// Converts the longest numeric string at `first`, exactly. Leaves `value` unchanged on an error:
/// `invalid_argument` if there is none, `result_out_of_range` if it is past the limits.
std::from_chars_result from_chars(const char* first, const char* last, Decimal& value);

/// The specification's to-scientific-string.
std::string to_string(const Decimal& x);
/// The specification's to-engineering-string.
std::string to_engineering_string(const Decimal& x);

/// The most characters that `to_chars` writes beyond a value's `digits()`.
inline constexpr int max_text_overhead = 23;

/// The length of `to_string(x)`, without writing it.
std::size_t text_size(const Decimal& x) noexcept;

/// Writes `to_string(x)`, or gives `value_too_large` if that does not fit.
std::to_chars_result to_chars(char* first, char* last, const Decimal& x) noexcept;
/// Writes every digit of x in one notation: `fixed` never has an exponent, so 1.2E+3 gives "1200";
/// `scientific` always has; `general` is as above. Gives `invalid_argument` for `hex`.
std::to_chars_result to_chars(char* first, char* last, const Decimal& x,
                              std::chars_format notation) noexcept;

}  // namespace decadic
