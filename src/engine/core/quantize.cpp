// Rounding to an exponent: quantize, rescale and the two round-to-integral operations.

#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/core/shorten.hpp"

namespace decadic {
namespace detail {
namespace {

/// Drops the digits of x below an exponent that is above its own.
template <bool Raises>
struct Shorten {
  template <class Coefficient>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context,
                                            const Term<Coefficient>& x, I64 exponent) {
    return store_shortened(result, x, {exponent - x.exponent, context.rounding(), Raises}, context);
  }
};

/// Runs the tiers of `Shorten`, and then `Otherwise`. Needs a finite x.
template <bool Raises, auto Otherwise>
[[gnu::always_inline]] inline void shorten(Decimal& result, const Decimal& x, I64 exponent,
                                           Context& context) {
  using Op = Shorten<Raises>;
  constexpr auto general = attempt<Op, Borrowed, Otherwise, Decimal, I64>;
  constexpr auto two_words = attempt<Op, U128, Otherwise, Decimal, I64>;
  const U64 high = fields_of(x).high;
  if (high == 0) return attempt<Op, U64, two_words, Decimal, I64>(result, x, exponent, context);
  if (high < Fields::general_bit) return two_words(result, x, exponent, context);
  if (are_few(context, x))
    return attempt<Op, Few, general, Decimal, I64>(result, x, exponent, context);
  general(result, x, exponent, context);
}

/// Quantizes any finite x.
[[gnu::noinline]] void quantize_finite(Decimal& result, const Decimal& x, I64 exponent,
                                       Context& context) {
  const I64 padding = x.exponent() - exponent;
  const bool too_large =
      x.digits() + padding > context.precision() || adjusted(x) > context.settings().emax;
  if ((!is_zero(x) && too_large) || exponent < context.etiny() ||
      exponent > context.settings().emax) {
    return invalid(result, context);
  }
  auto [limbs, raised] = padding < 0 ? rounded_to(Unpacked(x).term(), exponent, context.rounding())
                                     : Rounded{scaled(Unpacked(x).limbs(), padding), {}};
  Term value{std::move(limbs), exponent, is_signed(x)};
  if (digit_count(value.coefficient) > context.precision() ||
      adjusted(value) > context.settings().emax) {
    return invalid(result, context);
  }
  // Nothing more is dropped here, so a subnormal result does not underflow.
  Answer answer = finalized(std::move(value), Residue::zero, context.rounding(), context);
  answer.raised |= raised;
  deliver(result, std::move(answer), context);
}

/// Appends zeros to x, down to an exponent that is not above its own.
struct Pad {
  template <Narrow Word>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context, const Term<Word>& x,
                                            I64 exponent) {
    if (!tier_reaches<Word>(x.exponent - exponent)) return false;
    const U256 padded = scaled(x.coefficient, x.exponent - exponent);
    return padded.high == 0 && store_exact(result, x.negative, padded.low, exponent, context);
  }
};

/// A value that has the exponent already is a copy, if it fits.
[[gnu::noinline]] void keep_exponent(Decimal& result, const Decimal& x, Context& context) {
  if (store_if_fitting(result, fields_of(x), context)) return;
  quantize_finite(result, x, x.exponent(), context);
}

/// Needs a finite x and extended arithmetic.
[[gnu::always_inline]] inline void quantize_to(Decimal& result, const Decimal& x, I64 exponent,
                                               Context& context) {
  if (exponent > x.exponent()) return shorten<true, quantize_finite>(result, x, exponent, context);
  if (exponent == x.exponent()) return keep_exponent(result, x, context);
  run<Pad, quantize_finite>(result, context, x, exponent);
}

struct Quantize {
  static constexpr Operation name = Operation::quantize;

  static void special(Decimal& result, Context& context, const Decimal& a, const Decimal& b) {
    is_infinite(a) && is_infinite(b) ? assign(result, fields_of(a)) : invalid(result, context);
  }
};

[[gnu::noinline]] void rescale_any(Decimal& result, const Decimal& a, const Decimal& b,
                                   Context& context) {
  if (settled(Operation::rescale, result, context, a, b)) return;
  if (is_infinite(a) || is_infinite(b)) return Quantize::special(result, context, a, b);
  const std::optional<I64> exponent = small_integer(b);
  if (!exponent || *exponent < context.etiny() || *exponent > context.settings().emax) {
    return invalid(result, context);
  }
  quantize_to(result, a, *exponent, context);
}

/// Rounding to an integer heeds neither the precision nor the exponent limits.
template <bool Raises>
[[gnu::noinline]] void round_to_integer(Decimal& result, const Decimal& x, I64 exponent,
                                        Context& context) {
  auto [limbs, raised] = rounded_to(Unpacked(x).term(), exponent, context.rounding());
  deliver(result,
          {packed({std::move(limbs), exponent, is_signed(x)}), Raises ? raised : Conditions{}},
          context);
}

template <Operation Name>
struct ToIntegral {
  static constexpr Operation name = Name;

  static void special(Decimal& result, Context& /*context*/, const Decimal& x) { result = x; }

  /// Needs a negative exponent, if x is finite and the arithmetic extended.
  static void run(Decimal& result, const Decimal& x, Context& context) {
    constexpr bool raises = Name == Operation::to_integral_exact;
    if (are_special(context, x)) [[unlikely]]
      return run_special<ToIntegral, Decimal>(result, x, context);
    shorten<raises, round_to_integer<raises>>(result, x, 0, context);
  }
};

}  // namespace

void to_integral_any(Decimal& result, const Decimal& x, Context& context) {
  ToIntegral<Operation::to_integral>::run(result, x, context);
}

void to_integral_exact_any(Decimal& result, const Decimal& x, Context& context) {
  ToIntegral<Operation::to_integral_exact>::run(result, x, context);
}

}  // namespace detail

void quantize(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  if (detail::are_special(context, a, b)) [[unlikely]] {
    return detail::run_special<detail::Quantize, Decimal, Decimal>(result, a, b, context);
  }
  detail::quantize_to(result, a, b.exponent(), context);
}

void rescale(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  if (!detail::is_word_integer(b) || detail::are_special(context, a)) [[unlikely]] {
    return detail::rescale_any(result, a, b, context);
  }
  detail::quantize_to(result, a, detail::word_integer(b), context);
}

}  // namespace decadic
