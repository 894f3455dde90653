#include "decadic/operations.hpp"
#include "engine/arithmetic/quotient.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic {
namespace detail {
namespace {

struct Divide : Tiered {
  static constexpr Operation name = Operation::divide;
  static constexpr bool tries_long = true;

  static void special(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    const bool negative = is_signed(a) != is_signed(b);
    if (is_infinite(a) && is_infinite(b)) return invalid(result, context);
    if (is_infinite(a)) return assign(result, fields_of(a).with_sign(negative));
    deliver(result, {Decimal{Fields::finite(negative, 0, context.etiny())}, Condition::clamped},
            context);
  }

  template <class Tier>
  static bool finite(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    LimbBuffer buffers[2];
    Term x = term_in<Tier>(a, buffers[0]);
    Term y = term_in<Second<Tier>>(b, buffers[1]);
    const I64 ideal = x.exponent - y.exponent;
    const bool negative = x.negative != y.negative;
    if (is_zero(y.coefficient)) [[unlikely]] {
      if (is_general<Tier>) divided_by_zero(result, a, negative, context);
      return is_general<Tier>;
    }
    if (is_zero(x.coefficient)) [[unlikely]]
      return finalize_zero<Tier>(result, ideal, negative, context);
    if constexpr (!is_general<Tier>) {
      const Term dividend{x.coefficient, ideal, negative};
      if (const auto factors = twos_and_fives(y.coefficient))
        return finalize<Tier>(result, terminating_quotient(dividend, *factors), context);
    }
    const I64 precision = working_precision<Tier>(adjusted(x) - adjusted(y) - 1, context);
    const auto divide_in = [&]<class Result>(Result /*tier*/) {
      return finalize(result, leading_quotient<Result>(x.coefficient, y.coefficient, precision),
                      ideal, negative, context.rounding(), context);
    };
    // Amounts of one word may have a quotient of two.
    using Wider = std::conditional_t<std::same_as<Tier, U64>, U128, Tier>;
    return reaches<Tier>(precision) ? divide_in(Tier{}) : divide_in(Wider{});
  }
};

}  // namespace
}  // namespace detail

void divide(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::run(detail::Divide{}, result, context, a, b);
}

}  // namespace decadic
