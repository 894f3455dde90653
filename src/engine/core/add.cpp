#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic::detail {
namespace {

/// a * 10^shift, plus or minus b.
template <Narrow Word>
[[gnu::always_inline]] inline auto aligned_sum(Word a, I64 shift, Word b, bool subtract) {
  return signed_sum(scaled(a, shift), b, subtract);
}

[[gnu::always_inline]] inline SignedSum<Natural> aligned_sum(Limbs a, I64 shift, Limbs b,
                                                             bool subtract) {
  const bool scales = shift != 0 && !is_zero(a);
  Natural sum =
      Natural::with_size(std::max(scales ? scaled_size(a, shift) : a.size(), b.size()) + 1);
  if (scales) {
    scale_into(sum, a, shift);
    a = sum;
  }
  const bool flipped = signed_sum_into(sum, a, b, subtract);
  return {std::move(sum), flipped};
}

/// a + b or a - b, which means nothing if b is the greater of a difference.
template <Narrow Word>
[[gnu::always_inline]] inline Word ordered_sum(Word a, Word b, bool subtract) {
  return a + negate_if(subtract, b);
}

[[gnu::always_inline]] inline Natural ordered_sum(Limbs a, Limbs b, bool subtract) {
  return aligned_sum(a, 0, b, subtract).magnitude;
}

/// Whether x has at most the context's precision in digits, and the tier can round to that.
template <Narrow Word>
[[gnu::always_inline]] inline bool within_precision(Word x, const Context& context) {
  return tier_reaches<Word>(context.precision()) &&
         x < static_cast<Word>(context.inline_bounds().limit);
}
bool within_precision(const Borrowed& x, const Context& context) {
  return x.digits <= context.precision();
}

template <class Coefficient>
[[gnu::always_inline]] inline bool fills_precision(const Coefficient& x, const Context& context) {
  if constexpr (Narrow<Coefficient>) {
    return within_precision(x, context) && x >= power_of_ten<Coefficient>(context.precision() - 1);
  } else {
    return digit_count(x) == context.precision();
  }
}

/// The widest gap that `add_to_full` takes in a narrow tier: what it drops then fits one word.
constexpr I64 widest_narrow_gap = word_digits<U64>;

template <class Coefficient>
[[gnu::always_inline]] inline auto cut_for_sum(const Coefficient& x, I64 count) {
  if constexpr (std::same_as<Coefficient, U128>) {
    const auto [upper, rest] = split_digits(high_half(x), count);
    const U64 divisor = power_of_ten<U64>(count);
    const auto [lower, remainder] = divided(joined(rest, low_half(x)), divisor);
    return std::pair{joined(upper, lower), Fraction<U64>{remainder, divisor}};
  } else {
    return cut(x, count);
  }
}

/// The usual sum of rounded numbers: `high` fills the precision, so the digits of `low` below it
/// are the ones to drop. Declines if the sum gains or loses a digit.
template <class Coefficient>
[[gnu::always_inline]] inline bool add_to_full(Decimal& result, const Term<Coefficient>& high,
                                               const Coefficient& low, I64 gap, bool subtract,
                                               Context& context) {
  if (!fills_precision(high.coefficient, context) || !within_precision(low, context)) return false;
  auto [kept, dropped] = cut_for_sum(low, gap);
  // high - (kept + f) is high - (kept + 1), and 1 - f below it.
  const bool borrows = subtract & !is_zero(dropped);
  increment_if(borrows, kept);
  dropped.numerator = choose(borrows, dropped.denominator - dropped.numerator, dropped.numerator);
  Term sum{ordered_sum(high.coefficient, kept, subtract), high.exponent, high.negative};
  return fills_precision(sum.coefficient, context) &&
         store_rounded(result, sum, dropped, context.rounding(), context);
}

/// The exact sum of two numbers with one exponent, unless it is zero or needs rounding.
template <Narrow Word>
[[gnu::always_inline]] inline bool add_level(Decimal& result, const Term<Word>& a, Word b,
                                             bool subtract, const Context& context) {
  constexpr int top = 8 * sizeof(Word) - 1;
  if ((a.coefficient | b) >> (top - 1) != 0) return false;
  const Word sum = ordered_sum(a.coefficient, b, subtract);
  const bool flipped = sum >> top != 0;
  return sum != 0 &&
         store_exact(result, a.negative != flipped, negate_if(flipped, sum), a.exponent, context);
}

template <Narrow Word>
void make_unit(Word& x) {
  x = 1;
}

void make_unit(Borrowed& x) {
  static constexpr Limb one = 1;
  x = {{&one, 1}, 1};
}

/// An addend wholly below the rounding digit matters only as "not zero", so one unit under that
/// digit stands in for it and the gap is never filled with zeros.
template <class Coefficient>
[[gnu::always_inline]] inline void close_gap(Term<Coefficient>& high, Term<Coefficient>& low,
                                             I64 precision) {
  if (is_zero(high.coefficient)) {
    high.exponent = low.exponent;
    return;
  }
  // A borrow can move the rounding digit down by one place.
  const I64 under = std::min(high.exponent, adjusted(high) - precision) - 1;
  if (adjusted(low) >= under) return;
  if (!is_zero(low.coefficient)) make_unit(low.coefficient);
  low.exponent = under;
}

template <bool Subtract>
struct Add {
  static constexpr Operation name = Subtract ? Operation::subtract : Operation::add;

  /// Sums in which nothing is scaled up.
  struct Shortcut {
    template <Narrow Word>
    [[gnu::always_inline]] static bool finite(Decimal& result, Context& context, Term<Word> high,
                                              Term<Word> low) {
      low.negative ^= Subtract;
      const bool opposed = high.negative != low.negative;
      if (high.exponent == low.exponent)
        return add_level(result, high, low.coefficient, opposed, context);
      order_by_exponent(high, low);
      const I64 gap = high.exponent - low.exponent;
      return gap <= widest_narrow_gap &&
             add_to_full(result, high, low.coefficient, gap, opposed, context);
    }
  };

  static void special(Decimal& result, Context& context, const Decimal& a, const Decimal& b) {
    const bool b_negative = is_signed(b) != Subtract;
    if (is_infinite(a) && is_infinite(b) && is_signed(a) != b_negative) {
      return invalid(result, context);
    }
    result = Decimal::infinity(is_infinite(a) ? is_signed(a) : b_negative);
  }

  template <class Coefficient>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context,
                                            Term<Coefficient> high, Term<Coefficient> low) {
    low.negative ^= Subtract;
    const bool opposed = high.negative != low.negative;
    order_by_exponent(high, low);
    const I64 wide_gap = high.exponent - low.exponent;
    if (wide_gap > limb_digits && wide_gap > context.precision()) [[unlikely]] {
      close_gap(high, low, context.precision());
    }
    const I64 gap = high.exponent - low.exponent;
    if (!tier_reaches<Coefficient>(gap)) return false;
    if constexpr (!Narrow<Coefficient>) {
      if (gap != 0 && add_to_full(result, high, low.coefficient, gap, opposed, context))
        return true;
    }

    auto [magnitude, flipped] = aligned_sum(high.coefficient, gap, low.coefficient, opposed);
    bool negative = high.negative != flipped;
    if (is_zero(magnitude)) [[unlikely]] {
      negative = opposed ? context.rounding() == Rounding::floor : high.negative;
    }
    finalize(result, Term{std::move(magnitude), low.exponent, negative}, context);
    return true;
  }
};

}  // namespace

void add_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  run<Add<false>>(result, context, a, b);
}

void subtract_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  run<Add<true>>(result, context, a, b);
}

}  // namespace decadic::detail
