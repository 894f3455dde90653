// divide-integer, remainder and remainder-near, which share one integer division.

#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/natural/divide.hpp"

namespace decadic {
namespace detail {
namespace {

/// An integer division with both operands brought to the lower exponent.
template <class Number>
struct Aligned {
  Division<Number> division;
  Number divisor;  ///< Only if asked for.
};

/// Declines unless the divisor and the quotient fit the tier, and the quotient the precision with
/// room to be rounded up. Needs b != 0.
template <Narrow Word>
[[gnu::always_inline]] inline std::optional<Aligned<Word>> aligned_division(
    Word a, Word b, I64 gap, bool /*with_divisor*/, const Context& context) {
  if (!tier_reaches<Word>(std::abs(gap))) return std::nullopt;
  Wide<Word> dividend = a;
  if (gap > 0) {
    dividend = scaled(a, gap);
  } else if (gap < 0) {
    const Wide<Word> divisor = scaled(b, -gap);
    b = low_half(divisor);
    if (high_half(divisor) != 0 || b >= power_of_ten<Word>(word_digits<Word>)) return std::nullopt;
  }
  if (high_half(dividend) >= b) return std::nullopt;
  const Division<Word> division = divided(dividend, b);
  if (division.quotient >= context.inline_bounds().limit - 1) return std::nullopt;
  return Aligned<Word>{division, b};
}

/// Gives nothing if the quotient is sure to be too long. Needs b != 0.
[[gnu::always_inline]] inline std::optional<Aligned<Natural>> aligned_division(
    const Borrowed& a, const Borrowed& b, I64 gap, bool with_divisor, const Context& context) {
  // The quotient has this many digits, or one more.
  const I64 length = a.digits + gap - b.digits;
  if (is_zero(a) || length < -1) {
    // Any divisor over twice the remainder rounds it as the true one does, whose zeros may be many.
    Natural remainder = scaled(a, std::max<I64>(gap, 0));
    Natural divisor = with_divisor ? scaled(remainder, 1) : Natural{};
    return Aligned<Natural>{{Natural{}, std::move(remainder)}, std::move(divisor)};
  }
  if (length > context.precision()) return std::nullopt;
  Natural divisor = with_divisor ? scaled(b, std::max<I64>(-gap, 0)) : Natural{};
  if (gap >= 0) {
    return Aligned<Natural>{gap == 0 ? divided(a, b) : divided(scaled(a, gap), b),
                            std::move(divisor)};
  }
  // The digits of a below the divisor's last pass straight into the remainder.
  auto [quotient, remainder] = divided(without_low_digits(a, -gap), b);
  return Aligned<Natural>{{std::move(quotient), sum(scaled(remainder, -gap), low_digits(a, -gap))},
                          std::move(divisor)};
}

/// Turns the remainder r into divisor - r, if `condition`.
template <Narrow Word>
void complement_if(bool condition, Word& remainder, Word divisor) {
  remainder = choose(condition, divisor - remainder, remainder);
}
void complement_if(bool condition, Natural& remainder, Limbs divisor) {
  if (condition) remainder = difference(divisor, remainder);
}

template <Operation Name>
struct DivideToInteger {
  static constexpr Operation name = Name;
  static constexpr bool wants_quotient = Name == Operation::divide_integer;

  static void special(Decimal& result, Context& context, const Decimal& a, const Decimal& b) {
    const bool negative = is_signed(a) != is_signed(b);
    if (is_infinite(a) && (is_infinite(b) || !wants_quotient)) return invalid(result, context);
    if (!wants_quotient) return finalize_operand(result, fields_of(a), context);
    result = is_infinite(a) ? Decimal::infinity(negative) : Decimal{Fields::finite(negative, 0, 0)};
  }

  static void by_zero(Decimal& result, Context& context, bool zero_dividend, bool negative) {
    if (zero_dividend) return invalid(result, context, Condition::division_undefined);
    wants_quotient ? divided_by_zero(result, negative, context) : invalid(result, context);
  }

  template <class Coefficient>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context,
                                            const Term<Coefficient>& a,
                                            const Term<Coefficient>& b) {
    const bool negative = a.negative != b.negative;
    if (is_zero(b.coefficient)) [[unlikely]] {
      by_zero(result, context, is_zero(a.coefficient), negative);
      return true;
    }
    constexpr bool nearest = Name == Operation::remainder_near;
    auto aligned =
        aligned_division(a.coefficient, b.coefficient, a.exponent - b.exponent, nearest, context);
    if (!aligned) [[unlikely]] {
      if constexpr (Narrow<Coefficient>) return false;
      invalid(result, context, Condition::division_impossible);
      return true;
    }
    auto& [quotient, remainder] = aligned->division;
    bool overshot = false;
    if constexpr (nearest) {
      overshot = rounds_away(Rounding::half_even, false, quotient,
                             fraction_of(remainder, aligned->divisor));
      increment_if(overshot, quotient);
      complement_if(overshot, remainder, aligned->divisor);
    }
    if (!Narrow<Coefficient> && digit_count(quotient) > context.precision()) {
      invalid(result, context, Condition::division_impossible);
    } else if (wants_quotient) {
      finalize(result, Term{std::move(quotient), 0, negative}, context);
    } else {
      const I64 exponent = std::min(a.exponent, b.exponent);
      finalize(result, Term{std::move(remainder), exponent, a.negative != overshot}, context);
    }
    return true;
  }
};

}  // namespace
}  // namespace detail

using detail::DivideToInteger;
using detail::Operation;

void divide_integer(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::run<DivideToInteger<Operation::divide_integer>>(result, context, a, b);
}

void remainder(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::run<DivideToInteger<Operation::remainder>>(result, context, a, b);
}

void remainder_near(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::run<DivideToInteger<Operation::remainder_near>>(result, context, a, b);
}

}  // namespace decadic
