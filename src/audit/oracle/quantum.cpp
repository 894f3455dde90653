#include <cstdlib>

#include "audit/oracle/operations.hpp"

namespace decadic::audit::oracle {
namespace {

/// quantize or rescale: `exponent` is the one that `operand` asks for, if that is valid.
Value set_exponent(State& state, const Value& x, const Value& operand,
                   std::optional<std::int64_t> exponent) {
  if (x.infinite() && operand.infinite()) return x;
  if (x.infinite() || operand.infinite() || !exponent) return state.fail();
  if (*exponent < state.etiny() || *exponent > state.emax) return state.fail();
  if (!x.zero() && x.adjusted() - *exponent >= state.precision) return state.fail();

  State rounding = state;
  Value result = round_to_exponent(rounding, x, *exponent);
  if (result.digits() > state.precision || result.adjusted() > state.emax) return state.fail();
  // Fitting first keeps it from seeing Inexact: these operations never raise Underflow.
  result = fit(state, std::move(result));
  state.raise(rounding.raised);
  return result;
}

}  // namespace

Value quantize(State& state, const Value& x, const Value& pattern) {
  return set_exponent(state, x, pattern, pattern.exponent);
}

Value rescale(State& state, const Value& x, const Value& exponent) {
  return set_exponent(state, x, exponent, small_integer(exponent));
}

Value reduce(State& state, const Value& x) {
  Value fitted = fit(state, x);
  if (fitted.infinite()) return fitted;
  return fitted.zero() ? zero(x.negative) : stripped(std::move(fitted), state.highest_exponent());
}

Value trim(const Value& x) {
  if (!x.finite()) return x;
  if (x.zero()) return zero(x.negative);
  return x.exponent > 0 ? stripped(x) : stripped(x, 0);
}

Value to_integral_exact(State& state, const Value& x) {
  return x.exponent >= 0 ? x : round_to_exponent(state, x, 0);
}

Value to_integral(State state, const Value& x) { return to_integral_exact(state, x); }

Value scaleb(State& state, const Value& x, const Value& scale) {
  const std::optional<std::int64_t> n = scale.exponent == 0 ? small_integer(scale) : std::nullopt;
  if (!n || std::abs(*n) > 2 * (state.emax + state.precision)) return state.fail();
  return x.infinite() ? x : fit(state, {x.negative, x.coefficient, x.exponent + *n});
}

Value logb(State& state, const Value& x) {
  if (x.infinite()) return infinity(false);
  if (!x.zero()) return fit(state, integer(x.adjusted()));
  state.raise({Condition::division_by_zero});
  return infinity(true);
}

bool same_quantum(const Value& a, const Value& b) {
  return a.nan() == b.nan() && a.infinite() == b.infinite() && a.exponent == b.exponent;
}

}  // namespace decadic::audit::oracle
