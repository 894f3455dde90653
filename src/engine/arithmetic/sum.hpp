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

/// A long sum that is yet to be worked out. Which addend is the greater is a guess, from the
/// lengths and the top limbs, that `undo_borrow` may have to mend.
struct PendingSum {
  kernel::Addends terms;
  I64 digits;  ///< Of the longer addend.
};

/// Needs high != 0 unless the exponents are equal.
inline Term<PendingSum> pending_sum(const Term<Borrowed>& high, const Term<Borrowed>& low) {
  const auto [a, a_digits] = high.coefficient;
  const auto [b, b_digits] = low.coefficient;
  const I64 gap = high.exponent - low.exponent;
  I64 lead = a_digits + gap - b_digits;
  if (gap == 0 && lead == 0 && b_digits > 1) lead = static_cast<I64>(a.back() - b.back());
  const Limb opposed = -Limb{high.negative != low.negative};
  const Limb low_mask = opposed & lead >> 63;
  const Shift shift(gap);
  return {{{{b, low_mask}, {a, opposed ^ low_mask}, shift.limbs, {shift.factor}},
           std::max(a_digits + gap, b_digits)},
          low.exponent,
          high.negative != ((low_mask & 1) != 0)};
}

inline Term<Natural> exact_sum(const Term<Borrowed>& high, const Term<Borrowed>& low) {
  if (high.exponent == low.exponent) {
    auto [sum, flipped] =
        signed_sum(high.coefficient, low.coefficient, high.negative != low.negative);
    return {std::move(sum), low.exponent, high.negative != flipped};
  }
  auto [pending, exponent, negative] = pending_sum(high, low);
  Natural sum = Natural::with_size(limbs_for(pending.digits + 1));
  kernel::sum(sum.data(), sum.size(), pending.terms);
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

// `truncated_sum` pads `high` with zeros and cuts `low` there, so that the rest of the gap is never
// filled. It needs a padding that falls short of the gap, high != 0, and `low` to be no longer than
// the padded number. A carry or a borrow can leave a digit more, or fewer; in limbs that gives zero
// instead.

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

inline Truncated<Owned> truncated_sum(const Term<Borrowed>& high, const Term<Borrowed>& low,
                                      I64 padding) {
  const I64 precision = high.coefficient.digits + padding;
  const Natural padded = padding != 0 ? scaled(high.coefficient, padding) : Natural{};
  const bool opposed = high.negative != low.negative;
  auto [upper, scaler, dropped] = parted(low.coefficient, high.exponent - padding - low.exponent);
  const Limb borrow = borrow_for(dropped, opposed);
  const kernel::Addend plain{padding != 0 ? Limbs(padded) : high.coefficient, -Limb{opposed}};
  const auto [top, place] = in_limbs(precision - 1);
  Natural sum = Natural::with_size(top + 1 + (place == limb_digits - 1));
  kernel::sum(sum.data(), sum.size(), {plain, {upper, 0}, 0, scaler, borrow});
  const Limb least = power_of_ten<U64>(static_cast<I64>(place));
  const bool is_full =
      sum[top] - least < 9 * least && (place != limb_digits - 1 || sum[top + 1] == 0);
  sum.resize(is_full ? top + 1 : 0);
  return {{{std::move(sum), precision}, high.exponent - padding, high.negative}, dropped};
}

}  // namespace decadic::detail
