#include "engine/natural/multiply.hpp"
#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic {
namespace detail {
namespace {

struct Multiply {
  static constexpr Operation name = Operation::multiply;

  static void special(Decimal& result, Context& context, const Decimal& a, const Decimal& b) {
    if (is_zero(a) || is_zero(b)) return invalid(result, context);
    result = Decimal::infinity(is_signed(a) != is_signed(b));
  }

  template <class Coefficient>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context,
                                            const Term<Coefficient>& a,
                                            const Term<Coefficient>& b) {
    const I64 exponent = a.exponent + b.exponent;
    const bool negative = a.negative != b.negative;
    if constexpr (!Narrow<Coefficient>) {
      // Whole limbs below the rounding digit matter only as "not zero".
      const I64 unneeded = a.coefficient.digits + b.coefficient.digits - 2 - context.precision();
      if (unneeded >= limb_digits && !is_zero(a.coefficient) && !is_zero(b.coefficient)) {
        const I64 limbs = unneeded / limb_digits;
        auto [top, inexact] = product_floor(a.coefficient, b.coefficient, limbs);
        finalize(result, Term{std::move(top), exponent + limbs * limb_digits, negative},
                 sticky_residue(inexact), context.rounding(), context);
        return true;
      }
    }
    finalize(result, Term{product(a.coefficient, b.coefficient), exponent, negative}, context);
    return true;
  }
};

/// Needs finite operands. The exponent may be twice the usual limit.
[[gnu::always_inline]] inline Decimal exact_product(const Fields& a, const Fields& b) {
  const I64 exponent = a.exponent + b.exponent;
  const bool negative = a.negative() != b.negative();
  if ((a.high | b.high) < Fields::general_bit) {
    const U256 wide = product(joined(a.high, a.low), joined(b.high, b.low));
    if (wide < wide_powers_of_ten[inline_digits]) {
      return Decimal{Fields::finite(negative, wide.low, exponent)};
    }
  }
  return packed({product(Unpacked(a).limbs(), Unpacked(b).limbs()), exponent, negative});
}

/// The general fma: an exact product, then a sum. An invalid product counts before a NaN in c does.
[[gnu::noinline]] void fma_any(Decimal& result, const Decimal& a, const Decimal& b,
                               const Decimal& c, Context& context) {
  if (ran_in_subset(Operation::fma, result, context, a, b, c)) return;
  if (is_finite(a) && is_finite(b)) [[likely]] {
    add(result, exact_product(fields_of(a), fields_of(b)), c, context);
  } else if (is_nan(a) || is_nan(b)) {
    propagate_nans(result, context, a, b, c);
  } else if (is_zero(a) || is_zero(b)) {
    invalid(result, context);
  } else {
    add_any(result, Decimal::infinity(is_signed(a) != is_signed(b)), c, context);
  }
}

/// A product and an addend that is not below it, which both fit twice the width.
struct FusedInPlace {
  template <Narrow Word>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context, const Term<Word>& a,
                                            const Term<Word>& b, const Term<Word>& c) {
    const I64 exponent = a.exponent + b.exponent;
    const I64 gap = c.exponent - exponent;
    const Wide<Word> exact = product(a.coefficient, b.coefficient);
    if (gap < 0 || !tier_reaches<Word>(gap) || high_half(exact) >> (8 * sizeof(Word) - 3) != 0) {
      return false;
    }
    const bool negative = a.negative != b.negative;
    const auto [sum, flipped] =
        signed_sum(exact, scaled(c.coefficient, gap), negative != c.negative);
    if (is_zero(sum)) return false;
    finalize(result, Term{sum, exponent, negative != flipped}, context);
    return true;
  }
};

}  // namespace

void multiply_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  run<Multiply>(result, context, a, b);
}

}  // namespace detail

void fma(Decimal& result, const Decimal& a, const Decimal& b, const Decimal& c, Context& context) {
  detail::run<detail::FusedInPlace, detail::fma_any>(result, context, a, b, c);
}

}  // namespace decadic
