#include "decadic/operations.hpp"

#include <cassert>

#include "engine/core/dispatch.hpp"
#include "engine/elementary/driver.hpp"
#include "engine/elementary/exact_power.hpp"
#include "engine/elementary/in_limbs.hpp"
#include "engine/elementary/legacy.hpp"
#include "engine/elementary/operand.hpp"

namespace decadic {
namespace detail {
namespace {

/// Needs x^count < 2^128.
U128 word_power(U128 x, U64 count) {
  assert(U64(top_bit(x)) * count < 128);
  U128 power = 1;
  for (; count != 0; count /= 2, x *= x) {
    if (is_odd(count)) power *= x;
  }
  return power;
}

/// The most digits, and so the greatest count, of a power that is multiplied out.
constexpr I64 short_power_digits = 1000;

/// Whether x^|count| fits four words, or two if it is to be a divisor.
bool is_power_in_words(const Fields& x, I64 count) {
  const I64 times = count < 0 ? -count : count - count / 2;
  return !x.is_long() && (top_bit(x.inline_coefficient()) + 1) * times <= 126;
}

/// The term x^times with this coefficient.
template <class Coefficient>
Term<Coefficient> power_term(Coefficient coefficient, const Fields& x, I64 times) {
  return {std::move(coefficient), x.exponent * times, x.negative() && times % 2 != 0};
}

bool multiplied_in_words(Decimal& result, const Fields& x, I64 count, Context& context) {
  const I64 times = std::abs(count);
  const U128 word = x.inline_coefficient();
  const U128 half = word_power(word, times / 2);
  const Term power = power_term(product(half, times % 2 != 0 ? half * word : half), x, times);
  if (count < 0) {
    const Decimal divisor{
        Fields::finite(power.negative, low_half(power.coefficient), power.exponent)};
    divide(result, 1, divisor, context);
    return true;
  }
  // Dropping more digits than two words hold would take limbs.
  if (digit_count(power.coefficient) > context.precision() + inline_digits) return false;
  settle(result, power, context);
  return true;
}

bool multiplied_in_limbs(Decimal& result, const Decimal& x, I64 count, Context& context) {
  const I64 times = std::abs(count);
  const I64 longest = std::min(3 * context.precision(), short_power_digits);
  if (context.precision() <= inline_digits || x.digits() * times > longest) return false;
  Term power = power_term(whole_power(Unpacked(x).limbs(), times), fields_of(x), times);
  if (count < 0) {
    divide(result, 1, packed(std::move(power)), context);
  } else {
    settle(result, std::move(power), context);
  }
  return true;
}

/// Computes x^|count| in full, then rounds it or divides by it, if that is less work than an
/// estimate. Needs a finite x other than zero, and count != 0.
[[gnu::noinline]] bool multiplied_out(Decimal& result, const Decimal& x, I64 count,
                                      Context& context) {
  assert(is_finite(x) && !is_zero(x) && count != 0);
  if (std::abs(count) > short_power_digits ||
      std::abs(x.exponent()) > max_exponent / short_power_digits) {
    return false;
  }
  return is_power_in_words(fields_of(x), count)
             ? multiplied_in_words(result, fields_of(x), count, context)
             : multiplied_in_limbs(result, x, count, context);
}

/// Whether x^count is a long quotient that may be out of range, where the driver, which learns the
/// size first, would need few digits.
bool is_remote_quotient(const Decimal& x, I64 count, const Context& context) {
  if (count > 0 || context.precision() <= inline_digits) return false;
  const I128 greatest = I128{adjusted(x)} * count;
  return greatest > context.settings().emax || greatest + count < context.settings().emin;
}

/// y, if it is an integer of one word that is written with few places; else 0.
I64 written_count(const Decimal& y) {
  if (is_word_integer(y)) return word_integer(y);
  const Fields& fields = fields_of(y);
  if (fields.high != 0 || fields.exponent >= 0 || fields.exponent < -3) return 0;
  const auto [whole, fraction] = divided_in_width(fields.low, power_of_ten<U64>(-fields.exponent));
  return fraction == 0 ? negate_if(fields.negative(), static_cast<I64>(whole)) : 0;
}

void zero_or_infinity(Decimal& result, bool infinite, bool negative) {
  result = infinite ? Decimal::infinity(negative) : Decimal{Fields{}.with_sign(negative)};
}

[[gnu::noinline]] void general_power(Decimal& result, const Decimal& x, const Decimal& y,
                                     Context& context) {
  if (propagate_nans(result, context, x, y)) return;
  if (is_zero(y))
    return is_zero(x) ? invalid(result, context) : assign(result, Fields::finite(false, 1, 0));
  const bool has_sign = is_signed(x) && is_integer(y);
  if (is_signed(x) && !has_sign && !is_zero(x)) return invalid(result, context);
  const bool negative = has_sign && is_odd_integer(y);
  if (is_zero(x) || is_infinite(x))
    return zero_or_infinity(result, is_zero(x) == is_signed(y), negative);

  if (context.settings().legacy_limits && is_finite(y) && !legacy_count(y) &&
      refused_by_legacy_limits(result, {&x, &y}, context)) {
    return;
  }
  const LogArgument base(x);
  const Problem problem{Function::power, x,       y, result, context, base.decades,
                        base.magnitude,  negative};
  if (base.is_one()) return store_power_of_one(problem);
  const bool below_one = (base.decades < 0) != is_signed(y);
  if (is_infinite(y)) return zero_or_infinity(result, !below_one, false);
  // |y ln x| is below 260 times ten to this sum.
  if (base.magnitude + adjusted(y) < -context.precision() - 3)
    return store_beside_one(problem, below_one);
  if (base.is_power_of_ten && is_integer(y) && store_exact_power(problem, 1)) return;
  solve(problem);
}

void any_power(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  const I64 count = written_count(b);
  // A power of one is never clamped, which shows only if the context would clamp a 1.
  if (count != 0 && is_finite(a) && !is_zero(a) && context.bounds().is_plain(0) &&
      !is_remote_quotient(a, count, context)) {
    if (count == 2) return multiply(result, a, a, context);
    if (count == -1) return divide(result, 1, a, context);
    if (multiplied_out(result, a, count, context)) return;
  }
  general_power(result, a, b, context);
}

}  // namespace
}  // namespace detail

void power(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  perform(detail::Operation::power, detail::any_power, result, context, a, b);
}

}  // namespace decadic
