#include "engine/core/quantize.hpp"

#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic {
namespace detail {
namespace {

bool is_in_range(I64 exponent, const Context& context) {
  return exponent >= context.etiny() && exponent <= context.settings().emax;
}

template <Operation Name>
struct Quantize : Tiered {
  static constexpr Operation name = Name;
  static constexpr bool tries_long = true;

  static void special(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    is_infinite(a) && is_infinite(b) ? assign(result, fields_of(a)) : invalid(result, context);
  }

  /// The exponent that b asks for, if that needs no conversion. Needs a finite b.
  static std::optional<I64> exponent_from(const Decimal& b) {
    if (Name == Operation::quantize) return b.exponent();
    return is_word_integer(b) ? std::optional(word_integer(b)) : std::nullopt;
  }

  template <class Tier>
  static bool finite(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    std::optional<I64> exponent = exponent_from(b);
    if (!exponent) [[unlikely]] {
      if (!is_general<Tier>) return false;
      exponent = converted_integer(b);
      if (!exponent || !is_in_range(*exponent, context)) return invalid(result, context), true;
    }
    LimbBuffer buffer;
    return quantize_term<Tier>(result, term_in<Tier>(a, buffer), {*exponent, context.rounding()},
                               context);
  }

  /// A value that has the exponent already is a copy, which shares its limbs.
  static void apply(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    if (exponent_from(b) != a.exponent() || !is_finite(b) || !commit(result, fields_of(a), context))
      run(Quantize{}, result, context, a, b);
  }
};

}  // namespace

[[gnu::noinline]] Answer quantized(Rounded<Natural>&& x, const Context& context) {
  if (!is_in_range(x.value.exponent, context) || adjusted(x.value) > context.settings().emax ||
      digit_count(x.value.coefficient) > context.precision())
    return refused();
  // Nothing more is dropped here, so a subnormal result does not underflow.
  Answer answer = finalized(std::move(x.value), Residue::zero, context.rounding(), context);
  answer.raised |= x.raised;
  return answer;
}

[[gnu::noinline]] Answer quantized(const Term<Borrowed>& x, Target target, const Context& context) {
  const I64 count = target.exponent - x.exponent;
  if (is_zero(x.coefficient)) return quantized({{Natural{}, target.exponent, x.negative}}, context);
  if (x.coefficient.digits - count > context.precision() || adjusted(x) > context.settings().emax ||
      !is_in_range(target.exponent, context))
    return refused();
  if (count > 0) return quantized(rounded_off(x, count, target.mode), context);
  return quantized({{scaled(x.coefficient, -count), target.exponent, x.negative}}, context);
}

}  // namespace detail

void quantize(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::Quantize<detail::Operation::quantize>::apply(result, a, b, context);
}

void rescale(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::Quantize<detail::Operation::rescale>::apply(result, a, b, context);
}

}  // namespace decadic
