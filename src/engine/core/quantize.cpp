// Rounding to an exponent: quantize, rescale and the two round-to-integral operations.

#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic {
namespace detail {
namespace {

template <class Coefficient>
struct Rounded {
  Term<Coefficient> value;
  Conditions raised;
};

/// x rounded to an exponent above its own.
template <class Coefficient>
[[gnu::always_inline]] inline auto rounded_to(const Term<Coefficient>& x, I64 exponent,
                                              Rounding mode) {
  auto [kept, dropped] = cut(x.coefficient, exponent - x.exponent);
  increment_if(rounds_away(mode, x.negative, kept, dropped), kept);
  const bool lost = !is_zero(x.coefficient);
  return Rounded<decltype(kept)>{{std::move(kept), exponent, x.negative},
                                 Conditions::from_bits(rounding_conditions(dropped).bits() * lost)};
}

/// Whether a narrow tier can drop this many digits of x.
template <class Coefficient>
bool can_cut(const Term<Coefficient>& x, I64 count) {
  if constexpr (std::same_as<Coefficient, U64>) {
    if (x.coefficient >> 63 != 0) return false;
  }
  return tier_reaches<Coefficient>(count);
}

/// Stores a quantized value, or declines if it is not plain.
template <Narrow Word>
[[gnu::always_inline]] inline bool store_quantized(Decimal& result, const Rounded<Word>& x,
                                                   Context& context) {
  const auto& [coefficient, exponent, negative] = x.value;
  const InlineBounds& bounds = context.inline_bounds();
  if (context.settings().traps.has(x.raised) || coefficient >= bounds.limit ||
      !bounds.is_plain(exponent)) [[unlikely]] {
    return false;
  }
  context.add_flags(x.raised);
  assign(result, Fields::finite(negative, coefficient, exponent));
  return true;
}

bool store_quantized(Decimal& result, const Rounded<U256>& x, Context& context) {
  const auto& [coefficient, exponent, negative] = x.value;
  return coefficient.high == 0 && store_exact(result, negative, coefficient.low, exponent, context);
}

[[gnu::always_inline]] inline bool store_quantized(Decimal& result, Rounded<Natural>&& x,
                                                   Context& context) {
  if (!context.settings().traps.has(x.raised) && store_if_fitting(result, x.value, context)) {
    context.add_flags(x.raised);
  } else if (digit_count(x.value.coefficient) > context.precision() ||
             adjusted(x.value) > context.settings().emax) {
    invalid(result, context);
  } else {
    // Nothing more is dropped here, so a subnormal result does not underflow.
    Answer answer = finalized(std::move(x.value), Residue::zero, context.rounding(), context);
    answer.raised |= x.raised;
    deliver(result, std::move(answer), context);
  }
  return true;
}

struct Quantize {
  static constexpr Operation name = Operation::quantize;

  static void special(Decimal& result, Context& context, const Decimal& a, const Decimal& b) {
    is_infinite(a) && is_infinite(b) ? assign(result, fields_of(a)) : invalid(result, context);
  }

  /// Dropping digits.
  struct Shortcut {
    template <class Coefficient>
    [[gnu::always_inline]] static bool finite(Decimal& result, Context& context,
                                              const Term<Coefficient>& a,
                                              const Term<Coefficient>& b) {
      return b.exponent > a.exponent && can_cut(a, b.exponent - a.exponent) &&
             store_quantized(result, rounded_to(a, b.exponent, context.rounding()), context);
    }
  };

  template <class Coefficient>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context,
                                            const Term<Coefficient>& a,
                                            const Term<Coefficient>& b) {
    const I64 padding = a.exponent - b.exponent;
    if constexpr (!Narrow<Coefficient>) {
      const bool too_long =
          !is_zero(a.coefficient) && a.coefficient.digits + padding > context.precision();
      if (too_long || b.exponent < context.etiny() || b.exponent > context.settings().emax) {
        invalid(result, context);
        return true;
      }
      if (padding < 0) return Shortcut::finite(result, context, a, b);
    }
    if (padding < 0 || !tier_reaches<Coefficient>(padding)) return false;
    auto padded = scaled(a.coefficient, padding);
    return store_quantized(
        result, Rounded<decltype(padded)>{{std::move(padded), b.exponent, a.negative}, {}},
        context);
  }
};

template <Narrow Word>
Decimal packed(const Term<Word>& x) {
  return Decimal{Fields::finite(x.negative, x.coefficient, x.exponent)};
}
using detail::packed;

template <Operation Name>
struct ToIntegral {
  static constexpr Operation name = Name;

  static void special(Decimal& result, Context& /*context*/, const Decimal& x) { result = x; }

  /// Needs a negative exponent.
  template <class Coefficient>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context,
                                            const Term<Coefficient>& x) {
    if (!can_cut(x, -x.exponent)) return false;
    auto [integer, raised] = rounded_to(x, 0, context.rounding());
    deliver(
        result,
        {packed(std::move(integer)), Name == Operation::to_integral_exact ? raised : Conditions{}},
        context);
    return true;
  }
};

/// A value that has the exponent already is a copy, if it fits.
[[gnu::noinline]] void keep_exponent(Decimal& result, const Decimal& a, const Decimal& b,
                                     Context& context) {
  if (is_finite(b) && store_if_fitting(result, fields_of(a), context)) return;
  run<Quantize>(result, context, a, b);
}

[[gnu::always_inline]] inline void quantize_any(Decimal& result, const Decimal& a, const Decimal& b,
                                                Context& context) {
  if (a.exponent() == b.exponent()) return keep_exponent(result, a, b, context);
  run<Quantize>(result, context, a, b);
}

[[gnu::noinline]] void rescale_any(Decimal& result, const Decimal& a, const Decimal& b,
                                   Context& context) {
  if (settled(Operation::rescale, result, context, a, b)) return;
  if (is_infinite(b)) return Quantize::special(result, context, a, b);
  const std::optional<I64> exponent = small_integer(b);
  if (!exponent || *exponent < context.etiny() || *exponent > context.settings().emax) {
    return invalid(result, context);
  }
  quantize(result, a, Decimal{Fields::finite(false, 0, *exponent)}, context);
}

}  // namespace

void to_integral_any(Decimal& result, const Decimal& x, Context& context) {
  run<ToIntegral<Operation::to_integral>>(result, context, x);
}

void to_integral_exact_any(Decimal& result, const Decimal& x, Context& context) {
  run<ToIntegral<Operation::to_integral_exact>>(result, context, x);
}

}  // namespace detail

using detail::Operation;

void quantize(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::quantize_any(result, a, b, context);
}

void rescale(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  if (!detail::is_word_integer(b) || !context.settings().extended) [[unlikely]] {
    return detail::rescale_any(result, a, b, context);
  }
  const auto quantum = detail::Fields::finite(false, 0, detail::word_integer(b));
  detail::quantize_any(result, a, Decimal{quantum}, context);
}

}  // namespace decadic
