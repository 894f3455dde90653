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

[[gnu::noinline]] void scaleb_any(Decimal& result, const Decimal& a, const Decimal& b,
                                  Context& context) {
  if (propagate_nans(result, context, a, b)) return;
  if (!is_scale(b, context)) return invalid(result, context);
  finalize_operand(result, scaled_by(a, b), context);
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
  const Limbs limbs = long_term(fields).coefficient;
  const I64 count = std::min(trailing_zeros(limbs), limit);
  if (count == 0) return x;
  return packed({cut(limbs, count).kept, x.exponent() + count, is_signed(x)});
}

[[gnu::noinline]] void reduce_any(Decimal& result, const Decimal& x, Context& context) {
  if (settled(Operation::reduce, result, context, x)) return;
  Context inner = quiet(context.settings());
  Decimal rounded;
  finalize_operand(rounded, fields_of(x), inner);
  deliver(result, {stripped(rounded, greatest_exponent(context)), inner.flags()}, context);
}

[[gnu::noinline]] void reduce_fitting(Decimal& result, const Decimal& x, Context& context) {
  result = stripped(x, greatest_exponent(context));
}

/// Reduces a number that fits and ends in a zero.
struct Reduce {
  template <Narrow Word>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context, Term<Word> x) {
    if (is_zero(x.coefficient)) return false;
    x.exponent += strip_zeros(x.coefficient, inline_digits);
    return store_exact(result, x.negative, x.coefficient, x.exponent, context);
  }

  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context, const Term<Few>& x) {
    const Dropping zeros{
        .count = trailing_zeros(x.coefficient), .mode = Rounding::down, .raises = false};
    return store_shortened(result, x, zeros, context);
  }
};

void reduce_in_limbs(Decimal& result, const Decimal& x, Context& context) {
  if (!are_few(context, x)) return reduce_fitting(result, x, context);
  attempt<Reduce, Few, reduce_fitting, Decimal>(result, x, context);
}

}  // namespace
}  // namespace detail

void scaleb(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  if (!detail::is_scale(b, context) || !store_if_fitting(result, detail::scaled_by(a, b), context))
      [[unlikely]] {
    detail::scaleb_any(result, a, b, context);
  }
}

void logb(Decimal& result, const Decimal& x, Context& context) {
  if (detail::propagate_nans(result, context, x)) return;
  if (is_infinite(x)) return assign(result, fields_of(x).with_sign(false));
  if (is_zero(x)) return detail::divided_by_zero(result, true, context);
  finalize_operand(result, fields_of(Decimal{detail::adjusted(x)}), context);
}

void reduce(Decimal& result, const Decimal& x, Context& context) {
  if (!fits(fields_of(x), context)) return detail::reduce_any(result, x, context);
  if (!detail::ends_in_zero(fields_of(x))) return assign_shared(result, fields_of(x));
  detail::run<detail::Reduce, detail::reduce_in_limbs>(result, context, x);
}

void trim(Decimal& result, const Decimal& x, Context& context) {
  if (detail::ran_in_subset(detail::Operation::trim, result, context, x)) return;
  // The zeros of a plain integer are significant; those before a positive exponent are not.
  result = detail::stripped(x, x.exponent() <= 0 ? 0 : x.exponent() + x.digits());
}

bool same_quantum(const Decimal& a, const Decimal& b) {
  return is_nan(a) == is_nan(b) && is_infinite(a) == is_infinite(b) && a.exponent() == b.exponent();
}

}  // namespace decadic
