#include <algorithm>

#include "audit/oracle/enclosure.hpp"
#include "audit/oracle/operations.hpp"

namespace decadic::audit::oracle {
namespace {

bool is_odd_integer(const Value& y) {
  const Value units = stripped(y, 0);
  return units.exponent == 0 && is_odd(units.coefficient);
}

/// x^(1/n) if it is rational, for an x without trailing zeros. A root without trailing zeros lacks
/// the factor 2 or 5, as do its powers, so coefficient and exponent must each have a root.
std::optional<Value> exact_root(const Value& x, const Integer& n) {
  if (!n.fits_slong_p() || x.exponent % n.get_si() != 0) return std::nullopt;
  Value root{false, 1, x.exponent / n.get_si()};
  if (x.coefficient == 1) return root;
  if (n > count_bits(x.coefficient)) return std::nullopt;
  const int exact = mpz_root(root.coefficient.get_mpz_t(), x.coefficient.get_mpz_t(), n.get_ui());
  return exact != 0 ? std::optional(root) : std::nullopt;
}

/// 1/x without trailing zeros, if it ends.
std::optional<Value> exact_reciprocal(const Value& x) {
  const std::int64_t places = count_bits(x.coefficient);
  const Integer scale = append_zeros(1, places);
  if (!divides(x.coefficient, scale)) return std::nullopt;
  return stripped({false, scale / x.coefficient, -places - x.exponent});
}

/// x^y without trailing zeros, for a positive x other than 1. It is found whenever it is in range
/// and has at most one digit more than the precision.
std::optional<Value> exact_power(const State& state, const Value& x, const Value& y) {
  // Past these sizes y's denominator exceeds any root that x can have, or x^y is too long or
  // remote.
  const Value short_y = stripped(y);
  if (short_y.exponent < -64 || short_y.adjusted() > 12) return std::nullopt;
  const std::int64_t unit = std::min<std::int64_t>(short_y.exponent, 0);
  mpq_class ratio(coefficient_at(short_y, unit), append_zeros(1, -unit));
  ratio.canonicalize();
  const Integer& times = ratio.get_num();

  std::optional<Value> base = exact_root(stripped(x), ratio.get_den());
  if (base && y.negative) base = exact_reciprocal(*base);
  if (!base) return std::nullopt;
  const Integer exponent = times * base->exponent;
  const Integer least_digits = times * (count_bits(base->coefficient) - 1) * 3 / 10;
  if (abs(exponent) > exponent_cap || least_digits > state.precision + 1) return std::nullopt;
  require_room(least_digits.get_si());
  mpz_pow_ui(base->coefficient.get_mpz_t(), base->coefficient.get_mpz_t(), times.get_ui());
  base->exponent = exponent.get_si();
  return base;
}

/// x^y for a positive x, where `exact_power` finds nothing.
Value enclosed_power(const State& state, const Value& x, const Value& y) {
  const bool grows_with_y = x.adjusted() >= 0;
  return enclose(state, [&](Real& bound, mpfr_rnd_t direction) {
    const mpfr_rnd_t opposite = direction == MPFR_RNDD ? MPFR_RNDU : MPFR_RNDD;
    Real base(x, bound.bits(), y.negative ? opposite : direction);
    Real exponent(y, bound.bits(), grows_with_y ? direction : opposite);
    mpfr_pow(bound.get(), base.get(), exponent.get(), direction);
  });
}

/// Gives an exact power its trailing zeros: those of repeated multiplication, or for an exponent
/// that is no integer a full precision of them, as the result is then deemed inexact.
Value with_trailing_zeros(State& state, const Value& result, const Value& x, const Value& y) {
  const std::int64_t adjusted = result.adjusted();
  Integer exponent = adjusted - digits_kept(state, adjusted);  // One more digit than is kept.
  if (!is_integer(y)) {
    state.raise({Condition::inexact});
  } else if (y.negative || x.exponent == stripped(x).exponent) {
    return result;
  } else if (const std::optional<std::int64_t> times = small_integer(y)) {
    exponent = std::max<Integer>(exponent, Integer(x.exponent) * *times);
  }
  return round_to_exponent(state, result, std::min(exponent.get_si(), result.exponent));
}

/// The magnitude of x^y if an operand is zero or infinite, but for 0^0 and 1^infinity.
std::optional<Value> special_power(const Value& x, const Value& y) {
  if (y.zero()) return integer(1);
  if (!x.zero() && x.finite() && y.finite()) return std::nullopt;
  const int from_one = compare(x, integer(1));
  if (from_one == 0) return std::nullopt;
  return (from_one > 0) != y.negative ? infinity(false) : integer(0);
}

}  // namespace

Value power(State& state, const Value& x, const Value& y) {
  if (x.zero() ? y.zero() : x.negative && !is_integer(y)) return state.fail();
  const bool negative = x.negative && is_odd_integer(y);
  const Value base = with_sign(x, false);
  if (auto special = special_power(base, y)) return with_sign(*special, negative);

  const bool is_one = compare(base, integer(1)) == 0;
  const std::optional<Value> exact = is_one ? integer(1) : exact_power(state, base, y);
  const Value size =
      exact ? with_trailing_zeros(state, *exact, base, y) : enclosed_power(state, base, y);
  return fit(state, with_sign(size, negative));
}

Value power_modulo(State& state, const Value& x, const Value& y, const Value& modulus) {
  if (!is_integer(x) || !is_integer(y) || !is_integer(modulus)) return state.fail();
  if (y.zero() ? x.zero() : y.negative) return state.fail();
  if (modulus.zero() || modulus.adjusted() >= state.precision) return state.fail();
  const auto whole = [](const Value& n) { return coefficient_at(stripped(n, 0), 0); };
  const Integer divisor = whole(modulus);
  const Value base = x.zero() ? integer(0) : stripped(x, 0);
  Integer result = append_zeros_modulo(base.coefficient, base.exponent, divisor);
  mpz_powm(result.get_mpz_t(), result.get_mpz_t(), whole(y).get_mpz_t(), divisor.get_mpz_t());
  return {x.negative && is_odd_integer(y), result};
}

}  // namespace decadic::audit::oracle
