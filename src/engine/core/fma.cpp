#include "decadic/operations.hpp"
#include "engine/arithmetic/product.hpp"
#include "engine/core/add.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic {
namespace detail {
namespace {

struct FusedMultiplyAdd : Tiered {
  static constexpr Operation name = Operation::fma;
  static constexpr bool has_nan_rule = true;

  /// An invalid product counts before a NaN in c does.
  static void special(Decimal& result, const Decimal& a, const Decimal& b, const Decimal& c,
                      Context& context) {
    if (is_nan(a) || is_nan(b)) {
      propagate_nans(result, context, a, b, c);
    } else if (is_finite(a) && is_finite(b)) {
      add_any(result, 0, c, context);
    } else if (is_zero(a) || is_zero(b)) {
      invalid(result, context);
    } else {
      add_any(result, Decimal::infinity(is_signed(a) != is_signed(b)), c, context);
    }
  }

  template <class Tier>
  static bool finite(Decimal& result, const Decimal& a, const Decimal& b, const Decimal& c,
                     Context& context) {
    LimbBuffer buffers[3];
    Term x = term_in<Tier>(a, buffers[0]);
    Term y = term_in<Tier>(b, buffers[1]);
    Term addend = term_in<Tier>(c, buffers[2]);
    const I64 gap = addend.exponent - x.exponent - y.exponent;
    if constexpr (BinaryWord<Tier>) {
      // Both are brought to the lower exponent in twice the width.
      Term<Wide<Tier>> other{addend.coefficient, addend.exponent, addend.negative};
      if (gap >= 0 && !widen<Tier>(other.coefficient, addend.coefficient, gap)) return false;
      other.exponent -= std::max<I64>(gap, 0);
      auto exact = exact_product(x, y);
      if (gap < 0 && (high_half(exact.coefficient) != 0 ||
                      !widen<Tier>(exact.coefficient, low_half(exact.coefficient), -gap)))
        return false;
      if ((high_half(exact.coefficient) | high_half(other.coefficient)) >> (8 * sizeof(Tier) - 3) !=
          0)
        return false;
      const bool opposed = exact.negative != other.negative;
      return finalize<Tier>(result, with_sign_of_zero(aligned_sum(exact, other), opposed, context),
                            context);
    } else {
      const auto exact = exact_product(x, y);
      Term<Tier> whole = borrowed(exact);
      Term<Tier> high = gap > 0 ? addend : whole;
      Term<Tier> low = gap > 0 ? whole : addend;
      return add_plainly(result, high, low, context) || add_with_cut(result, high, low, context) ||
             add_exactly(result, high, low, context);
    }
  }
};

}  // namespace
}  // namespace detail

void fma(Decimal& result, const Decimal& a, const Decimal& b, const Decimal& c, Context& context) {
  detail::run(detail::FusedMultiplyAdd{}, result, context, a, b, c);
}

}  // namespace decadic
