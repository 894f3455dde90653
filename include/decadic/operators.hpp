#pragma once

// Arithmetic operators work under the thread's context. Comparisons are numeric and quiet.

#include <compare>

#include "decadic/by_value.hpp"

namespace decadic {

namespace detail {

/// The order of two constants, which are never long. Needs neither to be a NaN.
constexpr std::strong_ordering compare_constants(const Fields& a, const Fields& b) {
  const auto aligned = [](const Fields& x, I64 exponent) {
    constexpr U128 past_any = power_of_ten<U128>(inline_digits);
    U128 size = x.kind() == Kind::infinity ? past_any + 1 : x.inline_coefficient();
    for (I64 at = x.exponent; at > exponent && size != 0 && size < past_any; --at) {
      size = size < past_any / 10 ? size * 10 : past_any;
    }
    return static_cast<I128>(negate_if(x.negative(), size));
  };
  return aligned(a, b.exponent) <=> aligned(b, a.exponent);
}

}  // namespace detail

inline Decimal operator+(const Decimal& x) { return plus(x, current_context()); }
/// A constant expression such as `-1.5_d` is negated exactly, as no thread's context exists yet.
constexpr Decimal operator-(const Decimal& x) {
  if (std::is_constant_evaluated() && is_finite(x)) {
    return Decimal{fields_of(x).with_sign(!is_signed(x) && !is_zero(x))};
  }
  return minus(x, current_context());
}
inline Decimal operator+(const Decimal& a, const Decimal& b) {
  return add(a, b, current_context());
}
inline Decimal operator-(const Decimal& a, const Decimal& b) {
  return subtract(a, b, current_context());
}
inline Decimal operator*(const Decimal& a, const Decimal& b) {
  return multiply(a, b, current_context());
}
inline Decimal operator/(const Decimal& a, const Decimal& b) {
  return divide(a, b, current_context());
}
inline Decimal operator%(const Decimal& a, const Decimal& b) {
  return remainder(a, b, current_context());
}

inline Decimal& operator+=(Decimal& a, const Decimal& b) {
  add(a, a, b, current_context());
  return a;
}
inline Decimal& operator-=(Decimal& a, const Decimal& b) {
  subtract(a, a, b, current_context());
  return a;
}
inline Decimal& operator*=(Decimal& a, const Decimal& b) {
  multiply(a, a, b, current_context());
  return a;
}
inline Decimal& operator/=(Decimal& a, const Decimal& b) {
  divide(a, a, b, current_context());
  return a;
}
inline Decimal& operator%=(Decimal& a, const Decimal& b) {
  remainder(a, a, b, current_context());
  return a;
}

/// A NaN is unordered with everything; 2.0 and 2.00 are equivalent.
constexpr std::partial_ordering operator<=>(const Decimal& a, const Decimal& b) noexcept {
  if (detail::are_words(fields_of(a), fields_of(b))) {
    return detail::compare_words(fields_of(a), fields_of(b)) <=> 0;
  }
  if (is_nan(a) || is_nan(b)) return std::partial_ordering::unordered;
  if (std::is_constant_evaluated()) return detail::compare_constants(fields_of(a), fields_of(b));
  return detail::compare_values(a, b) <=> 0;
}
// Shorter than what the compiler makes of `<=>`, and what sorting calls.
constexpr bool operator<(const Decimal& a, const Decimal& b) noexcept {
  if (detail::are_words(fields_of(a), fields_of(b))) {
    return detail::compare_words(fields_of(a), fields_of(b)) < 0;
  }
  if (std::is_constant_evaluated()) return std::is_lt(a <=> b);
  return !is_nan(a) && !is_nan(b) && detail::compare_values(a, b) < 0;
}
constexpr bool operator==(const Decimal& a, const Decimal& b) noexcept {
  return std::is_eq(a <=> b);
}

}  // namespace decadic
