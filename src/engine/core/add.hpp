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

/// The specification's addition: exact, and then rounded. The rest of this file is shortcuts.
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
  const bool opposed = high.negative != low.negative;
  return finalize<Tier>(result, with_sign_of_zero(exact_sum(high, low), opposed, context), context);
}

/// Adds at the lower exponent. Like the ways below, it declines unless the sum is plain and does
/// not trap. Needs the tier to reach the length of `high` at the lower exponent.
template <bool Rounds = true, BinaryWord Word>
bool add_plainly(Decimal& result, Term<Word> high, const Term<Word>& low, Context& context) {
  high.coefficient *= power_of_ten<Word>(high.exponent - low.exponent);
  if (sizeof(Word) == 8 && (high.coefficient | low.coefficient) >> 62 != 0) return false;
  Term<Word> sum = aligned_sum(high, low);
  const Bounds& bounds = context.bounds();
  if (bounds.holds(sum.coefficient))
    return sum.coefficient != 0 && commit(result, Rounded{sum}, context);
  // A carry has made it one digit too long. Without this part, no register need be saved.
  return Rounds && reaches<Word>(context.precision()) && bounds.holds(sum.coefficient / 2) &&
         round_off<Word>(sum, 1, context.rounding(), committing_to_precision(result, context));
}

inline bool add_plainly(Decimal& result, const Term<Borrowed>& high, const Term<Borrowed>& low,
                        Context& context) {
  const I64 lead = adjusted(high) - adjusted(low);
  if (lead == 0 && low.coefficient.digits > inline_digits) [[unlikely]] {
    const auto sum = sum_by_heads(high, low);
    return sum && sum->coefficient.digits > inline_digits && commit(result, Rounded{*sum}, context);
  }
  const auto led_by = [&](const Borrowed& greater, I64 digits, bool leads) {
    return digits > inline_digits && digits <= context.precision() &&
           keeps_length(greater, negate_if(!leads, lead), high.negative != low.negative) &&
           commit(result, Rounded{pending_sum(high, low, leads)}, context);
  };
  return lead < 0 ? led_by(low.coefficient, low.coefficient.digits, false)
                  : led_by(high.coefficient, low.coefficient.digits + lead, true);
}

/// Adds a long `a` and a `b` of as many limbs, unless `IsGreater` promises a > b, at one exponent.
/// It declines if the top two limbs do not tell the sign and the length, or the top one cancels.
template <bool IsGreater>
bool add_aligned(Decimal& result, const Term<Borrowed>& a, const Term<Borrowed>& b,
                 Context& context) {
  const Limbs x = a.coefficient;
  const Limbs y = b.coefficient;
  const Limb mask = -Limb{a.negative != b.negative};
  if (x.size() < 3) __builtin_unreachable();
  const std::size_t last = x.size() - 1;
  const auto of_y = [&](std::size_t i) { return (i < y.size() ? y[i] : 0) ^ mask; };
  // Negative unless the second limbs carry, or do not borrow; at -1 the limbs below decide that.
  const auto second = static_cast<I64>(x[last - 1] + of_y(last - 1) - (limb_base & ~mask));
  const I64 signed_top = static_cast<I64>(x[last] + of_y(last)) + (second >> 63) + 1;
  const I64 flipped = IsGreater ? 0 : signed_top >> 63;
  const Limb top = signed_top ^ flipped;
  const auto is_nines = [&] { return digit_count(top + 1) != digit_count(top); };
  if (top == 0 || (second == -1 && (flipped != 0 || is_nines()))) return false;
  const I64 digits = IsGreater && top == x[last]
                         ? a.coefficient.digits
                         : static_cast<I64>(last) * limb_digits + digit_count(top);
  if (digits <= inline_digits || !context.bounds().is_plain(a.exponent + digits - 1)) return false;
  const auto [greater, less] = swapped_if(flipped != 0, x.data(), y.data());
  const auto write = [&](std::size_t size) {
    const Destination room(result, size);
    room.set(a.negative ^ (flipped & 1), size, digits, a.exponent);
    if (size == x.size() && !room.keeps_old()) [[likely]]  // A tail call: nothing is left to do.
      return kernel::combine_padded(room.limbs(), {greater, x.size()}, {less, y.size()}, mask);
    kernel::in_vectors.combine_padded(room.limbs(), {greater, x.size()}, {less, y.size()}, mask);
    if (size != x.size()) room.limbs()[size - 1] = 1;
  };
  if (digits <= context.precision()) [[likely]]
    return top < limb_base ? write(x.size()) : write(x.size() + 1), true;
  // One digit too many is rounded off in place, where that can neither decline, trap nor fail.
  if (digits > context.precision() + 1 || context.precision() <= inline_digits || is_nines() ||
      context.settings().traps.has(Condition::inexact | Condition::rounded))
    return false;
  write(x.size() + (top >= limb_base));
  return commit_rounded(result, long_term(fields_of(result)), context.rounding(), false, context);
}

// `add_with_cut` adds without making `high` longer than the precision, by cutting the digits of
// `low` below that. It declines if a carry or a borrow may change the length.

/// Needs a precision that the tier reaches, and `high` to pass it at the lower exponent.
template <BinaryWord Word>
bool add_with_cut(Decimal& result, const Term<Word>& high, const Term<Word>& low,
                  Context& context) {
  const I64 precision = context.precision();
  if (sizeof(Word) == 8 && !context.bounds().holds(high.coefficient)) return false;
  const bool is_full = !is_within(high.coefficient, precision - 1);
  if (!is_full && is_zero(high.coefficient)) return false;
  auto sum = truncated_sum(high, low, is_full ? 0 : precision - digit_count(high.coefficient));
  return !is_within(sum.kept.coefficient, precision - 1) &&
         context.bounds().holds(sum.kept.coefficient) &&
         commit(result, round(std::move(sum), context.rounding()), context);
}

/// Declines too unless `high` fills the precision as it is.
inline bool add_with_cut(Decimal& result, const Term<Borrowed>& high, const Term<Borrowed>& low,
                         Context& context) {
  const I64 lead = adjusted(high) - adjusted(low);
  return high.coefficient.digits == context.precision() && context.precision() > inline_digits &&
         high.exponent > low.exponent && lead > 0 &&
         keeps_length(high.coefficient, lead, high.negative != low.negative) &&
         commit(result, round(truncated_sum(high, low), context.rounding()), context);
}

/// The same once a long `high` is padded, which is quicker than a pass to round the exact sum.
inline bool add_with_padding(Decimal& result, const Term<Borrowed>& high, const Term<Borrowed>& low,
                             Context& context) {
  const I64 padding = context.precision() - high.coefficient.digits;
  if (padding <= 0 || padding >= std::min(high.exponent - low.exponent, high.coefficient.digits) ||
      high.coefficient.limbs.size() <= kernel::few_limbs || adjusted(high) <= adjusted(low))
    return false;
  const Natural padded = scaled(high.coefficient, padding);
  const Borrowed full{padded, context.precision()};
  return add_with_cut(result, {full, high.exponent - padding, high.negative}, low, context);
}

}  // namespace decadic::detail
