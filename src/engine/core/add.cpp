#include "decadic/operations.hpp"
#include "engine/core/quick_sums.hpp"

namespace decadic::detail {
namespace {

/// a * 10^gap, plus or minus b.
template <Narrow Word>
[[gnu::always_inline]] inline auto aligned_sum(Word a, I64 gap, Word b, bool subtract) {
  return signed_sum(scaled(a, gap), b, subtract);
}

[[gnu::always_inline]] inline SignedSum<Natural> aligned_sum(const Borrowed& a, I64 gap,
                                                             const Borrowed& b, bool subtract) {
  if (gap == 0) return signed_sum(a, b, subtract);
  I64 lead = a.digits + gap - b.digits;
  if (!suits_one_pass(a, gap, b, lead)) return signed_sum(scaled(a, gap), b, subtract);
  if (lead == 0 && subtract) lead = compare_aligned(a, gap, b);
  const Shift shift(gap);
  Natural sum = Natural::with_size(shifted_sum_size(a, shift, b, lead < 0));
  shifted_sum_into<false>(sum.data(), a, shift, b, lead < 0, -Limb{subtract});
  sum.trim();
  return {std::move(sum), lead < 0 && subtract};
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
                                             const Context& context) {
  if (is_zero(high.coefficient)) {
    high.exponent = low.exponent;
    return;
  }
  // A borrow can move the rounding digit down by one place.
  const I64 precision = working_precision(adjusted(high) - 1, context);
  const I64 under = std::min(high.exponent, adjusted(high) - precision) - 1;
  if (adjusted(low) >= under) return;
  if (!is_zero(low.coefficient)) make_unit(low.coefficient);
  low.exponent = under;
}

/// Any sum of finite numbers, the one with the higher exponent first.
struct AnySum {
  template <class Coefficient>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context,
                                            Term<Coefficient> high, Term<Coefficient> low,
                                            Signs signs) {
    if (high.exponent - low.exponent > inline_digits) [[unlikely]]
      close_gap(high, low, context);
    const I64 gap = high.exponent - low.exponent;
    if (!tier_reaches<Coefficient>(gap)) return false;
    auto [magnitude, flipped] =
        aligned_sum(high.coefficient, gap, low.coefficient, signs.opposed());
    bool negative = signs.negative() != flipped;
    if (is_zero(magnitude) && signs.opposed()) [[unlikely]]
      negative = context.rounding() == Rounding::floor;
    finalize(result, Term{std::move(magnitude), low.exponent, negative}, context);
    return true;
  }
};

template <bool Subtract>
struct Add {
  static constexpr Operation name = Subtract ? Operation::subtract : Operation::add;

