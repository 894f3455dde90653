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
  Number divisor;  ///< Only remainder-near needs it; zero limbs stand for the operand's own.
};

/// Declines unless the divisor and the quotient fit the tier, and the quotient the precision with
/// room to be rounded up. Needs b != 0.
template <Operation Name, Narrow Word>
[[gnu::always_inline]] inline bool divide_aligned(Aligned<Word>& out, Word a, Word b, I64 gap,
                                                  const Context& context) {
  if (!tier_reaches<Word>(std::abs(gap))) return false;
  Wide<Word> dividend = a;
  if (gap > 0) {
    dividend = scaled(a, gap);
  } else if (gap < 0) {
    const Wide<Word> divisor = scaled(b, -gap);
    b = low_half(divisor);
    if (high_half(divisor) != 0 || b >= power_of_ten<Word>(word_digits<Word>)) return false;
  }
  if (high_half(dividend) >= b) return false;
  out = {divided(dividend, b), b};
  return out.division.quotient < context.inline_bounds().limit - 1;
}

/// Divides by a factor of a power of the base, as halves, quarters and cents are: the remainder
/// needs one limb's division, and the quotient one pass with no chain.
template <bool WantsQuotient>
[[gnu::always_inline]] inline bool divide_by_factor(Decimal& result, const Term<Borrowed>& a,
                                                    const Term<Borrowed>& b, Context& context) {
  const Limbs x = a.coefficient;
  const I64 shift = b.exponent - a.exponent;
  const auto [limbs, digits] = in_limbs(shift);
  if (b.coefficient.limbs.size() != 1 || shift < 0 || limbs >= x.size() ||
      a.coefficient.digits - shift > context.precision()) {
    return false;
  }
  const U128 divisor = scaled(b.coefficient.limbs[0], static_cast<I64>(digits));
  const auto factors =
      divisor > 1 && divisor <= limb_base ? twos_and_fives(low_half(divisor)) : std::nullopt;
  if (!factors) return false;
  const BaseFactor& factor = factors->factor();
  if constexpr (WantsQuotient) {
    finalize(result, Term{divided(x.subspan(limbs), factor), 0, a.negative != b.negative}, context);
  } else {
    const Limb top = factor.divide(x[limbs]).remainder;
    const U128 two_limbs = limbs == 0 ? top : product(top, limb_base) + x[0];
    if (limbs <= 1 && store_exact(result, a.negative, two_limbs, a.exponent, context)) return true;
    Natural remainder(x.first(limbs + 1));
    remainder[limbs] = top;
    remainder.trim();
    finalize(result, Term{std::move(remainder), a.exponent, a.negative}, context);
  }
  return true;
}

/// a / (b * 10^-gap), without making the divisor longer.
Division<Natural> long_division(Limbs a, Limbs b, I64 gap) {
  if (gap >= 0) return gap == 0 ? divided(a, b) : divided(scaled(a, gap), b);
  // The digits of a below the divisor's last pass straight into the remainder.
  auto [quotient, remainder] = divided(without_low_digits(a, -gap), b);
  return {std::move(quotient), sum(scaled(remainder, -gap), low_digits(a, -gap))};
}

Natural long_quotient(Limbs a, Limbs b, I64 gap) {
  if (gap == 0) return quotient_floor(a, 0, b).value;
  return quotient_floor(gap > 0 ? scaled(a, gap) : without_low_digits(a, -gap), 0, b).value;
}

/// Declines if the quotient is too long. May leave out what the operation does not need.
template <Operation Name>
[[gnu::always_inline]] inline bool divide_aligned(Aligned<Natural>& out, const Borrowed& a,
                                                  const Borrowed& b, I64 gap,
                                                  const Context& context) {
  constexpr bool nearest = Name == Operation::remainder_near;
  // The quotient has this many digits, or one more.
  const I64 length = a.digits + gap - b.digits;
  if (is_zero(a) || length < -1) {
    // Any divisor over twice the remainder rounds it as the true one does, whose zeros may be many.
    out.division.remainder = scaled(a, std::max<I64>(gap, 0));
    if (nearest) out.divisor = scaled(out.division.remainder, 1);
    return true;
  }
  if (length > context.precision()) return false;
  if constexpr (Name == Operation::divide_integer) {
    out.division.quotient = long_quotient(a, b, gap);
  } else {
    out.division = long_division(a, b, gap);
  }
  if (nearest && gap < 0) out.divisor = scaled(b, -gap);
  return length < context.precision() || digit_count(out.division.quotient) <= context.precision();
}

template <Narrow Word>
Word divisor_of(const Aligned<Word>& aligned, Word /*operand*/) {
  return aligned.divisor;
}
Limbs divisor_of(const Aligned<Natural>& aligned, Limbs operand) {
  return is_zero(aligned.divisor) ? operand : aligned.divisor;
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
    if constexpr (!Narrow<Coefficient> && Name != Operation::remainder_near) {
      if (divide_by_factor<wants_quotient>(result, a, b, context)) return true;
    }
    Aligned<std::conditional_t<Narrow<Coefficient>, Coefficient, Natural>> aligned;
    bool possible = divide_aligned<Name>(aligned, a.coefficient, b.coefficient,
                                         a.exponent - b.exponent, context);
    if (Narrow<Coefficient> && !possible) return false;
    auto& [quotient, remainder] = aligned.division;
    bool overshot = false;
    if (Name == Operation::remainder_near && possible) {
      const auto divisor = divisor_of(aligned, b.coefficient);
      overshot = rounds_away(Rounding::half_even, false, quotient, fraction_of(remainder, divisor));
      complement_if(overshot, remainder, divisor);
      if constexpr (!Narrow<Coefficient>) {
        if (static_cast<I64>(quotient.size()) * limb_digits >= context.precision()) {
          increment_if(overshot, quotient);
          possible = digit_count(quotient) <= context.precision();
        }
      }
    }
    if (!possible) [[unlikely]] {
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
