// divide-integer, remainder, remainder-near and divmod, which share one integer division.

#include "decadic/by_value.hpp"
#include "decadic/places.hpp"
#include "engine/arithmetic/integer_quotient.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/natural/limb_quotient.hpp"

namespace decadic {
namespace detail {
namespace {

/// Whether the quotient, one more if `overshot`, fits the precision. Only in the general tier is
/// a no final.
template <BinaryWord Word>
bool is_possible(Word quotient, bool overshot, const Context& context) {
  return context.bounds().holds(quotient + overshot);
}
bool is_possible(const Natural& quotient, bool overshot, const Context& context) {
  return (overshot ? digit_count(sum(quotient, std::array{Limb{1}})) : digit_count(quotient)) <=
         context.precision();
}

/// Turns the remainder r into divisor - r, if `condition`.
template <BinaryWord Word>
void complement_if(bool condition, Word& remainder, Word divisor) {
  remainder = choose(condition, divisor - remainder, remainder);
}
void complement_if(bool condition, Natural& remainder, Limbs divisor) {
  if (condition) remainder = difference(divisor, remainder);
}

/// Finalizes a part of a division, which a tier in limbs may have in words.
template <class Tier, class Coefficient>
bool finalize_part(Decimal& result, Term<Coefficient>&& x, Context& context) {
  if constexpr (!BinaryWord<Tier> && BinaryWord<Coefficient>) {
    const Term<U256> wide{x.coefficient, x.exponent, x.negative};
    return commit(result, Rounded{x}, context) ||
           (is_general<Tier> && (settle(result, wide, context), true));
  } else {
    return finalize<Tier>(result, std::move(x), context);
  }
}

template <Operation Name>
struct DivideToInteger : Tiered {
  static constexpr Operation name = Name;
  static constexpr bool nearest = Name == Operation::remainder_near;
  static constexpr bool gives_quotient = Name == Operation::divide_integer;
  static constexpr bool tries_long = Name != Operation::divmod;

  /// Where `divmod`, whose result is the remainder, puts the quotient.
  Decimal* quotient = nullptr;

  static void special(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    const bool negative = is_signed(a) != is_signed(b);
    if (is_infinite(a) && (is_infinite(b) || !gives_quotient)) return invalid(result, context);
    if (!gives_quotient) return settle(result, fields_of(a), context);
    result = is_infinite(a) ? Decimal::infinity(negative) : Decimal{Fields::finite(negative, 0, 0)};
  }

  template <class Tier>
  bool finite(Decimal& result, const Decimal& a, const Decimal& b, Context& context) const {
    const auto refuse = [&](Condition cause) {
      if (is_general<Tier>) invalid(result, context, cause);
      return is_general<Tier>;
    };
    LimbBuffer buffers[2];
    Term x = term_in<Tier>(a, buffers[0]);
    Term y = term_in<Second<Tier>>(b, buffers[1]);
    const bool negative = x.negative != y.negative;
    if (is_zero(y.coefficient)) [[unlikely]] {
      if (is_general<Tier> && (gives_quotient || is_zero(a)))
        return divided_by_zero(result, a, negative, context), true;
      return refuse(Condition::invalid_operation);
    }
    const I64 gap = x.exponent - y.exponent;
    // In limbs, the quotient has this many digits, or one more.
    const I64 length = BinaryWord<Tier> || is_zero(x.coefficient) ? 0 : adjusted(x) - adjusted(y);
    if (!BinaryWord<Tier> && length > context.precision())
      return refuse(Condition::division_impossible);
    const bool may_be_long = BinaryWord<Tier> || length + nearest >= context.precision();
    if constexpr (is_general<Tier>) {
      const std::size_t size = y.coefficient.limbs.size();
      if (Name != Operation::divmod && !may_be_long && gap >= 0 && length < limb_digits &&
          size >= 3 && (gives_quotient || size <= LimbQuotient::longest_remainder)) {
        const LimbQuotient part(x.coefficient, Shift(gap), y.coefficient);
        const bool overshot = nearest && part.is_past_half();
        if (part.knows_floor() && (!nearest || part.knows_half())) [[likely]] {
          return gives_quotient
                     ? finalize_part<Tier>(result, Term{part.floor(), 0, negative}, context)
                     : finalize<Tier>(
                           result,
                           Term{part.remainder(overshot), y.exponent, x.negative != overshot},
                           context);
        }
      }
    }
    const Wanted wanted{.quotient = Name != Operation::remainder || may_be_long,
                        .remainder = !gives_quotient,
                        .divisor = nearest};
    return divide_to_integer(x.coefficient, y.coefficient, gap, wanted, [&](auto&& parts) {
      bool overshot = false;
      if constexpr (nearest) {
        overshot = rounds_away(Rounding::half_even, false, parts.quotient,
                               fraction_of(parts.remainder, parts.divisor));
        complement_if(overshot, parts.remainder, parts.divisor);
      }
      if (may_be_long && !is_possible(parts.quotient, overshot, context)) [[unlikely]]
        return refuse(Condition::division_impossible);
      if constexpr (gives_quotient || Name == Operation::divmod) {
        const bool done = finalize<Tier>(gives_quotient ? result : *quotient,
                                         Term{std::move(parts.quotient), 0, negative}, context);
        if (gives_quotient || !done) return done;
      }
      const I64 exponent = std::min(x.exponent, y.exponent);
      return finalize_part<Tier>(
          result, Term{std::move(parts.remainder), exponent, x.negative != overshot}, context);
    });
  }
};

}  // namespace
}  // namespace detail

using detail::DivideToInteger;
using detail::Operation;

void divide_integer(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::run(DivideToInteger<Operation::divide_integer>{}, result, context, a, b);
}

void remainder(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::run(DivideToInteger<Operation::remainder>{}, result, context, a, b);
}

void remainder_near(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::run(DivideToInteger<Operation::remainder_near>{}, result, context, a, b);
}

DivMod divmod(const Decimal& a, const Decimal& b, Context& context) {
  if (!is_finite(a) || !is_finite(b) || is_zero(b) || !context.settings().extended) {
    return {divide_integer(a, b, context), remainder(a, b, context)};
  }
  // An impossible division leaves the quotient as it starts.
  DivMod parts{.quotient = Decimal::nan(), .remainder = {}};
  detail::run(DivideToInteger<Operation::divmod>{{}, &parts.quotient}, parts.remainder, context, a,
              b);
  return parts;
}

}  // namespace decadic
