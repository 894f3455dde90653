#pragma once

#include <cstddef>
#include <string_view>

#include "decadic/decimal.hpp"

namespace decadic {

namespace detail {

/// What a C++ numeric literal says, as far as an inline value can hold it.
struct Literal {
  U128 coefficient = 0;
  I64 exponent = 0;
  bool is_decimal = true;  ///< Not hexadecimal or binary.
  bool is_inline = true;

  consteval explicit Literal(std::string_view text) {
    const std::size_t mark = text.find_first_of("eE");
    const std::string_view digits = text.substr(0, mark);
    is_decimal = text.find_first_of("xXbB") == text.npos;
    coefficient = value_of(digits, inline_digits);
    if (mark != text.npos) {
      exponent =
          negate_if(text[mark + 1] == '-', static_cast<I64>(value_of(text.substr(mark), 17)));
    }
    if (const std::size_t point = digits.find('.'); point != text.npos) {
      for (const char c : digits.substr(point + 1)) exponent -= c != '\'';
    }
  }

 private:
  consteval U128 value_of(std::string_view text, int most_digits) {
    U128 value = 0;
    for (const char c : text) {
      if (c < '0' || c > '9') continue;
      is_inline = is_inline && value < power_of_ten<U128>(most_digits - 1);
      value = value * 10 + static_cast<unsigned>(c - '0');
    }
    return value;
  }
};

/// Converts a literal that may have digit separators.
Decimal long_literal(std::string_view text);

}  // namespace detail

inline namespace literals {

/// Exact: `19.90_d`, `1'000_d`, `2.5e-7_d`. A constant expression up to 38 digits.
template <char... Characters>
constexpr Decimal operator""_d() {
  constexpr char text[] = {Characters..., '\0'};
  constexpr detail::Literal literal{text};
  static_assert(literal.is_decimal, "a decimal literal cannot be hexadecimal or binary");
  if (!literal.is_inline) return detail::long_literal(text);
  return Decimal{detail::Fields::finite(false, literal.coefficient, literal.exponent)};
}

/// `"-19.90"_d` is `Decimal{"-19.90"}`.
inline Decimal operator""_d(const char* text, std::size_t size) {
  return Decimal{std::string_view{text, size}};
}

}  // namespace literals

}  // namespace decadic
