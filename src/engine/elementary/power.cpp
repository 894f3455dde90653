#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/elementary/driver.hpp"
#include "engine/elementary/exact_power.hpp"
#include "engine/elementary/in_limbs.hpp"
#include "engine/elementary/operand.hpp"

namespace decadic {
namespace detail {
namespace {

/// x^y for a finite x other than zero and a y other than zero; finite too, unless x is one.
struct Power final : Problem {
  LogArgument base;
  const Decimal& y;
  bool negative;

  Power(Decimal& destination, const Decimal& x, const Decimal& exponent, bool is_negative,
        Context& in_context)
      : Problem(destination, in_context.rounding(), in_context),
        base(x),
        y(exponent),
        negative(is_negative) {}

  /// 10^size / 4 < |y ln x| < 260 * 10^size.
  I64 size() const { return base.magnitude + leading_exponent(y); }

  bool is_below_one() const { return (base.decades < 0) != is_signed(y); }

  I64 lost_digits() const {
    const I64 largest = std::max(base.magnitude, leading_exponent(y));
    if (largest >= word_range_digits || size() + 3 > word_range_digits) return no_words;
    return std::max<I64>(largest + 1, 0);
  }

  template <int N>
  Ball<N> in_words() const {
    Ball<N> power = exp_in_words(to_ball<N>(y) * ln_in_words<N>(base.x, base.decades));
    power.negative = negative;
    return power;
  }

  Term<Natural> in_limbs(I64 digits) const override {
    Term<Natural> power = magnitude_in_limbs(digits);
    power.negative = negative;
    return power;
  }

  bool store_if_exact(I64 digits) const override {
    auto power = exact_power(real(Unpacked(base.x).term()), real(Unpacked(y).term()), digits);
    if (power) store_with_zeros(std::move(*power), digits);
    return power.has_value();
  }

  /// Stores an exact result with the trailing zeros that repeated multiplication would give. Under
  /// an exponent that is no integer it counts as inexact, and has all the zeros that fit. `digits`
  /// is at least one more than rounding keeps.
  void store_with_zeros(Term<Natural> power, I64 digits) const {
    const bool counts_as_exact = is_integer(y);
    I64 zeros = std::max<I64>(digits - digit_count(power.coefficient), 0);
    if (counts_as_exact) {
      const I64 times = is_signed(y) ? 0 : std::min(small_integer(y).value_or(zeros), zeros);
      zeros = std::min(zeros, times * trailing_zeros(Unpacked(base.x).limbs()));
    }
    Answer answer = finalized({scaled(power.coefficient, zeros), power.exponent - zeros, negative},
                              Residue::zero, mode, context);
    if (!counts_as_exact) {
      answer.raised |= Condition::inexact;
      if (answer.raised.has(Condition::subnormal)) answer.raised |= Condition::underflow;
    }
    deliver(result, std::move(answer), context);
  }

 private:
  Term<Natural> magnitude_in_limbs(I64 digits) const {
    if (size() > 19) return {to_natural(1), negate_if(is_below_one(), remote_exponent), false};
    const Unpacked x(base.x);
    if (const std::optional<I64> count = small_integer(y)) {
      return integer_power_in_limbs(real(x.term()), *count, digits);
    }
    return power_in_limbs(real(x.term()), real(Unpacked(y).term()), digits);
  }
};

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

  const Power problem(result, x, y, negative, context);
  if (context.settings().legacy_limits && is_finite(y) && is_legacy_general(y) &&
      refused_by_legacy_limits(result, {&x, &y}, context)) {
    return;
  }
  if (problem.base.is_one())
    return problem.store_with_zeros({to_natural(1), 0, false}, context.precision() + 1);
  if (is_infinite(y)) return zero_or_infinity(result, !problem.is_below_one(), false);
  if (problem.size() < -context.precision() - 3)
    return store_beside_one(problem, problem.is_below_one(), negative);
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
