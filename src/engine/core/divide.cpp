#include "decadic/operations.hpp"
#include "engine/arithmetic/quotient.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic {
namespace detail {
namespace {

struct Divide : Tiered {
  static constexpr Operation name = Operation::divide;

  static void special(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    const bool negative = is_signed(a) != is_signed(b);
    if (is_infinite(a) && is_infinite(b)) return invalid(result, context);
    if (is_infinite(a)) return assign(result, fields_of(a).with_sign(negative));
    deliver(result, {Decimal{Fields::finite(negative, 0, context.etiny())}, Condition::clamped},
            context);
  }

  static bool suits_stack(const Decimal& /*a*/, const Decimal& b) {
    return !fields_of(b).is_long();
  }

  /// A quotient may be in a wider tier than its operands.
  template <class Tier, class Result = Tier>
  static bool finite(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    LimbBuffer buffers[2];
    const Term x = term_in<Tier>(a, buffers[0]);
    const Term y = term_in<Tier>(b, buffers[1]);
    const I64 ideal = x.exponent - y.exponent;
    const bool negative = x.negative != y.negative;
    if (is_zero(y.coefficient)) [[unlikely]] {
      if (is_general<Tier>) divided_by_zero(result, a, negative, context);
      return is_general<Tier>;
    }
    if (is_zero(x.coefficient)) [[unlikely]]
      return finalize_zero<Tier>(result, ideal, negative, context);
    if (const auto factors = as_twos_and_fives(y.coefficient)) {
      Scratch<Tier> scratch;
      const Term<Tier> dividend{x.coefficient, ideal, negative};
      return finalize<Tier>(result, terminating_quotient(dividend, *factors, scratch), context);
    }
    const I64 precision = working_precision<Tier>(adjusted(x) - adjusted(y) - 1, context);
    Scratch<Result> scratch;
    auto quotient = leading_quotient(x.coefficient, y.coefficient, precision, scratch);
    return quotient && finalize<Result>(result, std::move(*quotient), ideal, negative,
                                        context.rounding(), context);
  }
};

/// Amounts of one word, at a precision of two.
[[gnu::noinline, gnu::flatten]] void divide_into_two_words(Decimal& result, const Decimal& a,
                                                           const Decimal& b, Context& context) {
  if (!Divide::finite<U64, U128>(result, a, b, context)) run(Divide{}, result, context, a, b);
}

}  // namespace
}  // namespace detail

void divide(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  using namespace detail;
  if ((fields_of(a).high | fields_of(b).high) == 0 && !reaches<U64>(context.precision()) &&
      reaches<U128>(context.precision())) {
    return divide_into_two_words(result, a, b, context);
  }
  run(Divide{}, result, context, a, b);
}

}  // namespace decadic
