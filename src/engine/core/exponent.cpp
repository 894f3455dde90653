// Operations on the exponent: scaleb, logb, reduce, trim and same-quantum.

#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic {
namespace detail {
namespace {

bool is_scale(const Decimal& x, const Context& context) {
  return is_word_integer(x) &&
         static_cast<I64>(fields_of(x).low) <= 2 * (context.settings().emax + context.precision());
}

Fields scaled_by(const Decimal& a, const Decimal& b) {
  return fields_of(a).with_exponent(a.exponent() + word_integer(b));
}

[[gnu::noinline]] void scaleb_by_rule(Decimal& result, const Decimal& number, const Decimal& scale,
                                      Context& context) {
  const auto rule = [](Decimal& value, const Decimal& a, const Decimal& b, Context& inner) {
    if (propagate_nans(value, inner, a, b)) return;
    is_scale(b, inner) ? settle(value, scaled_by(a, b), inner) : invalid(value, inner);
  };
  perform(Operation::scaleb, rule, result, context, number, scale);
}

[[gnu::always_inline]] inline bool ends_in_zero(const Fields& x) {
  if (x.high == 0) return x.low % 10 == 0;
  if (x.is_long()) return x.block()->limbs()[0] % 10 == 0;
  // 2^64 is 1 modulo 5, so the words and their carry add up to the same residue.
  return !is_odd(x.low) & ((x.low + x.high + (x.low + x.high < x.low)) % 5 == 0);
}

/// x with its trailing zeros removed for as long as the exponent stays within `greatest`.
Decimal stripped(const Decimal& x, I64 greatest) {
  const Fields& fields = fields_of(x);
  if (is_zero(x)) return Decimal{fields.with_exponent(0)};
  const I64 limit = greatest - x.exponent();
  if (!is_finite(x) || limit <= 0) return x;
  if (!fields.is_long()) {
    U128 coefficient = fields.inline_coefficient();
    const I64 count = strip_zeros(coefficient, limit);
    return Decimal{Fields::finite(is_signed(x), coefficient, x.exponent() + count)};
  }
  Natural limbs(long_term(fields).coefficient);
  const I64 count = strip_zeros(limbs, limit);
  return packed({std::move(limbs), x.exponent() + count, is_signed(x)});
}

struct Reduce : Tiered {
  static constexpr Operation name = Operation::reduce;
  static constexpr bool tries_long = true;

  static void special(Decimal& result, const Decimal& x, Context& /*context*/) { result = x; }

  template <class Tier>
  static bool finite(Decimal& result, const Decimal& number, Context& context) {
    LimbBuffer buffer;
    Term x = term_in<Tier>(number, buffer);
    if (is_plain(x, context) && !is_zero(x.coefficient)) [[likely]] {
      if constexpr (BinaryWord<Tier>) {
        x.exponent += strip_zeros(x.coefficient, inline_digits);
        return commit(result, Rounded{x}, context);
      } else {
        const auto then = [&](auto&& kept) { return commit(result, Rounded{kept.value}, context); };
        const I64 whole = drop_zero_limbs(x.coefficient.limbs);
        x.coefficient.digits -= whole;
        x.exponent += whole;
        const I64 zeros = zeros_in(x.coefficient.limbs[0]);
        if (zeros != 0 && round_off<Tier>(x, zeros, Rounding::down, then)) return true;
      }
    }
    if constexpr (is_general<Tier>) {
      const Answer rounded = finalized(fields_of(number), context);
      deliver(result, {stripped(rounded.value, greatest_exponent(context)), rounded.raised},
              context);
    }
    return is_general<Tier>;
  }
};

}  // namespace
}  // namespace detail

using detail::Operation;

void scaleb(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  if (!detail::is_scale(b, context) || !commit(result, detail::scaled_by(a, b), context))
      [[unlikely]]
    detail::scaleb_by_rule(result, a, b, context);
}

void logb(Decimal& result, const Decimal& number, Context& context) {
  const auto rule = [](Decimal& value, const Decimal& x, Context& inner) {
    if (detail::propagate_nans(value, inner, x)) return;
    if (is_infinite(x)) return assign(value, fields_of(x).with_sign(false));
    if (is_zero(x)) return detail::divided_by_zero(value, 1, true, inner);
    settle(value, fields_of(Decimal{detail::adjusted(x)}), inner);
  };
  perform(Operation::logb, rule, result, context, number);
}

void reduce(Decimal& result, const Decimal& x, Context& context) {
  if (detail::ends_in_zero(fields_of(x)) || !commit(result, fields_of(x), context))
    detail::run(detail::Reduce{}, result, context, x);
}

void trim(Decimal& result, const Decimal& number, Context& context) {
  const auto rule = [](Decimal& value, const Decimal& x, Context& /*inner*/) {
    // The zeros of a plain integer are significant; those before a positive exponent are not.
    value = detail::stripped(x, x.exponent() <= 0 ? 0 : x.exponent() + x.digits());
  };
  perform(Operation::trim, rule, result, context, number);
}

bool same_quantum(const Decimal& a, const Decimal& b) {
  return is_nan(a) == is_nan(b) && is_infinite(a) == is_infinite(b) && a.exponent() == b.exponent();
}

}  // namespace decadic
