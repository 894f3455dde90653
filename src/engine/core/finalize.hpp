#pragma once

// The last step of every operation: round to the context, raise conditions, store. The narrow
// overloads do that for plain exponents, and hand everything else to the general one.

#include "engine/core/signal.hpp"
#include "engine/core/store.hpp"

namespace decadic::detail {

/// The greatest exponent that a finite result may have.
inline I64 greatest_exponent(const Context& context) {
  return context.settings().clamp ? context.etop() : context.settings().emax;
}

/// The digits worth computing of a result whose adjusted exponent is `least` or one more: fewer
/// than the precision if it is subnormal, or sure to overflow.
inline I64 working_precision(I64 least, const Context& context) {
  if (least > context.settings().emax) return 1;
  return std::clamp<I64>(least + 2 - context.etiny(), 1, context.precision());
}

/// The same in a tier; narrow ones always work to the precision.
template <class Coefficient>
[[gnu::always_inline]] inline I64 tier_precision(I64 least, const Context& context) {
  return Narrow<Coefficient> ? context.precision() : working_precision(least, context);
}

/// Rounds x and what lies `below` it to the context in `mode`, with overflow, subnormals and
/// clamping. Unless `below` is zero, x needs at least the working precision in digits.
Answer finalized(Term<Natural>&& x, Residue below, Rounding mode, const Context& context);

/// The result of a value too large for the context.
Answer overflowed(bool negative, Rounding mode, const Context& context);

Decimal largest_finite(bool negative, const Context& context);

void finalize(Decimal& result, Term<Natural>&& x, Residue below, Rounding mode, Context& context);

/// The general finalizer, for a binary coefficient.
void finalize_in_limbs(Decimal& result, const Term<U256>& x, Residue below, Rounding mode,
                       Context& context);

/// Finalizes x where the precision is over 38 digits and x has more.
void finalize_long(Decimal& result, const Term<U256>& x, Context& context);

[[gnu::always_inline]] inline void finalize(Decimal& result, Term<Natural>&& x, Context& context) {
  const I64 digits = digit_count(x.coefficient);
  if (fits(digits, x.exponent, context)) return assign(result, packed_fields(std::move(x), digits));
  finalize(result, std::move(x), Residue::zero, context.rounding(), context);
}

/// Finalizes an operand, perhaps with another sign or exponent. Needs x not to be a NaN.
void finalize_operand(Decimal& result, const Fields& x, Context& context);

/// Rounds and stores x in the tier `Word`, if it can. Needs x at or past the inline limit.
template <Narrow Word>
[[gnu::always_inline]] inline bool round_in(Decimal& result, const Term<Wide<Word>>& x,
                                            Context& context) {
  if (context.precision() > word_digits<Word>) return false;
  const I64 excess = digit_count(x.coefficient) - context.precision();
  if (excess > word_digits<Word>) [[unlikely]]
    return false;
  const auto [kept, dropped] = cut_wide<Word>(x.coefficient, excess);
  return store_rounded(result, Term{kept, x.exponent + excess, x.negative}, dropped,
                       context.rounding(), context);
}

[[gnu::always_inline]] inline void finalize(Decimal& result, const Term<U256>& x,
                                            Context& context) {
  const U128 low = x.coefficient.low;
  if ((x.coefficient.high == 0) & (low < context.inline_bounds().limit)) {
    if (store_exact(result, x.negative, low, x.exponent, context)) return;
  } else if (context.precision() > inline_digits) {
    return finalize_long(result, Term{x}, context);
  } else if (round_in<U128>(result, x, context)) {
    return;
  }
  finalize_in_limbs(result, Term{x}, Residue::zero, context.rounding(), context);
}

/// Finalizes any two words, out of line.
void finalize_in_two_words(Decimal& result, U128 coefficient, I64 exponent, bool negative,
                           Context& context);

template <Narrow Word>
[[gnu::always_inline]] inline void finalize(Decimal& result, const Term<Word>& x,
                                            Context& context) {
  const U128 coefficient = x.coefficient;
  if (coefficient < context.inline_bounds().limit) {
    if (store_exact(result, x.negative, coefficient, x.exponent, context)) return;
  } else if (round_in<U64>(result, {coefficient, x.exponent, x.negative}, context)) {
    return;
  }
  finalize_in_two_words(result, coefficient, x.exponent, x.negative, context);
}

/// Needs at most the context's precision in digits, and exactly that unless `below` is zero.
template <Narrow Word, Narrow Part>
[[gnu::always_inline]] inline void finalize(Decimal& result, const Term<Word>& x,
                                            Fraction<Part> below, Rounding mode, Context& context) {
  if (is_zero(below) ? store_exact(result, x.negative, x.coefficient, x.exponent, context)
                     : store_rounded(result, x, below, mode, context)) {
    return;
  }
  finalize_in_limbs(result, {U256{x.coefficient}, x.exponent, x.negative}, residue_of(below), mode,
                    context);
}

template <Narrow Word>
[[gnu::always_inline]] inline void finalize(Decimal& result, const Term<Word>& x, Residue below,
                                            Rounding mode, Context& context) {
  finalize(result, x, fraction_of(below), mode, context);
}

inline void finalize(Decimal& result, Term<Natural>&& x, Fraction<U64> below, Rounding mode,
                     Context& context) {
  finalize(result, std::move(x), residue_of(below), mode, context);
}

/// A quotient or root to at least the context's precision, or to fewer digits if that is exact.
template <class Coefficient>
struct Leading {
  Coefficient coefficient;
  I64 places;  ///< How far its exponent is below the ideal one.
  FractionBelow<Coefficient> below;
};

/// Finalizes x, with the exponent nearest to `ideal` if it is exact.
template <class Coefficient>
[[gnu::always_inline]] inline void finalize(Decimal& result, Leading<Coefficient>&& x, I64 ideal,
                                            bool negative, Rounding mode, Context& context) {
  if (is_zero(x.below)) x.places -= strip_zeros(x.coefficient, x.places);
  finalize(result, Term{std::move(x.coefficient), ideal - x.places, negative}, x.below, mode,
           context);
}

}  // namespace decadic::detail
