#include "engine/core/add.hpp"

#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic::detail {
namespace {

/// The ways to add, each of which hands what it declines to a later one. They are compiled apart,
/// so that a quick one saves no registers for a slow one. The first two need one exponent. In limbs
/// `same_size` needs two long operands, as tags equal but for the sign show, and `other_size` one.
enum class Way { same_size, other_size, within_precision, exactly };

template <bool Subtract, Way First = Way::exactly>
struct Add : Tiered {
  static constexpr Operation name = Subtract ? Operation::subtract : Operation::add;

  static void special(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    const bool b_negative = is_signed(b) != Subtract;
    if (is_infinite(a) && is_infinite(b) && is_signed(a) != b_negative) {
      return invalid(result, context);
    }
    result = Decimal::infinity(is_infinite(a) ? is_signed(a) : b_negative);
  }

  template <class Tier, Way Chosen>
  static void by(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    attempt<Tier, Add<Subtract, Chosen>, Decimal, Decimal>(result, a, b, context, {});
  }

  template <class Tier>
  [[gnu::always_inline]] static void start(Decimal& result, const Decimal& a, const Decimal& b,
                                           Context& context) {
    if (a.exponent() == b.exponent()) {
      return !is_general<Tier> || (fields_of(a).tag ^ fields_of(b).tag) <= Fields::sign_bit
                 ? by<Tier, Way::same_size>(result, a, b, context)
                 : by<Borrowed, Way::other_size>(result, a, b, context);
    }
    // Under a precision past one word, what comes here in one word has outgrown it.
    std::same_as<Tier, U64> && !reaches<U64>(context.precision())
        ? by<Tier, Way::exactly>(result, a, b, context)
        : by<Tier, Way::within_precision>(result, a, b, context);
  }

  template <class Tier>
  static bool finite(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    constexpr bool is_level = First <= Way::other_size;
    const bool swap = First == Way::other_size ? fields_of(a).tag < fields_of(b).tag
                                               : !is_level && a.exponent() < b.exponent();
    const auto [first, second] =
        First == Way::same_size ? std::pair{&a, &b} : swapped_if(swap, &a, &b);
    LimbBuffer buffers[2];
    Term high = term_in<Tier, is_level>(*first, buffers[0]);
    Term low = term_in<Tier, First == Way::same_size>(*second, buffers[1]);
    const bool opposed = (high.negative != low.negative) != Subtract;
    high.negative ^= Subtract & swap;
    low.negative = high.negative != opposed;
    if constexpr (First == Way::exactly) {
      return add_exactly(result, high, low, context);
    } else if constexpr (First == Way::within_precision) {
      if (add_within_precision(result, high, low, context)) return true;
    } else if constexpr (is_general<Tier>) {
      Limbs& limbs = low.coefficient.limbs;
      if (First == Way::same_size) limbs = {limbs.data(), high.coefficient.limbs.size()};
      if (add_aligned(result, high, low, context)) return true;
    } else {
      high.exponent = low.exponent;
      if (add_plainly(result, high, low, context)) return true;
    }
    constexpr Way next = First == Way::other_size ? Way::within_precision : Way::exactly;
    return by<Tier, next>(result, a, b, context), true;
  }
};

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
  run(Add<false>{}, result, context, a, b);
}

void subtract_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  run(Add<true>{}, result, context, a, b);
}

}  // namespace decadic::detail
