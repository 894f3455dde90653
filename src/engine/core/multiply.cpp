#include "decadic/operations.hpp"
#include "engine/arithmetic/product.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/word/columns.hpp"

namespace decadic::detail {
namespace {

/// With `IntoLimbs`, a product of two words each is made in limbs at once.
template <bool IntoLimbs = false>
struct Multiply : Tiered {
  static constexpr Operation name = Operation::multiply;

  static void special(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    if (is_zero(a) || is_zero(b)) return invalid(result, context);
    result = Decimal::infinity(is_signed(a) != is_signed(b));
  }

  template <class Tier>
  [[gnu::always_inline]] static void start(Decimal& result, const Decimal& a, const Decimal& b,
                                           Context& context) {
    constexpr bool in_two_words = std::same_as<Tier, U128>;
    in_two_words && !reaches<U128>(context.precision()) &&
            are_two_limbs(fields_of(a).high, fields_of(b).high)
        ? attempt<Tier, Multiply<in_two_words>, Decimal, Decimal>(result, a, b, context, {})
        : attempt<Tier, Multiply, Decimal, Decimal>(result, a, b, context, {});
  }

  template <class Tier>
  static bool finite(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    LimbBuffer buffers[2];
    Term x = term_in<Tier>(a, buffers[0]);
    Term y = term_in<Tier>(b, buffers[1]);
    if constexpr (is_general<Tier>) {
      // Whole limbs below the rounding digit matter only as "not zero".
      const I64 limbs =
          (x.coefficient.digits + y.coefficient.digits - 2 - context.precision()) / limb_digits;
      if (limbs > 0 &&
          std::min(x.coefficient.limbs.size(), y.coefficient.limbs.size()) > unrolled_limbs) {
        auto [top, inexact] = product_floor(x.coefficient, y.coefficient, limbs);
        Term upper = product_term(x, y, std::move(top));
        upper.exponent += limbs * limb_digits;
        return finalize<Tier>(result, std::move(upper), context, inexact);
      }
    } else if constexpr (IntoLimbs) {
      return finalize_limbs(
          result, product_term(x, y, product_in_limbs(x.coefficient, y.coefficient)), context);
    }
    return finalize<Tier>(result, exact_product(x, y), context);
  }
};

}  // namespace

void multiply_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  run(Multiply{}, result, context, a, b);
}

}  // namespace decadic::detail
