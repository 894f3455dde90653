#include "decadic/operations.hpp"
#include "engine/arithmetic/root.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic {
namespace detail {
namespace {

struct SquareRoot : Tiered {
  static constexpr Operation name = Operation::sqrt;

  static void special(Decimal& result, const Decimal& x, Context& context) {
    is_signed(x) ? invalid(result, context) : assign(result, fields_of(x));
  }

  template <class Tier>
  static bool finite(Decimal& result, const Decimal& radicand, Context& context) {
    LimbBuffer buffer;
    Term x = term_in<Tier>(radicand, buffer);
    const I64 ideal = x.exponent >> 1;
    if (is_zero(x.coefficient)) [[unlikely]]
      return finalize_zero<Tier>(result, ideal, x.negative, context);
    if (x.negative) [[unlikely]] {
      if (is_general<Tier>) invalid(result, context);
      return is_general<Tier>;
    }
    const I64 precision = working_precision<Tier>(adjusted(x) >> 1, context);
    return finalize(result, leading_root(x.coefficient, (x.exponent & 1) != 0, precision), ideal,
                    false, Rounding::half_even, context);
  }
};

}  // namespace
}  // namespace detail

void sqrt(Decimal& result, const Decimal& x, Context& context) {
  detail::run(detail::SquareRoot{}, result, context, x);
}

}  // namespace decadic
