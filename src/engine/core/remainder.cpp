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

/// Finalizes a part of a division, which the general tier may have in words.
template <class Tier, class Coefficient>
bool finalize_part(Decimal& result, Term<Coefficient>&& x, Context& context) {
  if constexpr (is_general<Tier> && BinaryWord<Coefficient>) {
    if (commit(result, Rounded{x}, context)) return true;
    return settle(result, Term<U256>{x.coefficient, x.exponent, x.negative}, context), true;
  } else {
    return finalize<Tier>(result, std::move(x), context);
  }
}

template <Operation Name>
struct DivideToInteger : Tiered {
  static constexpr Operation name = Name;
  static constexpr bool nearest = Name == Operation::remainder_near;
  static constexpr bool gives_quotient = Name == Operation::divide_integer;

  /// Where `divmod`, whose result is the remainder, puts the quotient.
  Decimal* quotient = nullptr;

  static void special(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    const bool negative = is_signed(a) != is_signed(b);
    if (is_infinite(a) && (is_infinite(b) || !gives_quotient)) return invalid(result, context);
    if (!gives_quotient) return settle(result, fields_of(a), context);
    result = is_infinite(a) ? Decimal::infinity(negative) : Decimal{Fields::finite(negative, 0, 0)};
  }

  /// Divides by a factor of the base above some whole limbs.
  static bool by_factor(Decimal& result, const Term<Borrowed>& x, Shift divisor, bool negative,
                        Context& context) {
    const Limbs limbs = x.coefficient;
    const auto [below, factor] = divisor;
    if (gives_quotient) {
      return finalize<Borrowed>(result, Term{divided(limbs.subspan(below), *factor), 0, negative},
                                context);
    }
    const Limb top = factor->divide(limbs[below]).remainder;
    if (below <= 1) {
      const U128 rest = below == 0 ? top : product(top, limb_base) + limbs[0];
      return finalize_part<Borrowed>(result, Term{rest, x.exponent, x.negative}, context);
    }
    Natural rest(limbs.first(below + 1));
    rest[below] = top;
    rest.trim();
    return finalize<Borrowed>(result, Term{std::move(rest), x.exponent, x.negative}, context);
  }

  template <class Tier>
  bool finite(Decimal& result, const Decimal& a, const Decimal& b, Context& context) const {
    const auto refuse = [&](Condition cause) {
      if (is_general<Tier>) invalid(result, context, cause);
      return is_general<Tier>;
    };
    LimbBuffer buffers[2];
    Term x = term_in<Tier>(a, buffers[0]);
    Term y = term_in<Tier>(b, buffers[1]);
    const bool negative = x.negative != y.negative;
    if (is_zero(y.coefficient)) [[unlikely]] {
      if (is_general<Tier> && (gives_quotient || is_zero(a)))
        return divided_by_zero(result, a, negative, context), true;
      return refuse(Condition::invalid_operation);
    }
    const I64 gap = x.exponent - y.exponent;
    bool may_be_long = true;
    if constexpr (is_general<Tier>) {
      if (const auto factor = as_base_factor(y.coefficient, -gap);
          (gives_quotient || Name == Operation::remainder) && factor &&
          factor->limbs < x.coefficient.limbs.size() &&
          x.coefficient.digits + gap <= context.precision()) {
        return by_factor(result, x, *factor, negative, context);
      }
      // The quotient has this many digits, or one more.
      const I64 length = is_zero(a) ? 0 : adjusted(x) - adjusted(y);
      if (length > context.precision()) return refuse(Condition::division_impossible);
      may_be_long = length + nearest >= context.precision();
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
