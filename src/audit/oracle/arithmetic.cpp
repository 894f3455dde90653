#include <algorithm>
#include <array>

#include "audit/oracle/operations.hpp"

namespace decadic::audit::oracle {
namespace {

/// An addend wholly below both the other one and the rounding digit matters only as zero or not
/// zero. One digit just below them then stands in for it, and the gap is never written out.
std::optional<Value> stand_in(const State& state, const Value& addend, const Value& other) {
  if (other.zero() || addend.exponent >= other.exponent) return std::nullopt;
  const std::int64_t adjusted = other.adjusted();
  const std::int64_t below = std::min(other.exponent, adjusted - digits_kept(state, adjusted)) - 2;
  if (addend.adjusted() >= below) return std::nullopt;
  return Value{addend.negative, addend.zero() ? 0 : 1, below};
}

}  // namespace

Value exact_sum(const Value& a, const Value& b) {
  if (a.exponent < b.exponent) return exact_sum(b, a);
  Integer sum = coefficient_at(a, b.exponent);
  if (a.negative) sum = -sum;
  b.negative ? sum -= b.coefficient : sum += b.coefficient;
  const bool negative = sum < 0;
  sum = abs(sum);
  return {negative, std::move(sum), b.exponent};
}

Value add(State& state, const Value& a, const Value& b) {
  if (a.infinite() && b.infinite() && a.negative != b.negative) return state.fail();
  if (a.infinite()) return a;
  if (b.infinite()) return b;
  const std::optional<Value> near_a = stand_in(state, a, b);
  const std::optional<Value> near_b = stand_in(state, b, a);
  Value sum = exact_sum(near_a ? *near_a : a, near_b ? *near_b : b);
  if (sum.zero()) {
    sum.negative = a.negative == b.negative ? a.negative : state.rounding == Rounding::floor;
  }
  return fit(state, std::move(sum));
}

Value exact_product(State& state, const Value& a, const Value& b) {
  const bool negative = a.negative != b.negative;
  if (a.infinite() || b.infinite()) return a.zero() || b.zero() ? state.fail() : infinity(negative);
  return {negative, a.coefficient * b.coefficient, a.exponent + b.exponent};
}

Value multiply(State& state, const Value& a, const Value& b) {
  return fit(state, exact_product(state, a, b));
}

Value fused_multiply_add(State& state, std::span<const Value, 3> operands) {
  const std::optional<Value> nan = propagate_nan(state, operands.first(2));
  const std::array terms{nan ? *nan : exact_product(state, operands[0], operands[1]), operands[2]};
  if (state.raised.has(Condition::invalid_operation)) return terms[0];
  if (auto result = propagate_nan(state, terms)) return *result;
  return add(state, terms[0], terms[1]);
}

}  // namespace decadic::audit::oracle
