#pragma once

// Sums of two terms, of which `high` has the higher exponent. A sum of zero may get either sign.

#include "engine/arithmetic/cut.hpp"
#include "engine/natural/shifted_sum.hpp"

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
Term<Wide<Word>> exact_sum(const Term<Word>& high, const Term<Word>& low, Scratch<Word>& /*none*/) {
  const Wide<Word> widened = scaled(high.coefficient, high.exponent - low.exponent);
  return aligned_sum(Term{widened, low.exponent, high.negative}, low);
}

/// The same in one pass. Needs high != 0 unless the exponents are equal.
template <InLimbs Tier>
auto exact_sum(const Term<Tier>& high, const Term<Tier>& low, Scratch<Tier>& scratch) {
  const Limb mask = -Limb{high.negative != low.negative};
  const I64 gap = high.exponent - low.exponent;
  Limbs a = high.coefficient;
  Limbs b = low.coefficient;
  bool low_leads = false;
  std::size_t size = 0;
  if (gap == 0) {
    low_leads = compare(a, b) < 0;
    swap_if(low_leads, a, b);
    size = a.size() + 1;
    Limb* const out = scratch.take(size);
    out[a.size()] = sum_into<is_on_stack<Tier>>(out, a, b, mask);
  } else {
    I64 lead = high.coefficient.digits + gap - low.coefficient.digits;
    if (lead == 0 && mask != 0) lead = compare_aligned(a, gap, b);
    low_leads = lead < 0;
    const Shift shift(gap);
    size = (low_leads ? b.size() : shift.limbs + a.size()) + 1;
    shifted_sum_into<is_on_stack<Tier>>(scratch.take(size), a, shift, b, low_leads, mask);
  }
  return Term{scratch.number(size), low.exponent, high.negative != (low_leads & (mask != 0))};
}

// `with_plain_sum` hands `then` the exact sum at the exponent of b, and returns what that does. It
// returns false instead unless the sum is quickly known, and not zero.

template <BinaryWord Word, class Then>
bool with_plain_sum(const Term<Word>& a, const Term<Word>& b, Then then) {
  if (sizeof(Word) == 8 && (a.coefficient | b.coefficient) >> 62 != 0) return false;
  const Term<Word> sum = aligned_sum(a, b);
  return sum.coefficient != 0 && then(Rounded{sum});
}

/// A long sum or, under a mask, difference whose length is known, and whose limbs are worked out
/// only as they are written. It has as many as `greater`.
template <bool Serial>
struct PendingSum {
  Limbs greater;
  Limbs less;
  Limb mask;
  I64 digits;
};

/// The top two limbs nearly always tell the sign and the length.
template <InLimbs Tier, class Then>
bool with_plain_sum(const Term<Tier>& a, const Term<Tier>& b, Then then) {
  const Limb mask = -Limb{a.negative != b.negative};
  Limbs x = a.coefficient;
  Limbs y = b.coefficient;
  const bool is_shorter = x.size() < y.size();
  if (x.size() != y.size()) swap_if(is_shorter, x, y);
  if (x.size() < limbs_for(inline_digits + 1)) return false;
  const std::size_t last = x.size() - 1;
  const auto of_y = [&](std::size_t i) { return (i < y.size() ? y[i] : 0) ^ mask; };
  // Negative unless the second limbs carry, or do not borrow; at -1 the limbs below decide that.
  const auto second = static_cast<I64>(x[last - 1] + of_y(last - 1) - (limb_base & ~mask));
  const I64 signed_top = static_cast<I64>(x[last] + of_y(last)) + (second >> 63) + 1;
  const I64 flipped = signed_top >> 63;  // Only if the sizes are equal.
  const Limb top = signed_top ^ flipped;
  const I64 digits = static_cast<I64>(last) * limb_digits + digit_count(top);
  if (second == -1 || top - 1 >= limb_base - 1 || digits <= inline_digits) return false;
  const auto [greater, less] = swapped_by(flipped, x.data(), y.data());
  const PendingSum<is_on_stack<Tier>> sum{{greater, x.size()}, {less, y.size()}, mask, digits};
  const bool negative = a.negative != (((flipped ^ (mask & is_shorter)) & 1) != 0);
  return then(Rounded{Term{sum, b.exponent, negative}});
}

/// In a difference, high - (kept + f) is high - (kept + 1), and 1 - f below it. Turns f into what
/// lies below, and returns whether one more is to be subtracted.
inline bool borrows(Fraction<U64>& dropped, bool opposed) {
  const bool borrow = opposed & !is_zero(dropped);
  dropped.numerator = choose(borrow, dropped.denominator - dropped.numerator, dropped.numerator);
  return borrow;
}

// `truncated_sum` pads `high` to `precision` digits and cuts `low` there, so that the rest of the
// gap is never filled. It needs a padding that falls short of the gap, high != 0, and neither to be
// longer than the precision. A carry or a borrow can leave a digit more, or fewer.

template <BinaryWord Word>
Truncated<Word> truncated_sum(Term<Word> high, const Term<Word>& low, I64 precision,
                              Scratch<Word>& /*none*/) {
  if (is_within(high.coefficient, precision - 1)) {
    const I64 padding = precision - digit_count(high.coefficient);
    high.coefficient *= power_of_ten<Word>(padding);
    high.exponent -= padding;
  }
  const bool opposed = high.negative != low.negative;
  auto [kept, dropped] = cut(low.coefficient, high.exponent - low.exponent);
  kept += borrows(dropped, opposed);
  high.coefficient += negate_if(opposed, kept);
  return {high, dropped};
}

template <InLimbs Tier>
auto truncated_sum(const Term<Tier>& high, const Term<Tier>& low, I64 precision,
                   Scratch<Tier>& scratch) {
  constexpr bool serial = is_on_stack<Tier>;
  const I64 padding = precision - high.coefficient.digits;
  const std::size_t size = limbs_for(precision);
  Limb* const out = scratch.take(size + 1);
  const Limb* padded = high.coefficient.limbs.data();
  if (padding != 0) {
    scale_into<serial>(out, high.coefficient, Shift(padding));
    padded = out;
  }
  const I64 count = high.exponent - padding - low.exponent;
  const bool opposed = high.negative != low.negative;
  auto [upper, scaler, dropped] = parted(low.coefficient, count);
  const Adder adder = Adder::start(-Limb{opposed}, borrows(dropped, opposed));
  sum_with_scaled<serial>(out, {padded, size}, upper, scaler, 0, adder);
  return Truncated{Term{scratch.number(size + 1), high.exponent - padding, high.negative}, dropped};
}

}  // namespace decadic::detail
