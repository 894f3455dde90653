// An exact result rounded once to a number of places.

#include "decadic/places.hpp"

#include "engine/arithmetic/integer_quotient.hpp"
#include "engine/arithmetic/product.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/core/quantize.hpp"

namespace decadic::detail {
namespace {

struct ToPlaces : Tiered {
  Places places;

  Conditions spared() const {
    return places.is_deliberate ? Condition::inexact | Condition::rounded : Conditions{};
  }
  std::optional<I64> last_argument() const { return places.count; }
  Target target() const { return {-I64{places.count}, places.mode, spared()}; }
};

struct RoundToPlaces : ToPlaces {
  static constexpr Operation name = Operation::round_to_places;
  static constexpr bool tries_long = true;

  static void special(Decimal& result, const Decimal& /*x*/, Context& context) {
    invalid(result, context);
  }

  template <class Tier>
  bool finite(Decimal& result, const Decimal& x, Context& context) const {
    LimbBuffer buffer;
    return quantize_term<Tier>(result, term_in<Tier>(x, buffer), target(), context);
  }
};

struct MultiplyToPlaces : ToPlaces {
  static constexpr Operation name = Operation::multiply_to_places;

  static void special(Decimal& result, const Decimal& /*a*/, const Decimal& /*b*/,
                      Context& context) {
    invalid(result, context);
  }

  template <class Tier>
  bool finite(Decimal& result, const Decimal& a, const Decimal& b, Context& context) const {
    LimbBuffer buffers[2];
    Term x = term_in<Tier>(a, buffers[0]);
    Term y = term_in<Tier>(b, buffers[1]);
    return quantize_term<Tier>(result, borrowed(exact_product(x, y)), target(), context);
  }
};

struct DivideToPlaces : ToPlaces {
  static constexpr Operation name = Operation::divide_to_places;

  void special(Decimal& result, const Decimal& a, const Decimal& b, Context& context) const {
    if (is_infinite(a)) return invalid(result, context);
    Term zero{Natural{}, target().exponent, is_signed(a) != is_signed(b)};
    deliver(result, quantized({std::move(zero)}, context), context);
  }

  template <class Tier>
  bool finite(Decimal& result, const Decimal& a, const Decimal& b, Context& context) const {
    LimbBuffer buffers[2];
    Term x = term_in<Tier>(a, buffers[0]);
    Term y = term_in<Tier>(b, buffers[1]);
    const Target target = this->target();
    const bool negative = x.negative != y.negative;
    if (is_zero(y.coefficient)) [[unlikely]] {
      if (is_general<Tier>) divided_by_zero(result, a, negative, context);
      return is_general<Tier>;
    }
    if (is_general<Tier> && !is_zero(a) &&
        adjusted(x) - adjusted(y) - target.exponent > context.precision())
      return invalid(result, context), true;
    const I64 gap = x.exponent - y.exponent - target.exponent;
    return divide_to_integer(x.coefficient, y.coefficient, gap, {}, [&](auto&& parts) {
      auto rounded = round(Truncated{Term{std::move(parts.quotient), target.exponent, negative},
                                     fraction_of(parts.remainder, parts.divisor)},
                           target.mode);
      if (is_zero(parts.remainder)) rounded.raised = {};
      if (commit(result, std::move(rounded), context, target.spared)) return true;
      if constexpr (is_general<Tier>) {
        // NOLINTNEXTLINE(bugprone-use-after-move): what is not committed is not taken
        deliver(result, quantized(std::move(rounded), context), context, target.spared);
      }
      return is_general<Tier>;
    });
  }
};

}  // namespace

void round_to(Decimal& result, const Decimal& x, Places places, Context& context) {
  run(RoundToPlaces{{{}, places}}, result, context, x);
}

void multiply_to(Decimal& result, const Decimal& a, const Decimal& b, Places places,
                 Context& context) {
  run(MultiplyToPlaces{{{}, places}}, result, context, a, b);
}

void divide_to(Decimal& result, const Decimal& a, const Decimal& b, Places places,
               Context& context) {
  run(DivideToPlaces{{{}, places}}, result, context, a, b);
}

}  // namespace decadic::detail
