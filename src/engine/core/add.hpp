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
  const bool opposed = high.negative != low.negative;
  return finalize<Tier>(result, with_sign_of_zero(exact_sum(high, low), opposed, context), context);
}

// `add_plainly` adds numbers that fit the precision side by side, and rounds off a carry. It
// declines unless the sum is sure to need no rule for the ends of the range, and not to trap.

template <BinaryWord Word>
bool add_plainly(Decimal& result, Term<Word> high, const Term<Word>& low, Context& context) {
  high.coefficient *= power_of_ten<Word>(high.exponent - low.exponent);
  if (sizeof(Word) == 8 && (high.coefficient | low.coefficient) >> 62 != 0) return false;
  Term<Word> sum = aligned_sum(high, low);
  const Bounds& bounds = context.bounds();
  if (bounds.holds(sum.coefficient))
    return sum.coefficient != 0 && commit(result, Rounded{sum}, context);
  // A carry has made it one digit too long.
  return reaches<Word>(context.precision()) && bounds.holds(sum.coefficient / 2) &&
         round_off<Word>(sum, 1, context.rounding(), committing_to_precision(result, context));
}

/// Adds a long number and one of no more limbs at the same exponent. The top two limbs nearly
/// always tell the sign and the length; it declines if they do not, or if the top one cancels.
inline bool add_aligned(Decimal& result, const Term<Borrowed>& a, const Term<Borrowed>& b,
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
  const I64 flipped = signed_top >> 63;  // Only if the sizes are equal.
  const Limb top = signed_top ^ flipped;
  if (second == -1 || top == 0) return false;
  const I64 digits = static_cast<I64>(last) * limb_digits + digit_count(top);
  if (digits <= inline_digits || !is_plain(digits, a.exponent, context)) return false;
  const auto [greater, less] = swapped_if(flipped != 0, x.data(), y.data());
  const auto write = [&](std::size_t size) {
    const Destination room(result, size);
    Limb* const out = room.limbs();
    room.set(a.negative ^ (flipped & 1), size, digits, a.exponent);
    kernel::combine_padded(out, {greater, x.size()}, {less, y.size()}, mask);
    if (size != x.size()) out[size - 1] = 1;
  };
  return top < limb_base ? write(x.size()) : write(x.size() + 1), true;
}

/// Ends a sum in place that has changed its sign, lost limbs, or outgrown the precision. Its limbs
/// are as `kernel::sum` left them. It allocates nothing that it cannot do without.
void mend_sum(Decimal& sum, Context& context);

/// Works in the destination's own block, so that adding a short amount to a long total costs only
/// the amount's digits.
inline bool add_plainly(Decimal& result, const Term<Borrowed>& high, const Term<Borrowed>& low,
                        Context& context) {
  auto [sum, exponent, negative] = pending_sum(high, low);
  const I64 precision = context.precision();
  if (sum.digits >= precision &&
      (sum.digits > precision ||
       context.settings().traps.has(Condition::inexact | Condition::rounded))) {
    return false;
  }
  if (!context.bounds().is_plain(exponent) || !context.bounds().is_plain(exponent + sum.digits))
      [[unlikely]]
    return false;
  const std::size_t count = limbs_for(sum.digits + 1);
  // Moved up by whole limbs, `high` would be overwritten before it is read.
  const Destination room(result, count, sum.terms.offset == 0 ? nullptr : sum.terms.moved.limbs);
  Limb* const out = room.limbs();
  kernel::sum(out, count, sum.terms);
  const std::size_t size = count - (out[count - 1] == 0);
  if (out[count - 1] < limb_base / 2 && size > 2 && out[size - 1] != 0) [[likely]] {
    const I64 digits = digit_count(Limbs(out, size));
    if (digits > inline_digits && digits <= context.precision()) [[likely]]
      return room.set(negative, size, digits, exponent), true;
  }
  room.set(negative, count, 0, exponent);
  mend_sum(result, context);
  return true;
}

/// Adds without making `high` longer than the precision, by cutting the digits of `low` below that.
/// Declines if a carry or a borrow then changes the length. In words, the exponents must differ.
template <class Tier>
bool add_within_precision(Decimal& result, const Term<Tier>& high, const Term<Tier>& low,
                          Context& context) {
  if (is_zero(high.coefficient)) return false;
  const I64 precision = context.precision();
  const I64 gap = high.exponent - low.exponent;
  const I64 room = std::min(precision, reach<Tier>) - gap;
  const bool is_full = reaches<Tier>(precision) && !is_within(high.coefficient, precision - 1);
  if ((is_general<Tier> || !is_full) && room > 0 && is_within(high.coefficient, room))
    return add_plainly(result, high, low, context);
  if (!reaches<Tier>(precision) || !is_within(high.coefficient, precision) ||
      !is_within(low.coefficient, precision) ||
      (is_general<Tier> && !context.bounds().is_plain(adjusted(high)))) {
    return false;
  }
  auto sum = truncated_sum(high, low, is_full ? 0 : precision - digit_count(high.coefficient));
  return !is_within(sum.kept.coefficient, precision - 1) &&
         commit(result, round(std::move(sum), context.rounding()), context);
}

}  // namespace decadic::detail
