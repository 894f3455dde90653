// Dropping the digits below an exponent, whatever the precision and the exponent limits.

#include "decadic/operations.hpp"
#include "decadic/places.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/core/quantize.hpp"

namespace decadic {
namespace detail {
namespace {

template <Operation Name>
struct ToIntegral : Tiered {
  static constexpr Operation name = Name;
  static constexpr bool tries_long = true;

  static void special(Decimal& result, const Decimal& x, Context& /*context*/) { result = x; }

  template <class Tier>
  static bool finite(Decimal& result, const Decimal& number, Context& context) {
    LimbBuffer buffer;
    Term x = term_in<Tier>(number, buffer);
    const bool raises = Name == Operation::to_integral_exact && !is_zero(x.coefficient);
    const auto then = [&](auto&& rounded) {
      return store_unless_trapped(result, rounded.value, raises ? rounded.raised : Conditions{},
                                  context);
    };
    if (x.exponent < 0 && round_off<Tier>(x, -x.exponent, context.rounding(), then)) return true;
    if constexpr (is_general<Tier>) {
      if (x.exponent >= 0) return result = number, true;
      auto [value, raised] = rounded_off(Term{x}, -x.exponent, context.rounding());
      deliver(result, {packed(std::move(value)), raises ? raised : Conditions{}}, context);
    }
    return is_general<Tier>;
  }
};

}  // namespace

void to_integral_any(Decimal& result, const Decimal& x, Context& context) {
  run(ToIntegral<Operation::to_integral>{}, result, context, x);
}

void to_integral_exact_any(Decimal& result, const Decimal& x, Context& context) {
  run(ToIntegral<Operation::to_integral_exact>{}, result, context, x);
}

Decimal shortened(const Decimal& x, I64 exponent, Rounding mode) {
  if (!is_finite(x) || x.exponent() >= exponent) return x;
  Context context;
  context.set_rounding(mode);
  Decimal result = shared(fields_of(x).with_exponent(x.exponent() - exponent));
  to_integral_any(result, result, context);
  assign_shared(result, fields_of(result).with_exponent(exponent));
  return result;
}

}  // namespace detail

Decimal floor(const Decimal& x) { return detail::shortened(x, 0, Rounding::floor); }
Decimal ceil(const Decimal& x) { return detail::shortened(x, 0, Rounding::ceiling); }
Decimal trunc(const Decimal& x) { return detail::shortened(x, 0, Rounding::down); }

}  // namespace decadic
