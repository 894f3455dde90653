// An exact result rounded once to a given exponent. The narrow tiers answer or decline; the general
// one hands `quantize` a number that rounds as the exact result does.

#include "decadic/places.hpp"

#include "decadic/by_value.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/core/product.hpp"
#include "engine/core/shorten.hpp"
#include "engine/natural/divide.hpp"

namespace decadic {

namespace detail {
namespace {

struct Target {
  I64 exponent;
  Rounding mode;

  Target(int places, Rounding rounding) : exponent(-I64{places}), mode(rounding) {}
};

/// `lost` is false when no digit of the exact result is dropped.
template <Narrow Word>
[[gnu::always_inline]] inline bool store_cut(Decimal& result, bool negative, Cut<Word> x, bool lost,
                                             Target target, Context& context) {
  const Conditions raised = rounding_conditions(x.dropped, lost);
  return store_raising(result, negative, rounded(std::move(x), negative, target.mode),
                       target.exponent, raised, context);
}

template <Narrow Word>
[[gnu::always_inline]] inline bool store_at(Decimal& result, const Term<Wide<Word>>& x,
                                            Target target, Context& context) {
  constexpr I64 reach = word_digits<Word>;
  const I64 excess = target.exponent - x.exponent;
  if (excess > 0) [[likely]] {
    if (!can_cut_far<Word>(x.coefficient, excess)) return false;
    return store_cut(result, x.negative, cut_far<Word>(x.coefficient, excess),
                     !is_zero(x.coefficient), target, context);
  }
  if (is_zero(x.coefficient)) return store_exact(result, x.negative, 0, target.exponent, context);
  if (digit_count(x.coefficient) - excess > reach) return false;
  const Word padded = low_half(x.coefficient) * power_of_ten<Word>(-excess);
  return store_exact(result, x.negative, padded, target.exponent, context);
}

/// `quantize`, in the target's mode and with the operand taken whole even in subset arithmetic.
void quantize_in_mode(Decimal& result, const Decimal& x, Target target, Context& context) {
  Settings settings = context.settings();
  settings.rounding = target.mode;
  settings.extended = true;
  Context inner = quiet(settings);
  Decimal value = quantize(x, Decimal{Fields::finite(false, 1, target.exponent)}, inner);
  if (!context.settings().extended && is_zero(value)) copy_abs(value, value, inner);
  deliver(result, {std::move(value), inner.flags()}, context);
}

struct RoundToPlaces {
  template <Narrow Word>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context, const Term<Word>& x,
                                            Target target) {
    return store_at<Word>(result, {x.coefficient, x.exponent, x.negative}, target, context);
  }

  [[gnu::noinline]] static void general(Decimal& result, const Decimal& x, Target target,
                                        Context& context) {
    quantize_in_mode(result, x, target, context);
  }
};

struct MultiplyToPlaces {
  template <Narrow Word>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context, const Term<Word>& a,
                                            const Term<Word>& b, Target target) {
    return store_at<Word>(result, exact_product(a, b), target, context);
  }

  [[gnu::noinline]] static void general(Decimal& result, const Decimal& a, const Decimal& b,
                                        Target target, Context& context) {
    if (propagate_nans(result, context, a, b)) return;
    if (is_infinite(a) || is_infinite(b)) return invalid(result, context);
    quantize_in_mode(result, exact_product(fields_of(a), fields_of(b)), target, context);
  }
};

struct DivideToPlaces {
  template <Narrow Word>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context, Term<Word> a,
                                            Term<Word> b, Target target) {
    constexpr I64 reach = word_digits<Word>;
    const I64 shift = a.exponent - b.exponent - target.exponent;
    const I64 wide_shift = std::clamp<I64>(shift, 0, reach);
    if (shift != wide_shift) {
      Word& scaled_first = shift < 0 ? b.coefficient : a.coefficient;
      const I64 rest = std::abs(shift - wide_shift);
      if (digit_count(scaled_first) + rest > reach) return false;
      scaled_first *= power_of_ten<Word>(rest);
    }
    const Wide<Word> dividend = scaled(a.coefficient, wide_shift);
    // Declines a zero divisor too, and leaves the quotient room to be rounded up.
    if (high_half(dividend) >= b.coefficient - b.coefficient / 2) return false;
    const auto [quotient, remainder] = divided(dividend, b.coefficient);
    const bool negative = a.negative != b.negative;
    return store_cut<Word>(result, negative, {quotient, {remainder, b.coefficient}}, remainder != 0,
                           target, context);
  }

