#include <algorithm>

#include "audit/oracle/operations.hpp"

namespace decadic::audit::oracle {
namespace {

/// a / b if it ends at `exponent`; otherwise a longer number that rounds there as a / b does.
/// Needs both finite and not zero.
Value quotient_at(const Value& a, const Value& b, std::int64_t exponent) {
  const bool negative = a.negative != b.negative;
  if (a.adjusted() - b.adjusted() < exponent - 1) return just_above(zero(negative, exponent - 1));
  const std::int64_t shift = a.exponent - b.exponent - (exponent - 1);
  const Integer dividend = append_zeros(a.coefficient, std::max<std::int64_t>(shift, 0));
  const Integer divisor = append_zeros(b.coefficient, std::max<std::int64_t>(-shift, 0));
  Value tenths{negative, dividend / divisor, exponent - 1};
  if (!divides(divisor, dividend)) return just_above(std::move(tenths));
  return stripped(std::move(tenths), exponent);
}

}  // namespace

Value round_to_places(State& state, const Value& x, std::int64_t places) {
  return rescale(state, x, integer(-places));
}

Value multiply_to_places(State& state, const Value& a, const Value& b, std::int64_t places) {
  const Value product = exact_product(state, a, b);
  return product.nan() ? product : round_to_places(state, product, places);
}

Value divide_to_places(State& state, const Value& a, const Value& b, std::int64_t places) {
  if (a.infinite()) return state.fail();
  if (b.zero()) return divide(state, a, b);
  if (a.zero() || b.infinite()) {
    return round_to_places(state, zero(a.negative != b.negative), places);
  }
  // A quotient that is surely too long is not written out.
  if (a.adjusted() - b.adjusted() + places > state.precision) return state.fail();
  return round_to_places(state, quotient_at(a, b, -places), places);
}

}  // namespace decadic::audit::oracle
