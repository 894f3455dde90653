#pragma once

// The sum of two finite terms, which add, subtract and fma share. The exponent of `high` is no
// lower than that of `low`.

#include "engine/arithmetic/sum.hpp"
#include "engine/core/finalize.hpp"

namespace decadic::detail {

/// An exact zero from opposite signs is negative only under floor.
template <class Coefficient>
Term<Coefficient>&& with_sign_of_zero(Term<Coefficient>&& sum, bool opposed,
                                      const Context& context) {
  if (is_zero(sum.coefficient)) [[unlikely]]
    sum.negative = opposed ? context.rounding() == Rounding::floor : sum.negative;
  return std::move(sum);
}

/// Room for an exact sum. A long one that can neither fail nor trap takes over the destination's
/// own block, so that adding a short amount to a long total costs only the amount's digits.
template <class Tier>
Scratch<Tier> room_for_sum(Decimal& result, const Term<Tier>& high, const Term<Tier>& low,
                           const Context& context) {
  if constexpr (is_general<Tier>) {
    const I64 gap = high.exponent - low.exponent;
    const I64 most = std::max(high.coefficient.digits + gap, low.coefficient.digits) + 1;
    // Moved up by whole limbs, `high` would be overwritten before it is read.
    if (fields_of(result).is_long() && is_plain(most, low.exponent, context) &&
        context.bounds().is_plain(low.exponent) &&
        (gap < limb_digits ||
         fields_of(result).block()->limbs() != high.coefficient.limbs.data())) {
      return Scratch<Tier>{take_limbs(result, limbs_for(most) + 1)};
    }
  }
  return {};
}

/// Adds without making `high` longer than the precision: the digits of `low` that fall below that
/// are cut, not made room for. Declines if a carry or a borrow then changes the length.
template <class Tier>
bool add_within_precision(Decimal& result, Term<Tier> high, const Term<Tier>& low,
                          Context& context) {
  const I64 gap = high.exponent - low.exponent;
  const I64 precision = context.precision();
  if constexpr (BinaryWord<Tier>) {
    const I64 room = std::min<I64>(precision, word_digits<Tier>) - gap;
    if (room > 0 && is_within(high.coefficient, room)) {
      high.coefficient *= power_of_ten<Tier>(gap);
      return with_plain_sum(high, low, committing(result, context));
    }
  } else if (is_within(high.coefficient, precision - gap) ||
             (is_general<Tier> && !context.bounds().is_plain(adjusted(high)))) {
    return false;
  }
  if (gap == 0 || !reaches<Tier>(precision) || is_zero(high.coefficient) ||
      !is_within(high.coefficient, precision) || !is_within(low.coefficient, precision)) {
    return false;
  }
  Scratch<Tier> scratch;
  auto sum = truncated_sum(high, low, precision, scratch);
  return !is_within(sum.kept.coefficient, precision - 1) &&
         round(std::move(sum), context.rounding(), committing(result, context));
}

/// Adds exactly, and then rounds.
template <class Tier>
bool add_exactly(Decimal& result, Term<Tier> high, Term<Tier> low, Context& context) {
  if (is_zero(high.coefficient)) high.exponent = low.exponent;
  if (high.exponent - low.exponent > inline_digits) [[unlikely]] {
    // An addend wholly below the rounding digit, which a borrow can move down by one place, matters
    // only as "not zero". So it is moved up, and the gap is never filled.
    const I64 kept = working_precision<Tier>(adjusted(high) - 1, context);
    const I64 under = std::min(high.exponent, adjusted(high) - kept) - 1;
    low.exponent = std::max(low.exponent, under - digit_count(low.coefficient));
  }
  if (!reaches<Tier>(high.exponent - low.exponent)) return false;
  Scratch<Tier> scratch = room_for_sum(result, high, low, context);
  const bool opposed = high.negative != low.negative;
  return finalize<Tier>(result, with_sign_of_zero(exact_sum(high, low, scratch), opposed, context),
                        context);
}

}  // namespace decadic::detail
