#pragma once

// Storing a plain result: one that is not subnormal, does not overflow, is not clamped and does not
// trap. Each function that returns a bool stores and raises, or declines and changes nothing.

#include "decadic/detail/short.hpp"
#include "engine/core/claim.hpp"
#include "engine/core/round.hpp"
#include "engine/word/columns.hpp"

namespace decadic::detail {

/// Whether a coefficient of `digits` digits surely stands at `exponent` as it is, and raises
/// nothing. Never so in subset arithmetic.
inline bool fits(I64 digits, I64 exponent, const Context& context) {
  return digits <= context.precision() && context.inline_bounds().is_plain(exponent + digits - 1);
}

/// Whether any coefficient of up to this many digits, which are too many to be inline, `fits`.
inline bool fits_in_limbs(I64 digits, I64 exponent, const Context& context) {
  return digits > inline_digits && fits(digits, exponent, context) &&
         exponent >= context.settings().emin;
}

/// Whether any value is finite and surely stands as it is.
[[gnu::always_inline]] inline bool fits(const Fields& x, const Context& context) {
  if (x.high < Fields::general_bit) {
    const InlineBounds& bounds = context.inline_bounds();
    return joined(x.high, x.low) < bounds.limit && bounds.is_plain(x.exponent);
  }
  return x.kind() == Kind::finite && fits(x.long_digits(), x.exponent, context);
}

/// Stores a copy of x, which shares its limbs.
[[gnu::always_inline]] inline bool store_if_fitting(Decimal& result, const Fields& x,
                                                    const Context& context) {
  if (!fits(x, context)) [[unlikely]]
    return false;
  x.high < Fields::general_bit ? assign(result, x) : assign_shared(result, x);
  return true;
}

/// Stores a long coefficient of `Count` limbs, of which the top one may be zero.
template <std::size_t Count>
[[gnu::always_inline]] inline bool store_limbs(Decimal& result,
                                               const Term<std::array<Limb, Count>>& x,
                                               const Context& context) {
  const auto& [limbs, exponent, negative] = x;
  const bool full = limbs[Count - 1] != 0;
  const std::size_t size = Count - 1 + full;
  const I64 digits = static_cast<I64>(size - 1) * limb_digits +
                     digit_count(choose(full, limbs[Count - 1], limbs[Count - 2]));
  if (!fits(digits, exponent, context)) [[unlikely]]
    return false;
  const Claim<Few> claim(result, limbs.size(), {size, digits, exponent, negative});
  if (!claim) [[unlikely]]
    return false;
#pragma GCC unroll 5
  for (std::size_t i = 0; i < limbs.size(); ++i) claim.limbs()[i] = limbs[i];
  return true;
}

/// Stores a narrow coefficient that a rounding, which raised `raised`, has left.
[[gnu::always_inline]] inline bool store_raising(Decimal& result, bool negative, U128 coefficient,
                                                 I64 exponent, Conditions raised,
                                                 Context& context) {
  const InlineBounds& bounds = context.inline_bounds();
  if (context.settings().traps.has(raised) || coefficient >= bounds.limit ||
      !bounds.is_plain(exponent)) [[unlikely]] {
    return false;
  }
  context.add_flags(raised);
  assign(result, Fields::finite(negative, coefficient, exponent));
  return true;
}

/// Rounds `kept`, which has exactly the context's precision in digits, and stores it.
template <Narrow Word, Narrow Part>
[[gnu::always_inline]] inline bool store_rounded(Decimal& result, Term<Word> kept,
                                                 Fraction<Part> dropped, Rounding mode,
                                                 Context& context) {
  const InlineBounds& bounds = context.inline_bounds();
  kept.coefficient += rounds_away(mode, kept.negative, kept.coefficient, dropped);
  if (kept.coefficient == static_cast<Word>(bounds.limit)) [[unlikely]] {
    if (!bounds.is_plain(kept.exponent++)) return false;
    kept.coefficient = power_of_ten<Word>(context.precision() - 1);
  }
  const Conditions raised = rounding_conditions(dropped);
  if (!bounds.is_plain(kept.exponent) || context.settings().traps.has(raised)) [[unlikely]] {
    return false;
  }
  context.add_flags(raised);
  assign(result, Fields::finite(kept.negative, kept.coefficient, kept.exponent));
  return true;
}

/// The same for a long coefficient, which it takes, unless rounding carries out of the lowest.
[[gnu::always_inline]] inline bool store_rounded(Decimal& result, Term<Natural>& kept,
                                                 Fraction<U64> dropped, Rounding mode,
                                                 Context& context) {
  const Conditions raised = rounding_conditions(dropped);
  const I64 digits = context.precision();
  Limb& lowest = kept.coefficient[0];
  if (lowest == limb_base - 1 || !fits(digits, kept.exponent, context) ||
      context.settings().traps.has(raised)) [[unlikely]] {
    return false;
  }
  lowest += rounds_away(mode, kept.negative, lowest, dropped);
  assign(result, packed_fields(std::move(kept), digits));
  context.add_flags(raised);
  return true;
}

/// How to drop digits.
struct Dropping {
  I64 count;  ///< Above zero.
  Rounding mode;
  bool raises = true;         ///< Whether it raises Rounded and Inexact.
  bool sticky = false;        ///< Whether something lies below the number; only for limbs.
  bool to_precision = false;  ///< Whether a carry that adds a digit drops one more, not declines.
};

/// Stores x without its last digits, rounded.
template <Narrow Word>
[[gnu::always_inline]] inline bool store_shortened(Decimal& result, const Term<Word>& x,
                                                   Dropping how, Context& context) {
  if (how.count > word_digits<Word> || x.coefficient >> (8 * sizeof(Word) - 1) != 0) return false;
  Cut<Word> part = cut(x.coefficient, how.count);
  const Conditions raised = rounding_conditions(part.dropped, how.raises && x.coefficient != 0);
  return store_raising(result, x.negative, rounded(std::move(part), x.negative, how.mode),
                       x.exponent + how.count, raised, context);
}

/// The rest of `store_shortened`, where rounding carries out of the lowest limb. `scaler` has taken
/// the first limb of `upper`.
void store_carried(Decimal& result, Limbs upper, Scaler scaler, Outline kept, I64 precision);

template <std::derived_from<Borrowed> Coefficient>
[[gnu::always_inline]] inline bool store_shortened(Decimal& result, const Term<Coefficient>& x,
                                                   Dropping how, Context& context) {
  const I64 digits = x.coefficient.digits - how.count;
  const I64 exponent = x.exponent + how.count;
  if (digits <= 0 || !fits(digits, exponent, context)) [[unlikely]]
    return false;
  auto [upper, scaler, dropped] = parted(x.coefficient, how.count, how.sticky);
  const Conditions raised = rounding_conditions(dropped, how.raises);
  if (digits <= inline_digits) {
    U128 kept = to_words(upper) * scaler.factor->cofactor + scaler.carry;
    kept += rounds_away(how.mode, x.negative, kept, dropped);
    return store_raising(result, x.negative, kept, exponent, raised, context);
  }
  Limb lowest = scaler.next(upper[0]);
  lowest += rounds_away(how.mode, x.negative, lowest, dropped);
  const std::size_t size = upper.size();
  if (context.settings().traps.has(raised)) [[unlikely]]
    return false;
  const Outline kept{size + (digits > static_cast<I64>(size) * limb_digits), digits, exponent,
                     x.negative};
  if (lowest == limb_base) [[unlikely]] {
    if (!fits(digits + !how.to_precision, exponent + how.to_precision, context)) return false;
    store_carried(result, upper, scaler, kept, context.precision());
    context.add_flags(raised);
    return true;
  }
  const Claim<Coefficient> claim(result, size + 1, kept);
  if (!claim) [[unlikely]]
    return false;
  context.add_flags(raised);
  Limb* const out = claim.limbs();
  out[0] = lowest;
  out[size] = kernel::scale<is_few<Coefficient>>(out + 1, &upper[1], size - 1, scaler);
  return true;
}

}  // namespace decadic::detail
