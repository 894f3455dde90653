#include <algorithm>

#include "audit/oracle/operations.hpp"

namespace decadic::audit::oracle {
namespace {

template <class T>
int order_of(const T& a, const T& b) {
  if (a == b) return 0;
  return a < b ? -1 : 1;
}

int sign_of(const Value& x) {
  if (x.zero()) return 0;
  return x.negative ? -1 : 1;
}

int compare_total_magnitude(const Value& a, const Value& b) {
  if (a.kind != b.kind) return order_of(a.kind, b.kind);
  if (a.nan()) return order_of(a.coefficient, b.coefficient);
  const int by_size = compare_magnitude(a, b);
  return by_size != 0 ? by_size : order_of(a.exponent, b.exponent);
}

}  // namespace

int compare_magnitude(const Value& a, const Value& b) {
  if (a.infinite() || b.infinite()) return order_of(a.infinite(), b.infinite());
  if (a.zero() || b.zero()) return order_of(!a.zero(), !b.zero());
  if (const int by_length = order_of(a.adjusted(), b.adjusted()); by_length != 0) return by_length;
  const std::int64_t exponent = std::min(a.exponent, b.exponent);
  return order_of(coefficient_at(a, exponent), coefficient_at(b, exponent));
}

int compare(const Value& a, const Value& b) {
  if (sign_of(a) != sign_of(b)) return order_of(sign_of(a), sign_of(b));
  return sign_of(a) * compare_magnitude(a, b);
}

int compare_total(const Value& a, const Value& b) {
  const int sign = a.negative ? -1 : 1;
  return a.negative != b.negative ? sign : sign * compare_total_magnitude(a, b);
}

Value extreme(State& state, std::span<const Value, 2> operands, int side, bool by_magnitude) {
  const Value& a = operands[0];
  const Value& b = operands[1];
  if (a.kind == Kind::quiet_nan && !b.nan()) return fit(state, b);
  if (b.kind == Kind::quiet_nan && !a.nan()) return fit(state, a);
  if (auto nan = propagate_nan(state, operands)) return *nan;
  const int by_size = by_magnitude ? compare_magnitude(a, b) : 0;
  const int order = by_size != 0 ? by_size : compare_total(a, b);
  return fit(state, order == side ? a : b);
}

Value neighbour(State state, const Value& x, bool downwards) {
  if (x.infinite()) return x.negative == downwards ? x : largest(state, x.negative);
  state.rounding = downwards ? Rounding::floor : Rounding::ceiling;
  Value fitted = fit(state, x);
  if (state.raised.has(Condition::inexact)) return fitted;
  return add(state, x, {downwards, 1, state.etiny() - 1});
}

Value next_toward(State& state, const Value& x, const Value& target) {
  const int order = compare(x, target);
  if (order == 0) return with_sign(x, target.negative);
  Value next = neighbour(state, x, order > 0);
  if (next.infinite()) {
    state.raise({Condition::overflow, Condition::inexact, Condition::rounded});
  } else if (next.adjusted() < state.emin) {
    state.raise(
        {Condition::underflow, Condition::subnormal, Condition::inexact, Condition::rounded});
    if (next.zero()) state.raise({Condition::clamped});
  }
  return next;
}

}  // namespace decadic::audit::oracle
