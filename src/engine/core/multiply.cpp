#include "decadic/operations.hpp"
#include "engine/arithmetic/product.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/word/columns.hpp"

namespace decadic::detail {
namespace {

struct Multiply : Tiered {
  static constexpr Operation name = Operation::multiply;

  static void special(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    if (is_zero(a) || is_zero(b)) return invalid(result, context);
    result = Decimal::infinity(is_signed(a) != is_signed(b));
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
    }
    return finalize<Tier>(result, exact_product(x, y), context);
  }
};

/// Under a precision past two words, a product of two words each is made in limbs at once.
struct MultiplyIntoLimbs : Multiply {
  template <class Tier>
  static bool finite(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    if (!std::same_as<Tier, U128>) {
      return attempt<Tier, Multiply, Decimal, Decimal>(result, a, b, context, {}), true;
    }
    Term x = word_term<U128>(fields_of(a));
    Term y = word_term<U128>(fields_of(b));
    Limb limbs[4];
    product_into(limbs, x.coefficient, y.coefficient);
    return finalize_limbs(result, product_term(x, y, Limbs(limbs)), context);
  }
};

}  // namespace

void multiply_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  !reaches<U128>(context.precision()) && are_two_limbs(fields_of(a).high, fields_of(b).high)
      ? run(MultiplyIntoLimbs{}, result, context, a, b)
      : run(Multiply{}, result, context, a, b);
}

}  // namespace decadic::detail
