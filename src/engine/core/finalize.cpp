#include "engine/core/finalize.hpp"

namespace decadic::detail {
namespace {

Answer clamped_zero(bool negative, I64 exponent, const Context& context) {
  const I64 kept = std::clamp(exponent, context.etiny(), greatest_exponent(context));
  return {Decimal{Fields::finite(negative, 0, kept)},
          kept != exponent ? Condition::clamped : Conditions{}};
}

/// x rounded `excess` digits up, if that or what lies below it leaves anything to round.
Rounded<Natural> rounded_by(Term<Natural>&& x, I64 excess, Residue below, Rounding mode) {
  if (excess > 0) return rounded_off(borrowed(x), excess, mode, below != Residue::zero);
  if (below == Residue::zero) return {std::move(x)};
  return round(Truncated{std::move(x), fraction_of(below)}, mode);
}

}  // namespace

[[gnu::noinline]] Answer finalized(Term<Natural> x, Residue below, Rounding mode,
                                   const Context& context) {
  if (is_zero(x.coefficient)) return clamped_zero(x.negative, x.exponent, context);
  const Settings& settings = context.settings();
  const bool subnormal = adjusted(x) < settings.emin;
  const I64 excess =
      subnormal ? context.etiny() - x.exponent : digit_count(x.coefficient) - settings.precision;
  auto [value, raised] = rounded_by(std::move(x), excess, below, mode);
  auto& [kept, exponent, negative] = value;
  if (digit_count(kept) > settings.precision) {
    // The carry has left a power of ten, which loses a zero.
    const auto [top, place] = in_limbs(settings.precision - 1);
    kept.resize(top + 1);
    kept[top] = power_of_ten<U64>(static_cast<I64>(place));
    ++exponent;
  }
  if (subnormal) {
    raised |= Condition::subnormal;
    if (raised.has(Condition::inexact)) raised |= Condition::underflow;
    if (is_zero(kept)) raised |= Condition::clamped;
  }
  if (adjusted(value) > settings.emax) return overflowed(negative, mode, context);
  if (settings.clamp && exponent > context.etop()) {
    kept = scaled(kept, exponent - context.etop());
    exponent = context.etop();
    raised |= Condition::clamped;
  }
  return {packed(std::move(value)), raised};
}

Answer finalized(const Fields& x, const Context& context) {
  if (x.kind() == Kind::infinity) return {Decimal{x.with_exponent(0)}, {}};
  return finalized({Natural(Unpacked(shared(x)).limbs()), x.exponent, x.negative()}, Residue::zero,
                   context.rounding(), context);
}

[[gnu::noinline]] void store_shared(Decimal& result, U64 low, U64 high, I64 exponent,
                                    U64 tag) noexcept {
  assign_shared(result, {low, high, exponent, tag});
}

[[gnu::noinline]] void carry_from_lowest(Decimal& x) noexcept {
  const Fields old = fields_of(x);
  const std::span limbs(old.block()->limbs(), old.limb_count());
  limbs[0] = 0;
  const Limb carry = add_limb(limbs.subspan(1), 1);
  if (carry != 0) limbs.data()[limbs.size()] = carry;
  const Limbs whole(limbs.data(), limbs.size() + carry);
  std::construct_at(&x, Fields::in_block(old.negative(), old.block(), whole.size(),
                                         digit_count(whole), old.exponent));
}

Answer overflowed(bool negative, Rounding mode, const Context& context) {
  const Conditions raised{Condition::overflow, Condition::inexact, Condition::rounded};
  if (rounds_away(mode, negative, U64{9}, fraction_of(Residue::above_half)))
    return {Decimal::infinity(negative), raised};
  return {largest_finite(negative, context), raised};
}

Decimal largest_finite(bool negative, const Context& context) {
  return packed({nines(context.precision()), context.etop(), negative});
}

[[gnu::noinline, gnu::flatten]] bool commit_rounded(Decimal& result, const Term<Borrowed>& x,
                                                    Rounding mode, bool sticky, Context& context) {
  return round_off(x, x.coefficient.digits - context.precision(), mode,
                   committing_to_precision(result, context), sticky);
}

[[gnu::noinline, gnu::flatten]] bool finalize_as_limbs(Decimal& result, const Term<U256>& x,
                                                       Context& context) {
  return with_limbs(x.coefficient, [&](const auto& limbs) {
    return finalize_limbs(result, Term{limbs, x.exponent, x.negative}, context);
  });
}

[[gnu::noinline, gnu::flatten]] void settle(Decimal& result, Term<Natural>&& x, Context& context) {
  finalize<Borrowed>(result, std::move(x), context);
}

[[gnu::flatten]] void settle(Decimal& result, const Term<U256>& x, Context& context) {
  if (finalize<U128>(result, x, context)) return;
  settle(result, Term{to_natural(x.coefficient), x.exponent, x.negative}, context);
}

[[gnu::flatten]] void settle(Decimal& result, const Fields& x, Context& context) {
  if (commit(result, x, context)) return;
  if (x.high < Fields::general_bit && finalize<U128>(result, word_term<U128>(x), context)) return;
  if (x.is_long() && finalize<Long>(result, long_term(x), context)) return;
  deliver(result, finalized(x, context), context);
}

}  // namespace decadic::detail
