#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/elementary/driver.hpp"
#include "engine/elementary/in_limbs.hpp"
#include "engine/elementary/operand.hpp"

namespace decadic {
namespace detail {
namespace {

/// ln x, or log10 x if `Decadic`, where that is irrational.
template <bool Decadic>
struct Logarithm final : Problem {
  const LogArgument& argument;

  Logarithm(Decimal& destination, const LogArgument& x, Context& in_context)
      : Problem(destination, Rounding::half_even, in_context), argument(x) {}

  I64 lost_digits() const {
    if (argument.magnitude >= word_range_digits) return no_words;
    return std::max<I64>(-argument.magnitude - 1, 0);
  }

  template <int N>
  Ball<N> in_words() const {
    const Ball<N> log = ln_in_words<N>(argument.x, argument.decades);
    return Decadic ? over_ln_10(log) : log;
  }

  Term<Natural> in_limbs(I64 digits) const override {
    const auto estimate = Decadic ? log10_in_limbs : ln_in_limbs;
    return estimate(real(Unpacked(argument.x).term()), argument.magnitude, digits);
  }
};

template <bool Decadic>
void logarithm(Decimal& result, const Decimal& x, Context& context) {
  if (ran_in_subset(Decadic ? Operation::log10 : Operation::ln, result, context, x)) return;
  if (refused_or_nan(result, x, context)) return;
  if (is_zero(x)) return assign(result, fields_of(Decimal::infinity(true)));
  if (is_signed(x)) return invalid(result, context);
  if (is_infinite(x)) return assign(result, fields_of(x));
  const LogArgument argument(x);
  if (!Decadic && argument.is_one()) return assign(result, Fields{});
  if (Decadic && argument.is_power_of_ten) {
    const Fields log = fields_of(Decimal{argument.decades});
    if (store_exact(result, log.negative(), log.low, 0, context)) return;
    return finalize_in_limbs(result, {U256{log.low}, 0, log.negative()}, Residue::zero,
                             Rounding::half_even, context);
  }
  solve(Logarithm<Decadic>(result, argument, context));
}

}  // namespace
}  // namespace detail

void ln(Decimal& result, const Decimal& x, Context& context) {
  detail::logarithm<false>(result, x, context);
}

void log10(Decimal& result, const Decimal& x, Context& context) {
  detail::logarithm<true>(result, x, context);
}

}  // namespace decadic
