#pragma once

#include <span>

#include "audit/model/case.hpp"
#include "audit/oracle/value.hpp"

namespace decadic::audit::oracle {

/// A context, and the conditions raised in it so far.
struct State : Context {
  Conditions raised{};

  void raise(Conditions conditions) { raised |= conditions; }
  /// Raises `condition` and returns the NaN that goes with it.
  Value fail(Condition condition = Condition::invalid_operation) {
    raised.add(condition);
    return {.kind = Kind::quiet_nan};
  }

  std::int64_t etiny() const { return emin - (precision - 1); }
  std::int64_t highest_exponent() const { return clamp ? emax - (precision - 1) : emax; }
  std::int64_t payload_digits() const { return precision - (clamp ? 1 : 0); }
};

/// A finite x at exactly `exponent`. Raises Rounded and Inexact if x is not zero and loses digits.
Value round_to_exponent(State& state, const Value& x, std::int64_t exponent);

/// Fits an exact result to the context: precision, subnormals, overflow, clamping, payload length.
Value fit(State& state, Value x);

/// The largest finite number of the context.
Value largest(const State& state, bool negative);

/// At least as many digits as `fit` keeps of a result whose adjusted exponent is this or one less.
std::int64_t digits_kept(const State& state, std::int64_t adjusted);

/// Stands in for any value strictly between `truncated` and the next coefficient up. All of those
/// round alike, provided that `truncated` has a digit more than is kept.
Value just_above(Value truncated);

/// The result of an operation that has a NaN among these operands, if there is one.
std::optional<Value> propagate_nan(State& state, std::span<const Value> operands);

}  // namespace decadic::audit::oracle
