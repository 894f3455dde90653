// divide-integer, remainder and remainder-near, which share one integer division.

#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/natural/divide.hpp"

namespace decadic {
namespace detail {
namespace {

/// x * 10^shift in x's own tier, which must hold it.
template <Narrow Word>
Word padded(Word x, I64 shift) {
  return x * power_of_ten<Word>(shift);
}
Natural padded(Limbs x, I64 shift) { return scaled(x, shift); }

template <Narrow Word>
Word difference(Word a, Word b) {
  return a - b;
}
using detail::difference;

/// (a * 10^a_shift) / (b * 10^b_shift), where one of the shifts is zero.
template <Narrow Word>
[[gnu::always_inline]] inline Division<Word> aligned_division(Word a, I64 a_shift, Word b,
                                                              I64 b_shift) {
  return divided(scaled(a, a_shift), padded(b, b_shift));
}

Division<Natural> aligned_division(Limbs a, I64 a_shift, Limbs b, I64 b_shift) {
  if (a_shift != 0) return divided(scaled(a, a_shift), b);
  if (b_shift == 0) return divided(a, b);
  // The digits of a below the divisor's last pass straight into the remainder.
  auto [quotient, remainder] = divided(without_low_digits(a, b_shift), b);
  return {std::move(quotient), sum(scaled(remainder, b_shift), low_digits(a, b_shift))};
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
    const I64 exponent = std::min(a.exponent, b.exponent);
    const I64 a_shift = a.exponent - exponent;
    const I64 b_shift = b.exponent - exponent;
    if (!tier_reaches<Coefficient>(a_shift)) return false;

    // The quotient has this many digits, or one more.
    const I64 length = adjusted(a) - adjusted(b);
    if (length < -1 || is_zero(a.coefficient)) {
      wants_quotient
          ? finalize(result, Term{U64{0}, 0, negative}, context)
          : finalize(result, Term{scaled(a.coefficient, a_shift), exponent, a.negative}, context);
      return true;
    }
    if (length > context.precision()) [[unlikely]] {
      invalid(result, context, Condition::division_impossible);
      return true;
    }
    if (!tier_reaches<Coefficient>(std::max(length + 1, adjusted(b) + 1 - exponent))) return false;

    auto [quotient, remainder] = aligned_division(a.coefficient, a_shift, b.coefficient, b_shift);
    bool overshot = false;
    if constexpr (Name == Operation::remainder_near) {
      const auto divisor = padded(b.coefficient, b_shift);
      overshot = rounds_away(Rounding::half_even, false, quotient, residue_of(remainder, divisor));
      increment_if(overshot, quotient);
      if (overshot) remainder = difference(divisor, remainder);
    }
    if (length + 2 > context.precision() && digit_count(quotient) > context.precision()) {
      invalid(result, context, Condition::division_impossible);
    } else if (wants_quotient) {
      finalize(result, Term{std::move(quotient), 0, negative}, context);
    } else {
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