  static void special(Decimal& result, Context& context, const Decimal& a, const Decimal& b) {
    const bool b_negative = is_signed(b) != Subtract;
    if (is_infinite(a) && is_infinite(b) && is_signed(a) != b_negative) {
      return invalid(result, context);
    }
    result = Decimal::infinity(is_infinite(a) ? is_signed(a) : b_negative);
  }
};

// The routes: the quick sums that each tier tries before `AnySum`.

template <class Op, class Tier, auto Otherwise>
[[gnu::always_inline]] inline void sum_by(Decimal& result, const Decimal& high, const Decimal& low,
                                          Signs signs, Context& context) {
  attempt<Op, Tier, Otherwise, Decimal, Decimal, Signs>(result, high, low, signs, context);
}

constexpr auto any_in_limbs = sum_by<AnySum, Borrowed, nullptr>;
constexpr auto any_in_two_words = sum_by<AnySum, U128, any_in_limbs>;
constexpr auto any_in_one_word = sum_by<AnySum, U64, any_in_two_words>;

[[gnu::always_inline]] inline void shifted_in_two_words(Decimal& result, const Decimal& high,
                                                        const Decimal& low, Signs signs,
                                                        Context& context) {
  constexpr auto exact = sum_by<ShiftedSum, U128, any_in_two_words>;
  const bool may_be_full = fields_of(high).high >= high_half(context.inline_bounds().limit) / 16;
  if (may_be_full) return sum_by<SumToFull, U128, exact>(result, high, low, signs, context);
  exact(result, high, low, signs, context);
}

template <class Tier>
[[gnu::always_inline]] inline void shifted_in_limbs(Decimal& result, const Decimal& high,
                                                    const Decimal& low, Signs signs,
                                                    Context& context) {
  if (fields_of(high).high == (Fields::general_bit | context.precision())) {
    return sum_by<SumToFull, Borrowed, any_in_limbs>(result, high, low, signs, context);
  }
  sum_by<ShiftedSum, Tier, any_in_limbs>(result, high, low, signs, context);
}

/// Calls `Level` if the exponents are equal, and otherwise `Shifted`.
template <bool Subtract, auto Level, auto Shifted>
[[gnu::noinline]] void by_exponents(Decimal& result, const Decimal& a, const Decimal& b,
                                    Context& context) {
  const Signs signs(fields_of(a).tag, fields_of(a).tag ^ fields_of(b).tag ^ Subtract);
  if (a.exponent() == b.exponent()) return Level(result, a, b, signs, context);
  const bool swap = a.exponent() < b.exponent();
  Shifted(result, swap ? b : a, swap ? a : b, signs.swapped_if(swap), context);
}

template <bool Subtract>
[[gnu::noinline]] void add_in_limbs(Decimal& result, const Decimal& a, const Decimal& b,
                                    Context& context) {
  constexpr auto level = sum_by<LevelSum, Borrowed, any_in_limbs>;
  if (are_few(context, a, b)) {
    return by_exponents<Subtract, level, shifted_in_limbs<Few>>(result, a, b, context);
  }
  if (are_special(context, a, b))
    return run_special<Add<Subtract>, Decimal, Decimal>(result, a, b, context);
  by_exponents<Subtract, level, shifted_in_limbs<Borrowed>>(result, a, b, context);
}

/// Needs two finite long numbers with one exponent and one size.
template <bool Subtract, bool Resizes = false>
[[gnu::noinline]] void add_alike_in_limbs(Decimal& result, const Decimal& a, const Decimal& b,
                                          Context& context) {
  const U64 opposed = fields_of(a).tag ^ fields_of(b).tag ^ Subtract;
  if (add_alike<Resizes>(result, fields_of(a), fields_of(b), opposed, context)) return;
  (Resizes ? add_in_limbs<Subtract> : add_alike_in_limbs<Subtract, true>)(result, a, b, context);
}

bool are_alike(const Fields& a, const Fields& b) {
  return a.exponent == b.exponent && (a.tag ^ b.tag) <= Fields::sign_bit &&
         (a.tag & (Fields::kind_bits | Fields::long_bit)) == Fields::long_bit;
}

template <bool Subtract>
[[gnu::always_inline]] inline void add_or_subtract(Decimal& result, const Decimal& a,
                                                   const Decimal& b, Context& context) {
  const U64 high = fields_of(a).high | fields_of(b).high | context.inline_bounds().gate;
  if (high == 0) {
    by_exponents<Subtract, sum_by<LevelSum, U64, any_in_one_word>,
                 sum_by<SumToFull, U64, any_in_one_word>>(result, a, b, context);
  } else if (high < Fields::general_bit) {
    by_exponents<Subtract, sum_by<LevelSum, U128, any_in_two_words>, shifted_in_two_words>(
        result, a, b, context);
  } else if (are_alike(fields_of(a), fields_of(b))) {
    add_alike_in_limbs<Subtract>(result, a, b, context);
  } else {
    add_in_limbs<Subtract>(result, a, b, context);
  }
}

}  // namespace

void add_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  add_or_subtract<false>(result, a, b, context);
}

void subtract_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  add_or_subtract<true>(result, a, b, context);
}

}  // namespace decadic::detail
