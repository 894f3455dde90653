#include "engine/core/finalize.hpp"

namespace decadic::detail {
namespace {

Answer clamped_zero(bool negative, I64 exponent, const Context& context) {
  const I64 kept = std::clamp(exponent, context.etiny(), greatest_exponent(context));
  return {Decimal{Fields::finite(negative, 0, kept)},
          kept != exponent ? Condition::clamped : Conditions{}};
}

/// Stores x rounded to the precision, if it is longer than that and the result is plain.
template <class Coefficient>
[[gnu::always_inline]] inline bool store_in_precision(Decimal& result, const Term<Coefficient>& x,
                                                      bool sticky, Rounding mode,
                                                      Context& context) {
  const I64 count = digit_count(x.coefficient) - context.precision();
  return count > 0 &&
         store_shortened(result, x,
                         {.count = count, .mode = mode, .sticky = sticky, .to_precision = true},
                         context);
}

/// Rounds by one division, where the digits kept and those dropped each fit a whole word.
[[gnu::always_inline]] inline bool round_to_word(Decimal& result, const Term<U128>& x,
                                                 Context& context) {
  constexpr I64 most_digits = 19;
  const I64 count = digit_count(x.coefficient) - context.precision();
  if (context.precision() > most_digits || count <= 0 || count > most_digits) return false;
  const U64 divisor = power_of_ten<U64>(count);
  const auto [kept, rest] = divided(x.coefficient, divisor);
  return store_rounded(result, Term{kept, x.exponent + count, x.negative},
                       Fraction<U64>{rest, divisor}, context.rounding(), context);
}

/// Needs x to be long, and to have `Count` limbs or one less.
template <std::size_t Count>
[[gnu::noinline]] void finalize_exact_limbs(Decimal& result, const Term<U256>& x,
                                            Context& context) {
  if (store_limbs(result, Term{limbs_of<Count>(x.coefficient), x.exponent, x.negative}, context))
    return;
  finalize_in_limbs(result, x, Residue::zero, context.rounding(), context);
}

[[gnu::noinline]] void finalize_out_of_line(Decimal& result, const Term<U256>& x,
                                            Context& context) {
  finalize(result, x, context);
}

}  // namespace

[[gnu::noinline]] Answer finalized(Term<Natural>&& x, Residue below, Rounding mode,
                                   const Context& context) {
  auto& [coefficient, exponent, negative] = x;
  if (is_zero(coefficient)) [[unlikely]]
    return clamped_zero(negative, exponent, context);
  const Settings& settings = context.settings();
  I64 digits = digit_count(coefficient);
  const bool subnormal = exponent + digits <= settings.emin;
  const I64 excess = subnormal ? context.etiny() - exponent : digits - settings.precision;

  auto [kept, dropped] = excess > 0 ? cut(coefficient, excess)
                                    : Cut<Natural>{std::move(coefficient), fraction_of(below)};
  Conditions raised;
  if (excess > 0 || below != Residue::zero) {
    if (excess > 0) {
      dropped = with_sticky(dropped, below != Residue::zero);
      exponent += excess;
    }
    raised = rounding_conditions(dropped);
    increment_if(rounds_away(mode, negative, kept, dropped), kept);
    digits = digit_count(kept);
    if (digits > settings.precision) [[unlikely]] {
      kept = without_low_digits(kept, 1);
      --digits;
      ++exponent;
    }
  }

  if (subnormal) [[unlikely]] {
    raised |= Condition::subnormal;
    if (!is_zero(dropped)) raised |= Condition::underflow;
    if (is_zero(kept)) raised |= Condition::clamped;
  }
  if (exponent + digits - 1 > settings.emax) [[unlikely]]
    return overflowed(negative, mode, context);
  if (settings.clamp && exponent > context.etop()) [[unlikely]] {
    kept = scaled(kept, exponent - context.etop());
    digits += exponent - context.etop();
    exponent = context.etop();
    raised |= Condition::clamped;
  }
  return {Decimal{packed_fields({std::move(kept), exponent, negative}, digits)}, raised};
}

Answer overflowed(bool negative, Rounding mode, const Context& context) {
  const Conditions raised{Condition::overflow, Condition::inexact, Condition::rounded};
  if (rounds_away(mode, negative, U64{9}, fraction_of(Residue::above_half))) {
    return {Decimal::infinity(negative), raised};
  }
  return {largest_finite(negative, context), raised};
}

Decimal largest_finite(bool negative, const Context& context) {
  return packed({nines(context.precision()), context.etop(), negative});
}

void finalize(Decimal& result, Term<Natural>&& x, Residue below, Rounding mode, Context& context) {
  const Borrowed limbs{x.coefficient, digit_count(x.coefficient)};
  const Term term{limbs, x.exponent, x.negative};
  if (store_in_precision(result, term, below != Residue::zero, mode, context)) [[likely]]
    return;
  if (below == Residue::zero && fits(limbs.digits, x.exponent, context)) {
    return assign(result, packed_fields(std::move(x), limbs.digits));
  }
  deliver(result, finalized(std::move(x), below, mode, context), context);
}

void finalize_operand(Decimal& result, const Fields& x, Context& context) {
  if (x.kind() == Kind::infinity) return assign(result, x.with_exponent(0));
  if (store_if_fitting(result, x, context)) return;
  const Unpacked operand(x);
  if (store_in_precision(result, operand.term(), false, context.rounding(), context)) return;
  finalize(result, Term{Natural(operand.limbs()), x.exponent, x.negative()}, Residue::zero,
           context.rounding(), context);
}

void finalize_in_limbs(Decimal& result, const Term<U256>& x, Residue below, Rounding mode,
                       Context& context) {
  finalize(result, Term{to_natural(x.coefficient), x.exponent, x.negative}, below, mode, context);
}

void finalize_long(Decimal& result, const Term<U256>& x, Context& context) {
  const bool four =
      high_half(x.coefficient.high) < high_half(wide_powers_of_ten[4 * limb_digits].high);
  (four ? finalize_exact_limbs<4> : finalize_exact_limbs<5>)(result, x, context);
}

void finalize_in_two_words(Decimal& result, U128 coefficient, I64 exponent, bool negative,
                           Context& context) {
  const Term x{coefficient, exponent, negative};
  if (round_to_word(result, x, context)) return;
  if (store_in_precision(result, x, false, context.rounding(), context)) return;
  finalize_out_of_line(result, {coefficient, exponent, negative}, context);
}

}  // namespace decadic::detail
