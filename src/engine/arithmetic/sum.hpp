#pragma once

// Sums of two terms, of which `high` has the higher exponent. A sum of zero may get either sign.

#include "engine/arithmetic/cut.hpp"

namespace decadic::detail {

/// The sum of two terms in words at the exponent of b. Needs the sum of their sizes to fit.
template <class First, class Second>
Term<First> aligned_sum(const Term<First>& a, const Term<Second>& b) {
  const auto [magnitude, flipped] =
      signed_sum(a.coefficient, b.coefficient, a.negative != b.negative);
  return {magnitude, b.exponent, a.negative != flipped};
}

/// The exact sum. Needs a gap between the exponents that the tier reaches.
template <BinaryWord Word>
Term<Wide<Word>> exact_sum(const Term<Word>& high, const Term<Word>& low) {
  const Wide<Word> widened = scaled(high.coefficient, high.exponent - low.exponent);
  return aligned_sum(Term{widened, low.exponent, high.negative}, low);
}

/// A long sum that is yet to be worked out.
struct PendingSum {
  kernel::Addends terms;
  I64 digits;
  std::size_t size;
};

inline I64 digit_count(const PendingSum& x) { return x.digits; }

// These need the moved addend to be the less, and to have no offset. An inexact difference starts
// with a borrow, which the increment cancels.
inline U64 last_digits(const PendingSum& x) {
  const auto& [plain, moved, offset, scaler, carry] = x.terms;
  // Unless it is 1, the cofactor is a multiple of ten.
  const Limb lowest = scaler.factor->cofactor == 1 && moved.size != 0 ? moved.limbs[0] : 0;
  return plain.limbs[0] + limb_base + negate_if(plain.mask != 0, lowest + scaler.carry - carry);
}
inline void increment_if(bool condition, PendingSum& x) { x.terms.carry ^= -Limb{condition}; }

/// Whether x is sure to have as many digits after gaining, or losing, a unit of its `lead`th digit.
inline bool keeps_length(const Borrowed& x, I64 lead, bool loses) {
  if (x.limbs.size() < 2) return false;
  const Limb change = power_of_ten<U64>(std::max<I64>(limb_digits - lead, 0)) + 1;
  const Limb changed = head_of(x) + negate_if(loses, change);
  return limb_base / 10 <= changed && changed < limb_base;
}

/// Takes its sign and digits from `high` if that `leads`, and else from `low`. They are only a
/// guess unless that one `keeps_length`.
inline Term<PendingSum> pending_sum(const Term<Borrowed>& high, const Term<Borrowed>& low,
                                    bool leads) {
  const Limb opposed = -Limb{high.negative != low.negative};
  const I64 gap = high.exponent - low.exponent;
  const Shift shift(gap);
  const kernel::Addends terms{{low.coefficient, leads ? 0 : opposed},
                              {high.coefficient, leads ? opposed : 0},
                              shift.limbs,
                              {shift.factor}};
  const I64 digits = leads ? high.coefficient.digits + gap : low.coefficient.digits;
  return {{terms, digits, leads ? limbs_for(digits) : terms.plain.size},
          low.exponent,
          leads ? high.negative : low.negative};
}

/// The sum of terms whose leading digits are at one place, unless their heads do not tell its sign
/// and its length, or it loses a limb.
inline std::optional<Term<PendingSum>> sum_by_heads(const Term<Borrowed>& high,
                                                    const Term<Borrowed>& low) {
  const I64 heads = head_of(high.coefficient) +
                    negate_if(high.negative != low.negative, head_of(low.coefficient));
  const U64 least = std::abs(heads) - 2;  // The rest is under 2. Wrapping ends in a refusal.
  Term sum = pending_sum(high, low, heads > 0);
  auto& [terms, digits, size] = sum.coefficient;
  digits = low.coefficient.digits - limb_digits + digit_count(least);
  size = limbs_for(digits);
  if (digit_count(least) != digit_count(least + 4) || size < terms.plain.size) return std::nullopt;
  return sum;
}

inline Term<Natural> exact_sum(const Term<Borrowed>& high, const Term<Borrowed>& low) {
  if (high.exponent == low.exponent) {
    auto [sum, flipped] =
        signed_sum(high.coefficient, low.coefficient, high.negative != low.negative);
    return {std::move(sum), low.exponent, high.negative != flipped};
  }
  auto [pending, exponent, negative] = pending_sum(high, low, adjusted(high) >= adjusted(low));
  Natural sum = Natural::with_size(limbs_for(pending.digits + 1));
  kernel::sum<kernel::vector_limbs>(sum.data(), sum.size(), pending.terms);
  const bool flipped = undo_borrow(sum.span());
  sum.trim();
  return {std::move(sum), exponent, negative != flipped};
}

/// In a difference, high - (kept + f) is high - (kept + 1), and 1 - f below it. Turns f into what
/// lies below, and returns all ones if one more is to be subtracted.
inline U64 borrow_for(Fraction<U64>& dropped, bool opposed) {
  const U64 borrow = -U64{(dropped.numerator & -U64{opposed}) != 0};
  dropped.numerator = negate_if(opposed, dropped.numerator) + (dropped.denominator & borrow);
  return borrow;
}

// `truncated_sum` cuts `low` at the last digit of `high`, so that the gap is never filled. It needs
// a gap, and `high` to be the greater.

/// `high` is first padded with zeros. A carry or a borrow can leave a digit more, or fewer.
template <BinaryWord Word>
Truncated<Word> truncated_sum(Term<Word> high, const Term<Word>& low, I64 padding) {
  if (padding != 0) {
    high.coefficient *= power_of_ten<Word>(padding);
    high.exponent -= padding;
  }
  const bool opposed = high.negative != low.negative;
  auto [kept, dropped] = cut(low.coefficient, high.exponent - low.exponent);
  high.coefficient = plus_word(high.coefficient + inverted_if(opposed, kept),
                               opposed + borrow_for(dropped, opposed));
  return {high, dropped};
}

inline Truncated<PendingSum> truncated_sum(const Term<Borrowed>& high, const Term<Borrowed>& low) {
  const bool opposed = high.negative != low.negative;
  auto [kept, dropped] = cut(low.coefficient, high.exponent - low.exponent);
  const Limb borrow = borrow_for(dropped, opposed);
  const kernel::Addends terms{
      {high.coefficient, -Limb{opposed}}, {kept.upper, 0}, 0, kept.scaler, borrow};
  return {{{terms, high.coefficient.digits, terms.plain.size}, high.exponent, high.negative},
          dropped};
}

}  // namespace decadic::detail
