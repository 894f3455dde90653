#pragma once

// Exact arithmetic in one word, inlined into the caller. Each function answers and returns true, or
// declines and changes nothing.

#include "decadic/context.hpp"
#include "decadic/decimal.hpp"

namespace decadic::detail {

/// Brings a coefficient to the lower of two exponents and gives it its sign, in one multiplication.
class Aligners {
 public:
  /// The widest gap. There the factor is only "past any other coefficient", for comparing.
  static constexpr I64 reach = 19;

  constexpr Aligners() {
    for (I64 gap = -reach; gap <= reach; ++gap) {
      const U64 size = gap == reach ? U64{1} << 62 : power_of_ten<U64>(gap < 0 ? 0 : gap);
      factors_[2 * (reach + gap)] = static_cast<I64>(size);
      factors_[2 * (reach + gap) + 1] = -static_cast<I64>(size);
    }
  }

  /// For a number whose exponent is `gap` above the other's, and whose sign bit is `sign`.
  constexpr I64 operator()(I64 gap, U64 sign) const {
    return factors_[2 * (reach + gap) + static_cast<I64>(sign)];
  }

 private:
  I64 factors_[2 * (2 * reach + 1)]{};
};

inline constexpr Aligners aligner;

inline bool are_short(const Fields& a, const Fields& b, const Context& context) {
  return (a.high | b.high) == 0 && (a.low | b.low) < context.bounds().short_limit;
}

template <class Word>
[[gnu::always_inline]] inline bool store_exact(Decimal& result, bool negative, Word coefficient,
                                               I64 exponent, const Context& context) {
  if (!context.bounds().is_plain(coefficient, exponent)) [[unlikely]]
    return false;
  assign(result, Fields::finite(negative, coefficient, exponent));
  return true;
}

[[gnu::always_inline]] inline bool add_short(Decimal& result, const Fields& a, const Fields& b,
                                             bool subtract, const Context& context) {
  if (!are_short(a, b, context)) return false;
  const I64 gap = a.exponent - b.exponent;
  I64 x = 0;
  I64 y = 0;
  if (gap <= -Aligners::reach || gap >= Aligners::reach ||
      __builtin_mul_overflow(static_cast<I64>(a.low), aligner(gap, a.tag), &x) ||
      __builtin_mul_overflow(static_cast<I64>(b.low), aligner(-gap, b.tag ^ subtract), &y) ||
      __builtin_add_overflow(x, y, &x) || x == 0) [[unlikely]] {
    return false;  // The sign of a zero sum is the general rule's to give.
  }
  const I64 exponent = a.exponent < b.exponent ? a.exponent : b.exponent;
  return store_exact(result, x < 0, negate_if(x < 0, static_cast<U64>(x)), exponent, context);
}

[[gnu::always_inline]] inline bool multiply_short(Decimal& result, const Fields& a, const Fields& b,
                                                  const Context& context) {
  return are_short(a, b, context) &&
         store_exact(result, a.inline_negative() != b.inline_negative(), U128{a.low} * b.low,
                     a.exponent + b.exponent, context);
}

/// Whether both are finite with coefficients below 2^62.
constexpr bool are_words(const Fields& a, const Fields& b) {
  return __builtin_expect((a.high | b.high) == 0, 1) && (a.low | b.low) >> 62 == 0;
}

/// A number with the sign of a - b. Needs `are_words(a, b)`.
[[gnu::always_inline]] constexpr I128 compare_words(const Fields& a, const Fields& b) {
  I64 gap = a.exponent - b.exponent;
  if (gap < -Aligners::reach || gap > Aligners::reach) [[unlikely]] {
    gap = gap < 0 ? -Aligners::reach : Aligners::reach;
  }
  return I128{static_cast<I64>(a.low)} * aligner(gap, a.tag) -
         I128{static_cast<I64>(b.low)} * aligner(-gap, b.tag);
}

[[gnu::always_inline]] inline bool compare_short(Decimal& result, const Fields& a, const Fields& b,
                                                 const Context& context) {
  if (!are_words(a, b) || context.bounds().general_only != 0) return false;
  const I128 order = compare_words(a, b);
  assign(result, Fields::finite(order < 0, order != 0, 0));
  return true;
}

/// An integer is its own nearest integer, whatever the precision.
[[gnu::always_inline]] inline bool copy_integer(Decimal& result, const Fields& x,
                                                const Context& context) {
  if (x.exponent < 0 || x.kind() != Kind::finite || context.bounds().general_only != 0)
    return false;
  assign_shared(result, x);
  return true;
}

// The whole operations, for what the functions above decline.
void add_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void subtract_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void multiply_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void compare_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context);
void to_integral_any(Decimal& result, const Decimal& x, Context& context);
void to_integral_exact_any(Decimal& result, const Decimal& x, Context& context);
/// A number with the sign of a - b. Needs neither to be a NaN.
I64 compare_values(const Decimal& a, const Decimal& b) noexcept;

}  // namespace decadic::detail
