#include "engine/core/add.hpp"

#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic::detail {
namespace {

/// The ways to add, each of which hands what it declines to the last. They are compiled apart, so
/// that a quick one saves no registers for a slow one.
enum class Way { same_exponent, within_precision, exactly };

template <bool Subtract, Way First>
struct Add : Tiered {
  static constexpr Operation name = Subtract ? Operation::subtract : Operation::add;

  static void special(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    const bool b_negative = is_signed(b) != Subtract;
    if (is_infinite(a) && is_infinite(b) && is_signed(a) != b_negative) {
      return invalid(result, context);
    }
    result = Decimal::infinity(is_infinite(a) ? is_signed(a) : b_negative);
  }

  template <class Tier>
  static bool finite(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    const bool swap = First != Way::same_exponent && a.exponent() < b.exponent();
    const auto [first, second] = swapped_by(-U64{swap}, &a, &b);
    LimbBuffer buffers[2];
    Term high = term_in<Tier>(*first, buffers[0]);
    Term low = term_in<Tier>(*second, buffers[1]);
    high.negative ^= Subtract & swap;
    low.negative ^= Subtract & !swap;
    if constexpr (First == Way::exactly) {
      return add_exactly(result, high, low, context);
    } else if constexpr (First == Way::within_precision) {
      if (add_within_precision(result, high, low, context)) [[likely]]
        return true;
    } else {
      high.exponent = low.exponent;
      if (add_plainly<false>(result, high, low, context)) [[likely]]
        return true;
    }
    attempt<Tier, Add<Subtract, Way::exactly>, Decimal, Decimal>(result, a, b, context, {});
    return true;
  }
};

template <bool Subtract>
[[gnu::always_inline]] inline void add_or_subtract(Decimal& result, const Decimal& a,
                                                   const Decimal& b, Context& context) {
  if (a.exponent() == b.exponent())
    return run(Add<Subtract, Way::same_exponent>{}, result, context, a, b);
  run(Add<Subtract, Way::within_precision>{}, result, context, a, b);
}

}  // namespace

[[gnu::noinline, gnu::flatten]] void mend_sum(Decimal& sum, Context& context) {
  const Fields fields = fields_of(sum);
  Term value{Natural{fields.block(), fields.limb_count()}, fields.exponent, fields.negative()};
  std::construct_at(&sum);
  value.negative ^= undo_borrow(value.coefficient.span());
  value.coefficient.trim();
  sum = packed(with_sign_of_zero(std::move(value), true, context));
  if (digit_count(sum) > context.precision()) settle(sum, fields_of(sum), context);
}

void add_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  add_or_subtract<false>(result, a, b, context);
}

void subtract_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  add_or_subtract<true>(result, a, b, context);
}

}  // namespace decadic::detail
