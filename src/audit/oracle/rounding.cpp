#include "audit/oracle/rounding.hpp"

#include <algorithm>

namespace decadic::audit::oracle {
namespace {

/// Whether an inexact result grows in size. `from_half` is the sign of (dropped part - 1/2).
bool rounds_away(Rounding mode, bool negative, unsigned long last_kept, int from_half) {
  switch (mode) {
    case Rounding::half_even: return from_half > 0 || (from_half == 0 && last_kept % 2 == 1);
    case Rounding::half_up: return from_half >= 0;
    case Rounding::half_down: return from_half > 0;
    case Rounding::down: return false;
    case Rounding::up: return true;
    case Rounding::ceiling: return !negative;
    case Rounding::floor: return negative;
    case Rounding::zero_five_up: return last_kept % 5 == 0;
  }
  return false;
}

/// The sign of (dropped / 10^count - 1/2).
int compare_with_half(const Integer& dropped, std::int64_t count) {
  if (count_digits(dropped) < count) return -1;
  return cmp(dropped, append_zeros(5, count - 1));
}

Value overflow(State& state, bool negative) {
  state.raise({Condition::overflow, Condition::inexact, Condition::rounded});
  return rounds_away(state.rounding, negative, 9, 1) ? infinity(negative)
                                                     : largest(state, negative);
}

Value fit_zero(State& state, const Value& x) {
  const std::int64_t exponent = std::clamp(x.exponent, state.etiny(), state.highest_exponent());
  if (exponent != x.exponent) state.raise({Condition::clamped});
  return zero(x.negative, exponent);
}

Value fit_nonzero(State& state, Value x) {
  const std::int64_t adjusted = x.adjusted();
  if (adjusted > state.emax) return overflow(state, x.negative);

  const std::int64_t lowest = std::max(adjusted - (state.precision - 1), state.etiny());
  if (x.exponent < lowest) {
    x = round_to_exponent(state, x, lowest);
    if (x.digits() > state.precision) x = round_to_exponent(state, x, lowest + 1);
    if (x.adjusted() > state.emax) return overflow(state, x.negative);
  }
  if (adjusted < state.emin) {
    state.raise({Condition::subnormal});
    if (state.raised.has(Condition::inexact)) state.raise({Condition::underflow});
    if (x.zero()) state.raise({Condition::clamped});
  }
  if (x.exponent > state.highest_exponent()) {
    state.raise({Condition::clamped});
    x = round_to_exponent(state, x, state.highest_exponent());
  }
  return x;
}

}  // namespace

Value round_to_exponent(State& state, const Value& x, std::int64_t exponent) {
  if (x.zero()) return zero(x.negative, exponent);
  if (exponent <= x.exponent) return {x.negative, coefficient_at(x, exponent), exponent};
  const std::int64_t count = exponent - x.exponent;
  auto [kept, dropped] = split(x.coefficient, count);
  state.raise({Condition::rounded});
  if (dropped != 0) {
    state.raise({Condition::inexact});
    const int from_half = compare_with_half(dropped, count);
    if (rounds_away(state.rounding, x.negative, last_digit(kept), from_half)) ++kept;
  }
  return {x.negative, std::move(kept), exponent};
}

Value fit(State& state, Value x) {
  if (x.nan()) x.coefficient = split(x.coefficient, state.payload_digits()).low;
  if (!x.finite()) return x;
  return x.zero() ? fit_zero(state, x) : fit_nonzero(state, std::move(x));
}

Value largest(const State& state, bool negative) {
  return {negative, append_zeros(1, state.precision) - 1, state.emax - (state.precision - 1)};
}

std::int64_t digits_kept(const State& state, std::int64_t adjusted) {
  if (adjusted - 1 > state.emax) return 1;
  return std::clamp<std::int64_t>(adjusted - state.etiny() + 1, 1, state.precision);
}

Value just_above(Value truncated) {
  truncated.coefficient *= 10;
  ++truncated.coefficient;
  --truncated.exponent;
  return truncated;
}

std::optional<Value> propagate_nan(State& state, std::span<const Value> operands) {
  for (const Kind kind : {Kind::signaling_nan, Kind::quiet_nan}) {
    const auto found = std::ranges::find(operands, kind, &Value::kind);
    if (found == operands.end()) continue;
    if (kind == Kind::signaling_nan) state.raise({Condition::invalid_operation});
    return fit(state, {found->negative, found->coefficient, 0, Kind::quiet_nan});
  }
  return std::nullopt;
}

}  // namespace decadic::audit::oracle
