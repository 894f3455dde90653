#include <cstdlib>

#include "audit/oracle/operations.hpp"

namespace decadic::audit::oracle {
namespace {

/// The last `precision` digits of a logical operand as bits, or nothing if x is not one.
std::optional<Integer> logical_bits(const State& state, const Value& x) {
  if (!x.finite() || x.negative || x.exponent != 0) return std::nullopt;
  Integer bits;
  if (bits.set_str(x.coefficient.get_str(), 2) != 0) return std::nullopt;
  mpz_tdiv_r_2exp(bits.get_mpz_t(), bits.get_mpz_t(), state.precision);
  return bits;
}

Integer combine_bits(const State& state, Operation operation, const Integer& a, const Integer& b) {
  if (operation == Operation::logical_and) return a & b;
  if (operation == Operation::logical_or) return a | b;
  if (operation == Operation::logical_xor) return a ^ b;
  require_room(state.precision);
  return (Integer(1) << state.precision) - 1 - a;
}

}  // namespace

Value logical(State& state, Operation operation, const Value& a, const Value& b) {
  const std::optional<Integer> a_bits = logical_bits(state, a);
  const std::optional<Integer> b_bits = logical_bits(state, b);
  if (!a_bits || !b_bits) return state.fail();
  return {false, Integer(combine_bits(state, operation, *a_bits, *b_bits).get_str(2), 10)};
}

Value shift(State& state, const Value& x, const Value& places, bool wrap) {
  const std::optional<std::int64_t> n = places.exponent == 0 ? small_integer(places) : std::nullopt;
  if (!n || std::abs(*n) > state.precision) return state.fail();
  if (x.infinite()) return x;
  // Either way the window of `precision` digits is cut in two, and the parts change places.
  const std::int64_t cut = *n < 0 ? -*n : state.precision - *n;
  const auto [high, low] = split(split(x.coefficient, state.precision).low, cut);
  Value result = zero(x.negative, x.exponent);
  if (wrap || *n < 0) result.coefficient += high;
  if (wrap || *n >= 0) result.coefficient += append_zeros(low, state.precision - cut);
  return result;
}

}  // namespace decadic::audit::oracle