  [[gnu::noinline]] static void general(Decimal& result, const Decimal& a, const Decimal& b,
                                        Target target, Context& context) {
    if (propagate_nans(result, context, a, b)) return;
    if (is_infinite(a)) return invalid(result, context);
    if (is_zero(b)) return divide(result, a, b, context);
    const bool negative = is_signed(a) != is_signed(b);
    if (is_zero(a) || is_infinite(b)) {
      return quantize_in_mode(result, Decimal{Fields::finite(negative, 0, 0)}, target, context);
    }
    // The quotient has this many digits from the target up, or one more.
    const I64 digits = adjusted(a) - adjusted(b) - target.exponent;
    if (digits > context.precision()) return invalid(result, context);
    if (digits < -1) {
      const Decimal tiny{Fields::finite(negative, 1, target.exponent - 1)};
      return quantize_in_mode(result, tiny, target, context);
    }
    quantize_in_mode(result, guarded_quotient(a, b, target.exponent), target, context);
  }

  /// a / b at `exponent` if that is exact, and otherwise with one more digit for the residue.
  static Decimal guarded_quotient(const Decimal& a, const Decimal& b, I64 exponent) {
    const I64 shift = a.exponent() - b.exponent() - exponent;
    const Natural divisor = scaled(Unpacked(b).limbs(), std::max<I64>(-shift, 0));
    auto [quotient, rest] = divided(scaled(Unpacked(a).limbs(), std::max<I64>(shift, 0)), divisor);
    const bool negative = is_signed(a) != is_signed(b);
    if (is_zero(rest)) return packed({std::move(quotient), exponent, negative});
    const Limb guard = 3 + fraction_of(rest, divisor).numerator;  // 4, 5 or 6.
    return packed({sum(scaled(quotient, 1), {&guard, 1}), exponent - 1, negative});
  }
};

/// The everyday case: the exact result is one limb, which a single multiplication cuts.
[[gnu::always_inline]] inline bool store_limb_at(Decimal& result, const Term<U128>& x,
                                                 Target target, Context& context) {
  const I64 excess = target.exponent - x.exponent;
  if (x.coefficient >= limb_base || excess < 1 || excess > limb_digits) return false;
  const Limb limb = low_half(x.coefficient);
  return store_cut(result, x.negative, cut(limb, excess), limb != 0, target, context);
}

}  // namespace
}  // namespace detail

void round_to_places(Decimal& result, const Decimal& x, Count places, Rounding mode,
                     Context& context) {
  using namespace detail;
  const Target target{places, mode};
  if (fields_of(x).high == 0 &&
      store_limb_at(result, narrow_term<U128>(fields_of(x)), target, context)) {
    return;
  }
  run<RoundToPlaces, RoundToPlaces::general>(result, context, x, target);
}

void multiply_to_places(Decimal& result, const Decimal& a, const Decimal& b, Count places,
                        Rounding mode, Context& context) {
  using namespace detail;
  const Target target{places, mode};
  const Fields& x = fields_of(a);
  const Fields& y = fields_of(b);
  if ((x.high | y.high) == 0 &&
      store_limb_at(result, exact_product(narrow_term<U64>(x), narrow_term<U64>(y)), target,
                    context)) {
    return;
  }
  run<MultiplyToPlaces, MultiplyToPlaces::general>(result, context, a, b, target);
}

void divide_to_places(Decimal& result, const Decimal& a, const Decimal& b, Count places,
                      Rounding mode, Context& context) {
  using namespace detail;
  run<DivideToPlaces, DivideToPlaces::general>(result, context, a, b, Target{places, mode});
}

DivMod divmod(const Decimal& a, const Decimal& b, Context& context) {
  return {divide_integer(a, b, context), remainder(a, b, context)};
}

}  // namespace decadic
