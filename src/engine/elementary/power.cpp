#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/elementary/driver.hpp"
#include "engine/elementary/exact_power.hpp"
#include "engine/elementary/in_limbs.hpp"
#include "engine/elementary/operand.hpp"

namespace decadic {
namespace detail {
namespace {

/// Needs x^count < 2^128.
U128 word_power(U128 x, U64 count) {
  U128 power = 1;
  for (; count != 0; count /= 2, x *= x) {
    if (is_odd(count)) power *= x;
  }
  return power;
}

/// Computes x^count in full and rounds it, if that is less work than estimating it. Needs a finite
/// x other than zero, and count > 0.
bool multiplied_out(Decimal& result, const Decimal& x, U64 count, Context& context) {
  constexpr I64 short_digits = 1000;
  const Fields& fields = fields_of(x);
  if (count > short_digits || std::abs(fields.exponent) > max_exponent / short_digits) return false;
  const I64 exponent = fields.exponent * static_cast<I64>(count);
  const bool negative = fields.negative() && is_odd(count);
  const U128 word = fields.inline_coefficient();
  if (!fields.is_long() && (top_bit(word) + 1) * (count - count / 2) <= 126) {
    const U128 half = word_power(word, count / 2);
    finalize(result, Term{product(half, is_odd(count) ? half * word : half), exponent, negative},
             context);
    return true;
  }
  const I64 digits = x.digits() * static_cast<I64>(count);
  if (context.precision() <= inline_digits ||
      digits > std::min(3 * context.precision(), short_digits))
    return false;
  finalize(result, Term{whole_power(Unpacked(x).limbs(), count), exponent, negative}, context);
  return true;
}

/// Whether decNumber would use its logarithm for the exponent y, and so apply its limits.
bool is_legacy_general(const Decimal& y) {
  const std::optional<I64> count = small_integer(y);
  return !count || *count < -1'999'999'997 || *count > 999'999'999;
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

  if (context.settings().legacy_limits && is_finite(y) && is_legacy_general(y) &&
      refused_by_legacy_limits(result, {&x, &y}, context)) {
    return;
  }
  const LogArgument base(x);
  const Problem problem{Function::power, x, y, result, context, base.decades, base.magnitude, negative};
  if (base.is_one()) return store_power_of_one(problem);
  const bool below_one = (base.decades < 0) != is_signed(y);
  if (is_infinite(y)) return zero_or_infinity(result, !below_one, false);
  // |y ln x| is below 260 times ten to this sum.
  if (base.magnitude + leading_exponent(y) < -context.precision() - 3) return store_beside_one(problem, below_one);
  solve(problem);
}

}  // namespace
}  // namespace detail

void power(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  using namespace detail;
  if (ran_in_subset(Operation::power, result, context, a, b)) return;
  const Fields& count = fields_of(b);
  const bool is_count = (count.high | count.exponent | count.tag) == 0 && count.low != 0;
  if (is_count && is_finite(a) && !is_zero(a)) {
    if (count.low == 2) return multiply(result, a, a, context);
    if (multiplied_out(result, a, count.low, context)) return;
  }
  general_power(result, a, b, context);
}

}  // namespace decadic
