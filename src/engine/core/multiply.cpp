#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/core/product.hpp"
#include "engine/natural/narrow.hpp"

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
    if constexpr (!Narrow<Coefficient>) {
      // Whole limbs below the rounding digit matter only as "not zero".
      const I64 unneeded = a.coefficient.digits + b.coefficient.digits - 2 - context.precision();
      const std::size_t shorter = std::min(a.coefficient.limbs.size(), b.coefficient.limbs.size());
      if (unneeded >= limb_digits && shorter > narrow_limbs) {
        const I64 limbs = unneeded / limb_digits;
        auto [top, inexact] = product_floor(a.coefficient, b.coefficient, limbs);
        const I64 exponent = a.exponent + b.exponent + limbs * limb_digits;
        finalize(result, Term{std::move(top), exponent, a.negative != b.negative},
                 sticky_residue(inexact), context.rounding(), context);
        return true;
      }
    }
    finalize(result, exact_product(a, b), context);
    return true;
  }
};

/// An exact product of numbers of few limbs, which is written in place.
struct NarrowProduct {
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context, const Term<Few>& a,
                                            const Term<Few>& b) {
    Limbs x = a.coefficient;
    Limbs y = b.coefficient;
    if (x.size() < y.size()) std::swap(x, y);
    const Outline exact{x.size() + y.size(), a.coefficient.digits + b.coefficient.digits,
                        a.exponent + b.exponent, a.negative != b.negative};
    if (!fits_in_limbs(exact.digits, exact.exponent, context) || y.size() > narrow_limbs ||
        owns(result, x) || owns(result, y))
      return false;
    const Claim<Few> claim(result, exact.size, exact);
    if (!claim) return false;
    narrow_product(claim.limbs(), x, y);
    recount(result);
    return true;
  }
};

void multiply_in_limbs(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  constexpr auto general = run_general<Multiply, Decimal, Decimal>;
  if (!are_few(context, a, b) || fields_of(a).long_digits() >= context.precision())
    return general(result, a, b, context);
  attempt<NarrowProduct, Few, general, Decimal, Decimal>(result, a, b, context);
}

void multiply_in_tiers(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  run<Multiply, multiply_in_limbs>(result, context, a, b);
}

/// An exact product that is too long to be inline, of numbers that are each two limbs.
struct LongProduct {
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context, const Term<U128>& a,
                                            const Term<U128>& b) {
    const Term exact{product_in_limbs(a.coefficient, b.coefficient), a.exponent + b.exponent,
                     a.negative != b.negative};
    return store_limbs(result, exact, context);
  }
};

/// Whether x is inline, past one word and below 10^36.
bool is_two_limbs(const Decimal& x) {
  return fields_of(x).high - 1 < high_half(power_of_ten<U128>(2 * limb_digits)) - 1;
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
  if (context.precision() > inline_digits && is_two_limbs(a) && is_two_limbs(b)) {
    return attempt<LongProduct, U128, multiply_in_tiers, Decimal, Decimal>(result, a, b, context);
  }
  multiply_in_tiers(result, a, b, context);
}

}  // namespace detail

void fma(Decimal& result, const Decimal& a, const Decimal& b, const Decimal& c, Context& context) {
  detail::run<detail::FusedInPlace, detail::fma_any>(result, context, a, b, c);
}

}  // namespace decadic
