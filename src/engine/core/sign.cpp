// abs, plus and minus: the operand, perhaps with another sign, rounded to the context.

#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic {
namespace detail {
namespace {

template <Operation Name>
struct SetSign : Tiered {
  static constexpr Operation name = Name;
  static constexpr bool tries_long = true;

  static bool sign_for(const Decimal& x) {
    return Name != Operation::abs && is_signed(x) != (Name == Operation::minus);
  }

  static void special(Decimal& result, const Decimal& x, Context& /*context*/) {
    result = Decimal::infinity(sign_for(x));
  }

  template <class Tier>
  static bool finite(Decimal& result, const Decimal& x, Context& context) {
    // These are sums with +0, and a zero sum of opposite signs is negative only under floor.
    const bool negative = sign_for(x) && (!is_zero(x) || context.rounding() == Rounding::floor);
    if constexpr (is_general<Tier>) {
      return settle(result, fields_of(x).with_sign(negative), context), true;
    } else {
      LimbBuffer buffer;
      Term value{term_in<Tier>(x, buffer).coefficient, x.exponent(), negative};
      return finalize<Tier>(result, value, context);
    }
  }

  [[gnu::always_inline]] static void apply(Decimal& result, const Decimal& x, Context& context) {
    if (is_zero(x) || !commit(result, fields_of(x).with_sign(sign_for(x)), context)) [[unlikely]]
      run(SetSign{}, result, context, x);
  }
};

}  // namespace
}  // namespace detail

void abs(Decimal& result, const Decimal& x, Context& context) {
  detail::SetSign<detail::Operation::abs>::apply(result, x, context);
}

void plus(Decimal& result, const Decimal& x, Context& context) {
  detail::SetSign<detail::Operation::plus>::apply(result, x, context);
}

void minus(Decimal& result, const Decimal& x, Context& context) {
  detail::SetSign<detail::Operation::minus>::apply(result, x, context);
}

}  // namespace decadic
