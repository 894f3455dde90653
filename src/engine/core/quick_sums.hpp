#pragma once

// The common sums, each of which answers or declines. They take two finite numbers, the one with
// the higher exponent first, and their Signs.

#include "engine/core/dispatch.hpp"
#include "engine/natural/shifted_sum.hpp"

namespace decadic::detail {

/// The signs in a sum, which stand for the operands' own, in one register.
class Signs {
 public:
  /// Takes the lowest bit of each.
  Signs(U64 first_negative, U64 opposed) : bits_(-(opposed & 1) * 2 + (first_negative & 1)) {}

  /// Whether the first operand is added as a negative number.
  bool negative() const { return (bits_ & 1) != 0; }
  /// All ones if the second is added with the other sign.
  U64 mask() const { return static_cast<I64>(bits_) >> 1; }
  bool opposed() const { return bits_ >> 63 != 0; }
  /// The signs with the operands exchanged, if `condition`.
  Signs swapped_if(bool condition) const {
    Signs signs = *this;
    signs.bits_ ^= bits_ >> 63 & condition;
    return signs;
  }

 private:
  U64 bits_;
};

/// Stores a + b or a - b if that is exact and not zero. Needs a + b below half the range of `Word`.
template <Narrow Word>
[[gnu::always_inline]] inline bool store_short_sum(Decimal& result, Word a, Word b, I64 exponent,
                                                   Signs signs, const Context& context) {
  const Word sum = a + negate_if(signs.opposed(), b);
  const bool flipped = sum >> (8 * sizeof(Word) - 1) != 0;
  return sum != 0 && store_exact(result, signs.negative() != flipped, negate_if(flipped, sum),
                                 exponent, context);
}

template <Narrow Word>
constexpr bool is_below_a_quarter(Word x) {
  return x >> (8 * sizeof(Word) - 2) == 0;
}

/// The exact sum of two numbers with one exponent.
struct LevelSum {
  template <Narrow Word>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context, const Term<Word>& a,
                                            const Term<Word>& b, Signs signs) {
    return is_below_a_quarter<Word>(a.coefficient | b.coefficient) &&
           store_short_sum(result, a.coefficient, b.coefficient, a.exponent, signs, context);
  }

  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context,
                                            const Term<Borrowed>& a, const Term<Borrowed>& b,
                                            Signs signs) {
    const I64 most_digits = std::max(a.coefficient.digits, b.coefficient.digits) + !signs.opposed();
    if (!fits_in_limbs(most_digits, a.exponent, context)) return false;
    const int order = compare(a.coefficient, b.coefficient);
    if (order == 0 && signs.opposed()) return false;
    const Limbs greater = order < 0 ? b.coefficient : a.coefficient;
    const std::size_t size = greater.size() + 1;
    const Claim<Borrowed> claim(
        result, size, {size, most_digits, a.exponent, signs.swapped_if(order < 0).negative()});
    sum_into(claim.limbs(), greater, order < 0 ? a.coefficient : b.coefficient, signs.mask());
    recount(result);
    return true;
  }
};

/// The exact sum of two long numbers with one exponent and one size, whose top two limbs nearly
/// always tell its sign and length. `opposed` is 0 for a sum and 1 for a difference. Only with
/// `Resizes` may the sum gain or lose a limb.
template <bool Resizes>
[[gnu::always_inline]] inline bool add_alike(Decimal& result, const Fields& a, const Fields& b,
                                             U64 opposed, const Context& context) {
  const std::size_t size = a.limb_count();
  if (size < limbs_for(inline_digits + 1)) __builtin_unreachable();
  const Limb* const x = a.block()->limbs();
  const Limb* const y = b.block()->limbs();
  const Limb mask = -opposed;
  // Negative unless the second limbs carry, or do not borrow; at -1 the limbs below decide that.
  const auto second = static_cast<I64>(x[size - 2] + (y[size - 2] ^ mask) - (limb_base & ~mask));
  const auto signed_top = static_cast<I64>(x[size - 1] + (y[size - 1] ^ mask)) + (second >> 63) + 1;
  const I64 flipped = signed_top >> 63;
  const Limb top = signed_top ^ flipped;
  if (second == -1 || (!Resizes && top - 1 >= limb_base - 1)) [[unlikely]]
    return false;
  const I64 digits = static_cast<I64>(size - 1) * limb_digits + digit_count(top);
  if (Resizes ? !fits_in_limbs(std::max<I64>(digits, inline_digits + 1), a.exponent, context)
              : digits <= inline_digits || !fits(digits, a.exponent, context)) [[unlikely]]
    return false;
  const std::size_t room = size + (Resizes && top >= limb_base);
  const Claim<Few> claim(result, room, {room, digits, a.exponent, ((a.tag ^ flipped) & 1) != 0});
  if (!claim) [[unlikely]]
    return false;
  const auto [greater, less] = swapped_by(flipped, x, y);
  Adder adder = Adder::start(mask);
  Limb* const out = claim.limbs();
  if (size < 8) {  // Up to here a loop beats the call to a kernel.
#pragma GCC unroll 6
    for (std::size_t i = 0; i < size - 1; ++i) out[i] = adder.next(greater[i], less[i]);
    out[size - 1] = room == size ? top : top - limb_base;
  } else {
    kernel::combine_in_vectors(out, greater, less, SizeClass::padded(size), adder);
  }
  if (room != size) out[size] = 1;
  if (Resizes && (top == 0 || digits <= inline_digits)) recount(result);
  return true;
}

