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

  static bool suits_stack(const Decimal& a, const Decimal& b) {
    return std::min(fields_of(a).limb_count(), fields_of(b).limb_count()) <= unrolled_limbs;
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
        Term<Owned> upper = product_term(x, y, Owned{std::move(top)});
        upper.exponent += limbs * limb_digits;
        return finalize<Tier>(result, std::move(upper), context, context.rounding(), inexact);
      }
    }
    Scratch<Tier> scratch;
    return can_multiply(x.coefficient, y.coefficient) &&
           finalize<Tier>(result, exact_product(x, y, scratch), context);
  }
};

/// Whether x is inline, past one word and below 10^36.
bool is_two_limbs(const Decimal& x) {
  return fields_of(x).high - 1 < high_half(power_of_ten<U128>(2 * limb_digits)) - 1;
}

/// A product of two words each that is to be kept in limbs is made in limbs at once.
[[gnu::noinline, gnu::flatten]] void multiply_as_limbs(Decimal& result, const Decimal& a,
                                                       const Decimal& b, Context& context) {
  const Term x = word_term<U128>(fields_of(a));
  const Term y = word_term<U128>(fields_of(b));
  Scratch<StackLimbs> scratch;
  product_into(scratch.take(4), x.coefficient, y.coefficient);
  if (finalize<StackLimbs>(result, product_term(x, y, scratch.number(4)), context)) return;
  run(Multiply{}, result, context, a, b);
}

}  // namespace

void multiply_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  if (context.precision() > inline_digits && is_two_limbs(a) && is_two_limbs(b)) {
    return multiply_as_limbs(result, a, b, context);
  }
  run(Multiply{}, result, context, a, b);
}

}  // namespace decadic::detail
