#pragma once

// Operators work under the thread's context. Comparisons are numeric.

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

// The operators, for what one word declines. They heed `Context::guards_digits`.
void add_guarded(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void subtract_guarded(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void multiply_guarded(Decimal& result, const Decimal& a, const Decimal& b, Context& context);

template <bool Subtract>
[[gnu::always_inline]] inline void add_in_thread(Decimal& result, const Decimal& a,
                                                 const Decimal& b, Context& context) {
  if (add_short(result, fields_of(a), fields_of(b), Subtract, context)) return;
  (Subtract ? subtract_guarded : add_guarded)(result, a, b, context);
}

[[gnu::always_inline]] inline void multiply_in_thread(Decimal& result, const Decimal& a,
                                                      const Decimal& b, Context& context) {
  if (multiply_short(result, fields_of(a), fields_of(b), context)) return;
  multiply_guarded(result, a, b, context);
}

/// Raises `invalid_operation` in the thread's context, and gives `unordered` unless that traps.
[[gnu::cold]] std::partial_ordering refuse_order(const Decimal& a, const Decimal& b);

}  // namespace detail

/// Rounds x to the thread's context.
inline Decimal operator+(const Decimal& x) { return plus(x, current_context()); }
/// Exact at any length. A zero gets no minus sign.
constexpr Decimal operator-(const Decimal& x) {
  if (is_nan(x)) return minus(x, current_context());
  Decimal result;
  assign_shared(result, fields_of(x).with_sign(!is_signed(x) && !is_zero(x)));
  return result;
}
inline Decimal operator+(const Decimal& a, const Decimal& b) {
  Decimal result;
  detail::add_in_thread<false>(result, a, b, current_context());
  return result;
}
inline Decimal operator-(const Decimal& a, const Decimal& b) {
  Decimal result;
  detail::add_in_thread<true>(result, a, b, current_context());
  return result;
}
inline Decimal operator*(const Decimal& a, const Decimal& b) {
  Decimal result;
  detail::multiply_in_thread(result, a, b, current_context());
  return result;
}
inline Decimal operator/(const Decimal& a, const Decimal& b) {
  return divide(a, b, current_context());
}
inline Decimal operator%(const Decimal& a, const Decimal& b) {
  return remainder(a, b, current_context());
}

inline Decimal& operator+=(Decimal& a, const Decimal& b) {
  detail::add_in_thread<false>(a, a, b, current_context());
  return a;
}
inline Decimal& operator-=(Decimal& a, const Decimal& b) {
  detail::add_in_thread<true>(a, a, b, current_context());
  return a;
}
inline Decimal& operator*=(Decimal& a, const Decimal& b) {
  detail::multiply_in_thread(a, a, b, current_context());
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

/// The order by value, raising nothing: a NaN is unordered with everything, and 2.0 and 2.00 are
/// equivalent. `std::partial_order` finds it.
constexpr std::partial_ordering partial_order(const Decimal& a, const Decimal& b) noexcept {
  if (detail::are_words(fields_of(a), fields_of(b))) {
    return detail::compare_words(fields_of(a), fields_of(b)) <=> 0;
  }
  if (is_nan(a) || is_nan(b)) return std::partial_ordering::unordered;
  if (std::is_constant_evaluated()) return detail::compare_constants(fields_of(a), fields_of(b));
  return detail::compare_values(a, b) <=> 0;
}

/// A NaN raises `invalid_operation`, since sorting and searching go wrong on one.
constexpr std::partial_ordering operator<=>(const Decimal& a, const Decimal& b) {
  if (!detail::are_words(fields_of(a), fields_of(b)) && (is_nan(a) || is_nan(b))) {
    return detail::refuse_order(a, b);
  }
  return partial_order(a, b);
}
// Shorter than what the compiler makes of `<=>`, and what sorting calls.
constexpr bool operator<(const Decimal& a, const Decimal& b) {
  if (detail::are_words(fields_of(a), fields_of(b))) {
    return detail::compare_words(fields_of(a), fields_of(b)) < 0;
  }
  if (std::is_constant_evaluated()) return std::is_lt(a <=> b);
  if (is_nan(a) || is_nan(b)) return std::is_lt(detail::refuse_order(a, b));
  return detail::compare_values(a, b) < 0;
}
/// Raises nothing; a NaN equals nothing.
constexpr bool operator==(const Decimal& a, const Decimal& b) noexcept {
  return std::is_eq(partial_order(a, b));
}

}  // namespace decadic
