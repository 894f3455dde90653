#include "engine/core/add.hpp"

#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic::detail {
namespace {

/// The ways to add, which hand what they decline to a later one. They are compiled apart, so that a
/// quick one saves no registers for a slow one. The first two are for one exponent: `other_size` is
/// for a long operand and one that is inline or has fewer limbs. Only `with_cut` needs a gap.
enum class Way { same_size, other_size, plainly, with_cut, exactly };

template <bool Subtract, Way First = Way::exactly>
struct Add : Tiered {
  static constexpr Operation name = Subtract ? Operation::subtract : Operation::add;

  static void special(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    const bool b_negative = is_signed(b) != Subtract;
    if (is_infinite(a) && is_infinite(b) && is_signed(a) != b_negative)
      return invalid(result, context);
    result = Decimal::infinity(is_infinite(a) ? is_signed(a) : b_negative);
  }

  template <class Tier, Way Chosen>
  static void by(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    attempt<Tier, Add<Subtract, Chosen>, Decimal, Decimal>(result, a, b, context, {});
  }

  /// Tests whether `high` is within the precision at the lower exponent. In limbs a wrong guess
  /// only declines, so an inline coefficient may pass for a count of digits.
  template <class Tier>
  [[gnu::always_inline]] static void by_fit(Decimal& result, const Decimal& a, const Decimal& b,
                                            Context& context) {
    const Fields& high = fields_of(a.exponent() < b.exponent() ? b : a);
    const I64 precision = context.precision();
    bool fits = high.long_digits() != precision;
    if constexpr (BinaryWord<Tier>) {
      fits = sizeof(Tier) == 8 ? high.low <= context.bounds().greatest_word / 8
                               : high.high <= high_half(context.bounds().limit) / 8;
      if (fits) [[unlikely]] {
        const I64 room = std::min(precision, reach<Tier>) - std::abs(a.exponent() - b.exponent());
        fits = room > 0 && is_within(word_term<Tier>(high).coefficient, room);
      }
    }
    if (fits) return by<Tier, Way::plainly>(result, a, b, context);
    reaches<Tier>(precision) ? by<Tier, Way::with_cut>(result, a, b, context)
                             : by<Tier, Way::exactly>(result, a, b, context);
  }

  template <class Tier>
  [[gnu::always_inline]] static void start(Decimal& result, const Decimal& a, const Decimal& b,
                                           Context& context) {
    const bool is_level = a.exponent() == b.exponent();
    // Under a precision past one word, what comes here in one word has outgrown it.
    if (std::same_as<Tier, U64> && !reaches<U64>(context.precision())) [[unlikely]]
      return (is_level ? by<U128, Way::same_size> : by<U64, Way::exactly>)(result, a, b, context);
    if (!is_level) return by_fit<Tier>(result, a, b, context);
    !is_general<Tier> || (fields_of(a).tag ^ fields_of(b).tag) <= Fields::sign_bit
        ? by<Tier, Way::same_size>(result, a, b, context)
        : by<Borrowed, Way::other_size>(result, a, b, context);
  }

  template <class Tier>
  static bool finite(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
    constexpr bool is_level = First == Way::same_size || First == Way::other_size;
    const bool swap = First == Way::other_size ? fields_of(a).tag < fields_of(b).tag
                                               : !is_level && a.exponent() < b.exponent();
    // Addends mostly come in one order, and in words a predicted branch beats a selection.
    constexpr bool branches = BinaryWord<Tier> || First == Way::same_size;
    const auto [first, second] = swapped_if<branches>(swap, &a, &b);
    LimbBuffer buffers[2];
    Term high = term_in<Tier, is_level>(*first, buffers[0]);
    Term low = term_in<Tier, First == Way::same_size>(*second, buffers[1]);
    const bool opposed = (high.negative != low.negative) != Subtract;
    high.negative ^= Subtract & swap;
    low.negative = high.negative != opposed;
    if (is_level) high.exponent = low.exponent;
    if (First == Way::with_cut && high.exponent <= low.exponent) __builtin_unreachable();
    if constexpr (First == Way::exactly) {
      if constexpr (is_general<Tier>)
        if (add_with_padding(result, high, low, context)) return true;
      return add_exactly(result, high, low, context);
    } else if constexpr (is_general<Tier> && is_level) {
      Limbs& limbs = low.coefficient.limbs;
      if (First == Way::same_size) limbs = {limbs.data(), high.coefficient.limbs.size()};
      if (add_aligned<First == Way::other_size>(result, high, low, context)) return true;
    } else if constexpr (is_level) {
      if (add_plainly<false>(result, high, low, context)) return true;
      return by<Tier, Way::plainly>(result, a, b, context), true;
    } else if ((First == Way::with_cut ? add_with_cut(result, high, low, context)
                                       : add_plainly(result, high, low, context))) {
      return true;
    }
    return by<Tier, Way::exactly>(result, a, b, context), true;
  }
};

}  // namespace

void add_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  run(Add<false>{}, result, context, a, b);
}

void subtract_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  run(Add<true>{}, result, context, a, b);
}

}  // namespace decadic::detail
