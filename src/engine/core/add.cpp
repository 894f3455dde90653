#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic::detail {
namespace {

/// a * 10^shift, plus or minus b.
template <Narrow Word>
[[gnu::always_inline]] inline auto aligned_sum(Word a, I64 shift, Word b, bool subtract) {
  return signed_sum(scaled(a, shift), b, subtract);
}

SignedSum<Natural> aligned_sum(Limbs a, I64 shift, Limbs b, bool subtract) {
  return shift == 0 ? signed_sum(a, b, subtract) : signed_sum(scaled(a, shift), b, subtract);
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
    if (high.exponent - low.exponent > std::max<I64>(context.precision(), limb_digits))
        [[unlikely]] {
      close_gap(high, low, context.precision());
    }
    const I64 gap = high.exponent - low.exponent;
    if (!tier_reaches<Coefficient>(gap)) return false;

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