/// Whether x has at most the context's precision in digits, and the tier can round to that.
template <Narrow Word>
[[gnu::always_inline]] inline bool within_precision(Word x, const Context& context) {
  return tier_reaches<Word>(context.precision()) &&
         x < static_cast<Word>(context.inline_bounds().limit);
}

template <Narrow Word>
[[gnu::always_inline]] inline bool fills_precision(Word x, const Context& context) {
  return within_precision(x, context) && x >= power_of_ten<Word>(context.precision() - 1);
}

/// Drops up to a word's digits.
[[gnu::always_inline]] inline Cut<U64> cut_short(U64 x, I64 count) { return cut(x, count); }
[[gnu::always_inline]] inline auto cut_short(U128 x, I64 count) {
  const auto [upper, rest] = split_digits(high_half(x), count);
  const U64 divisor = power_of_ten<U64>(count);
  const auto [lower, remainder] = divided(joined(rest, low_half(x)), divisor);
  return std::pair{joined(upper, lower), Fraction<U64>{remainder, divisor}};
}

/// In a difference, high - (kept + f) is high - (kept + 1), and 1 - f below it. Turns f into what
/// lies below, and returns whether one more is to be subtracted.
[[gnu::always_inline]] inline bool borrows(Fraction<U64>& dropped, Signs signs) {
  const bool borrow = (signs.mask() & dropped.numerator) != 0;
  dropped.numerator = choose(borrow, dropped.denominator - dropped.numerator, dropped.numerator);
  return borrow;
}

/// The usual sum of rounded numbers: `high` fills the precision, so the digits of `low` below it
/// are the ones to drop. Declines if the sum gains or loses a digit.
struct SumToFull {
  template <Narrow Word>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context,
                                            const Term<Word>& high, const Term<Word>& low,
                                            Signs signs) {
    const I64 gap = high.exponent - low.exponent;
    if (gap > word_digits<U64> || !fills_precision(high.coefficient, context) ||
        !within_precision(low.coefficient, context)) {
      return false;
    }
    auto [kept, dropped] = cut_short(low.coefficient, gap);
    kept += borrows(dropped, signs);
    const Word sum = high.coefficient + negate_if(signs.opposed(), kept);
    return fills_precision(sum, context) &&
           store_rounded(result, Term{sum, high.exponent, signs.negative()}, dropped,
                         context.rounding(), context);
  }

  /// Needs `high` to be long and to fill the precision.
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context,
                                            const Term<Borrowed>& high, const Term<Borrowed>& low,
                                            Signs signs) {
    const I64 gap = high.exponent - low.exponent;
    if (low.coefficient.digits > context.precision() || gap >= low.coefficient.digits) return false;
    auto [upper, scaler, dropped] = parted(low.coefficient, gap);
    const Adder adder = Adder::start(signs.mask(), borrows(dropped, signs));
    Term sum{Natural::with_size(high.coefficient.limbs.size() + 1), high.exponent,
             signs.negative()};
    sum_with_scaled<false>(sum.coefficient.data(), high.coefficient, upper, scaler, 0, adder);
    sum.coefficient.trim();
    return digit_count(sum.coefficient) == context.precision() &&
           store_rounded(result, sum, dropped, context.rounding(), context);
  }
};

/// The exact sum of numbers whose exponents differ.
struct ShiftedSum {
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context,
                                            const Term<U128>& high, const Term<U128>& low,
                                            Signs signs) {
    const I64 gap = high.exponent - low.exponent;
    if (gap > word_digits<U64>) return false;
    const U128 upper = product(high_half(high.coefficient), power_of_ten<U64>(gap));
    const U128 lower = scaled(low_half(high.coefficient), gap);
    const U128 aligned = joined(low_half(upper), 0) + lower;
    return upper >> 61 == 0 && is_below_a_quarter(lower | low.coefficient) &&
           store_short_sum<U128>(result, aligned, low.coefficient, low.exponent, signs, context);
  }

  template <std::derived_from<Borrowed> Coefficient>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context,
                                            const Term<Coefficient>& high,
                                            const Term<Coefficient>& low, Signs signs) {
    const I64 gap = high.exponent - low.exponent;
    const I64 lead = high.coefficient.digits + gap - low.coefficient.digits;
    const I64 most_digits = low.coefficient.digits + std::max<I64>(lead, 0) + 1;
    if (!suits_one_pass(high.coefficient, gap, low.coefficient, lead) ||
        (lead == 0 && signs.opposed()) || !fits_in_limbs(most_digits, low.exponent, context))
        [[unlikely]] {
      return false;
    }
    const Shift shift(gap);
    // The scaled number would be overwritten before it is read.
    if (shift.limbs != 0 && owns(result, high.coefficient)) [[unlikely]]
      return false;
    const std::size_t size = shifted_sum_size(high.coefficient, shift, low.coefficient, lead < 0);
    const Claim<Coefficient> claim(
        result, size, {size, most_digits, low.exponent, signs.swapped_if(lead < 0).negative()});
    if (!claim) [[unlikely]]
      return false;
    shifted_sum_into<is_few<Coefficient>>(claim.limbs(), high.coefficient, shift, low.coefficient,
                                          lead < 0, signs.mask());
    recount(result);
    return true;
  }
};

}  // namespace decadic::detail
