#include <algorithm>

#include "audit/oracle/operations.hpp"

namespace decadic::audit::oracle {
namespace {

/// The quotient of either kind of division, if an operand is infinite or the divisor is zero.
std::optional<Value> special_quotient(State& state, const Value& a, const Value& b) {
  const bool negative = a.negative != b.negative;
  if (a.infinite()) return b.infinite() ? state.fail() : infinity(negative);
  if (b.infinite()) return zero(negative);
  if (!b.zero()) return std::nullopt;
  if (a.zero()) return state.fail(Condition::division_undefined);
  state.raise({Condition::division_by_zero});
  return infinity(negative);
}

/// How many zeros to append to a's coefficient so that the quotient is exact or long enough to
/// round.
std::int64_t dividend_padding(const State& state, const Value& a, const Value& b) {
  const std::int64_t surplus = a.digits() - b.digits();
  const std::int64_t wanted = digits_kept(state, surplus + a.exponent - b.exponent) + 1;
  const std::int64_t to_round = std::max<std::int64_t>(wanted - surplus, 0);
  // b has fewer factors 2 or 5 than it has bits, so a quotient that ends has ended by then.
  const std::int64_t to_end = count_bits(b.coefficient);
  const bool ends =
      to_end < to_round && divides(b.coefficient, append_zeros(a.coefficient, to_end));
  return ends ? to_end : to_round;
}

/// |b| * 10^precision: the smallest dividend whose integer quotient is too long.
Value dividend_limit(const State& state, const Value& b) {
  return {false, b.coefficient, b.exponent + state.precision};
}

bool integer_quotient_fits(const State& state, const Value& a, const Value& b) {
  return compare_magnitude(a, dividend_limit(state, b)) < 0;
}

/// Whether an integer quotient that fits is all nines, so that one more would not.
bool integer_quotient_is_full(const State& state, const Value& a, const Value& b) {
  if (a.adjusted() - b.adjusted() < state.precision - 1) return false;
  return compare_magnitude(exact_sum(dividend_limit(state, b), with_sign(a, true)), b) <= 0;
}

/// What is left of a, with its sign, when b goes into it a whole number of times.
Value exact_remainder(const Value& a, const Value& b) {
  const std::int64_t exponent = std::min(a.exponent, b.exponent);
  if (compare_magnitude(a, b) < 0) return {a.negative, coefficient_at(a, exponent), exponent};
  const Integer divisor = coefficient_at(b, exponent);
  return {a.negative, append_zeros_modulo(a.coefficient, a.exponent - exponent, divisor), exponent};
}

Value doubled(const Value& x) { return {x.negative, x.coefficient * 2, x.exponent}; }

/// The result of either kind of remainder, if the division cannot be done or need not be.
std::optional<Value> special_remainder(State& state, const Value& a, const Value& b) {
  if (a.infinite()) return state.fail();
  if (b.infinite()) return fit(state, a);
  if (b.zero()) return a.zero() ? state.fail(Condition::division_undefined) : state.fail();
  if (!integer_quotient_fits(state, a, b)) return state.fail(Condition::division_impossible);
  return std::nullopt;
}

}  // namespace

Value divide(State& state, const Value& a, const Value& b) {
  const bool negative = a.negative != b.negative;
  if (a.finite() && b.infinite()) {
    state.raise({Condition::clamped});
    return zero(negative, state.etiny());
  }
  if (auto special = special_quotient(state, a, b)) return *special;
  const std::int64_t ideal = a.exponent - b.exponent;
  if (a.zero()) return fit(state, zero(negative, ideal));

  const std::int64_t padding = dividend_padding(state, a, b);
  Integer rest = append_zeros(a.coefficient, padding);
  Value quotient = zero(negative, ideal - padding);
  mpz_tdiv_qr(quotient.coefficient.get_mpz_t(), rest.get_mpz_t(), rest.get_mpz_t(),
              b.coefficient.get_mpz_t());
  if (rest != 0) return fit(state, just_above(std::move(quotient)));
  return fit(state, stripped(std::move(quotient), ideal));
}

Value divide_integer(State& state, const Value& a, const Value& b) {
  if (auto special = special_quotient(state, a, b)) return *special;
  if (!integer_quotient_fits(state, a, b)) return state.fail(Condition::division_impossible);
  Value quotient = zero(a.negative != b.negative);
  if (compare_magnitude(a, b) >= 0) {
    const std::int64_t exponent = std::min(a.exponent, b.exponent);
    quotient.coefficient = coefficient_at(a, exponent) / coefficient_at(b, exponent);
  }
  return fit(state, std::move(quotient));
}

Value remainder(State& state, const Value& a, const Value& b) {
  if (auto special = special_remainder(state, a, b)) return *special;
  return fit(state, exact_remainder(a, b));
}

Value remainder_near(State& state, const Value& a, const Value& b) {
  if (auto special = special_remainder(state, a, b)) return *special;
  const Value rest = exact_remainder(a, b);
  const int from_half = compare_magnitude(doubled(rest), b);
  const auto quotient_is_odd = [&] {
    return compare_magnitude(exact_remainder(a, doubled(b)), b) >= 0;
  };
  if (from_half < 0 || (from_half == 0 && !quotient_is_odd())) return fit(state, rest);
  if (integer_quotient_is_full(state, a, b)) return state.fail(Condition::division_impossible);
  return fit(state, exact_sum(rest, with_sign(b, !a.negative)));
}

}  // namespace decadic::audit::oracle
