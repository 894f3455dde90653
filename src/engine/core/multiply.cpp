#include "decadic/operations.hpp"
#include "engine/arithmetic/product.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/word/columns.hpp"

namespace decadic::detail {
namespace {

/// A product that is to be kept in limbs is made in limbs at once.
[[gnu::noinline, gnu::flatten]] bool multiply_as_limbs(Decimal& result, const Decimal& a,
                                                       const Decimal& b, Context& context) {
  const Term x = word_term<U128>(fields_of(a));
  const Term y = word_term<U128>(fields_of(b));
  Natural limbs = Natural::with_size(4);
  product_into(limbs.data(), x.coefficient, y.coefficient);
  limbs.trim();
  return finalize<U128>(result, product_term(x, y, std::move(limbs)), context);
}

struct Multiply : Tiered {
  static constexpr Operation name = Operation::multiply;

  static void special(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    if (is_zero(a) || is_zero(b)) return invalid(result, context);
    result = Decimal::infinity(is_signed(a) != is_signed(b));
  }

  template <class Tier>
  static bool finite(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    LimbBuffer buffers[2];
    const Term x = term_in<Tier>(a, buffers[0]);
    const Term y = term_in<Tier>(b, buffers[1]);
    if constexpr (is_general<Tier>) {
      // Whole limbs below the rounding digit matter only as "not zero".
      const I64 limbs =
          (x.coefficient.digits + y.coefficient.digits - 2 - context.precision()) / limb_digits;
      if (limbs > 0 &&
          std::min(x.coefficient.limbs.size(), y.coefficient.limbs.size()) > unrolled_limbs) {
        auto [top, inexact] = product_floor(x.coefficient, y.coefficient, limbs);
        Term upper = product_term(x, y, std::move(top));
        upper.exponent += limbs * limb_digits;
        return finalize<Tier>(result, std::move(upper), context, context.rounding(), inexact);
      }
    } else if constexpr (std::same_as<Tier, U128>) {
      if (context.precision() > inline_digits && are_two_limbs(x.coefficient, y.coefficient)) {
        return multiply_as_limbs(result, a, b, context);
      }
    }
    return finalize<Tier>(result, exact_product(x, y), context);
  }
};

}  // namespace

void multiply_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  run(Multiply{}, result, context, a, b);
}

}  // namespace decadic::detail
