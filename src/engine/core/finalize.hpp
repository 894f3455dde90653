#pragma once

// Rounding a result to the context's precision. Each `finalize` commits a plain result, or returns
// false; in the general tier, and in each `settle`, the rules for the ends of the range follow.

#include "engine/core/signal.hpp"

namespace decadic::detail {

/// The greatest exponent that a finite result may have.
inline I64 greatest_exponent(const Context& context) {
  return context.settings().clamp ? context.etop() : context.settings().emax;
}

/// The digits worth computing of a result whose adjusted exponent is `least` or one more: in the
/// general tier, fewer than the precision if it is subnormal, or sure to overflow.
template <class Tier>
I64 working_precision(I64 least, const Context& context) {
  if (!is_general<Tier>) return context.precision();
  if (least > context.settings().emax) return 1;
  return std::clamp<I64>(least + 2 - context.etiny(), 1, context.precision());
}

/// Rounds x and what lies `below` it to the context in `mode`, with overflow, subnormals and
/// clamping. Unless `below` is zero, x needs at least the working precision in digits.
Answer finalized(Term<Natural> x, Residue below, Rounding mode, const Context& context);

/// The same for an operand, perhaps with another sign or exponent. Needs x not to be a NaN.
Answer finalized(const Fields& x, const Context& context);

/// The result of a value too large for the context.
Answer overflowed(bool negative, Rounding mode, const Context& context);

Decimal largest_finite(bool negative, const Context& context);

/// `commit`, as what follows a rounding to the precision. In words, a carry out of that leaves a
/// power of ten, which loses a zero.
inline auto committing_to_precision(Decimal& result, Context& context) {
  return [&result, &context ]<class Coefficient>(Rounded<Coefficient> && x)
      __attribute__((always_inline)) {
    if constexpr (BinaryWord<Coefficient>) {
      if (!context.bounds().holds(x.value.coefficient)) [[unlikely]] {
        if (!context.bounds().is_plain(x.value.exponent++)) return false;
        x.value.coefficient = power_of_ten<Coefficient>(context.precision() - 1);
      }
    }
    return commit(result, std::move(x), context);
  };
}

/// Commits x, which is longer than the precision, rounded; or returns false. `sticky` says that
/// something lies below it.
bool commit_rounded(Decimal& result, const Term<Borrowed>& x, Rounding mode, bool sticky,
                    Context& context);

/// Declines a value that needs no rounding, whose limbs are better shared.
template <std::same_as<Long> Tier>
bool finalize(Decimal& result, const Term<Borrowed>& x, Context& context) {
  const I64 excess = x.coefficient.digits - context.precision();
  return excess > 0 &&
         round_off(x, excess, context.rounding(), committing_to_precision(result, context));
}

/// With `sticky`, x needs more digits than are to be kept.
template <class Tier>
bool finalize(Decimal& result, Term<Natural>&& x, Context& context, bool sticky = false,
              std::optional<Rounding> chosen = {}) {
  const Rounding mode = chosen.value_or(context.rounding());
  Term value = borrowed(x);
  const I64 digits = value.coefficient.digits;
  if (!sticky && is_plain(value, context))
    return take_over(result, packed_fields(std::move(x), digits)), true;
  if (digits > context.precision() && commit_rounded(result, Term{value}, mode, sticky, context))
    return true;
  if (is_general<Tier>)
    deliver(result, finalized(std::move(x), sticky_residue(sticky), mode, context), context);
  return is_general<Tier>;
}

/// Needs over 38 digits. The top limb may be zero.
template <std::size_t Count>
bool finalize_limbs(Decimal& result, const Term<std::array<Limb, Count>>& x, Context& context) {
  Term value{FewLimbs<Count>{x.coefficient}, x.exponent, x.negative};
  const auto [limbs, size, digits] = value.coefficient;
  if (digits <= context.precision()) return commit(result, Rounded{value}, context);
  const std::array<Limb, Count> in_memory = limbs;
  return commit_rounded(result, {{{in_memory.data(), size}, digits}, x.exponent, x.negative},
                        context.rounding(), false, context);
}

/// Finalizes a binary number of over 38 digits at a precision of over 38.
bool finalize_as_limbs(Decimal& result, const Term<U256>& x, Context& context);

template <BinaryWord Tier, class Words>
bool finalize(Decimal& result, const Term<Words>& x, Context& context) {
  const U256 size = x.coefficient;
  const std::conditional_t<BinaryWord<Words>, Words, U128> lower = low_half(size);
  if (high_half(size) == 0 && context.bounds().holds(lower))
    return commit(result, Rounded{Term{lower, x.exponent, x.negative}}, context);
  if (!reaches<Tier>(context.precision())) {
    if constexpr (std::same_as<Tier, U64>)
      return std::same_as<Words, U128> && reaches<U128>(context.precision()) &&
             finalize<U128>(result, Term{low_half(size), x.exponent, x.negative}, context);
    return !BinaryWord<Words> && finalize_as_limbs(result, {size, x.exponent, x.negative}, context);
  }
  const I64 excess = digit_count(x.coefficient) - context.precision();
  return round_off<Tier>(x, excess, context.rounding(), committing_to_precision(result, context));
}

/// Finalizes a quotient or a root, with the exponent nearest to `ideal` if it is exact.
/// `AtPrecision` says that it has no digit to spare, so `below` must be its exact fraction.
template <bool AtPrecision = false, class Coefficient>
bool finalize(Decimal& result, Leading<Coefficient>&& x, I64 ideal, bool negative, Rounding mode,
              Context& context) {
  const bool is_exact = is_zero(x.below);
  if (is_exact) x.places -= strip_zeros(x.coefficient, x.places);
  Term value{std::move(x.coefficient), ideal - x.places, negative};
  if constexpr (AtPrecision) {
    return committing_to_precision(result, context)(
        is_exact ? Rounded{std::move(value)} : round(Truncated{std::move(value), x.below}, mode));
  } else {
    return finalize<Borrowed>(result, std::move(value), context, !is_exact, mode);
  }
}

template <class Coefficient>
bool finalize(Decimal& result, std::optional<Leading<Coefficient>> x, auto&&... rest) {
  return x && finalize<true>(result, std::move(*x), rest...);
}

void settle(Decimal& result, Term<Natural>&& x, Context& context);
void settle(Decimal& result, const Term<U256>& x, Context& context);
void settle(Decimal& result, const Fields& x, Context& context);  ///< Needs x not to be a NaN.

template <class Tier>
bool finalize_zero(Decimal& result, I64 exponent, bool negative, Context& context) {
  const Fields zero = Fields::finite(negative, 0, exponent);
  return is_general<Tier> ? settle(result, zero, context), true : commit(result, zero, context);
}

inline void settle(Decimal& result, Term<Natural>&& x, Residue below, Rounding mode,
                   Context& context) {
  deliver(result, finalized(std::move(x), below, mode, context), context);
}

/// Needs exactly the context's precision in digits, and something `below` them.
template <BinaryWord Word>
[[gnu::always_inline]] inline void settle(Decimal& result, const Term<Word>& x, Residue below,
                                          Rounding mode, Context& context) {
  if (committing_to_precision(result, context)(round(Truncated{x, fraction_of(below)}, mode)))
    return;
  settle(result, {to_natural(U256{x.coefficient}), x.exponent, x.negative}, below, mode, context);
}

}  // namespace decadic::detail
