#include <algorithm>

#include "audit/oracle/enclosure.hpp"
#include "audit/oracle/operations.hpp"

namespace decadic::audit::oracle {
namespace {

/// These four operations round half-even, whatever the context says.
Value fit_half_even(State& state, Value x) {
  state.rounding = Rounding::half_even;
  return fit(state, std::move(x));
}

/// f(x) for an increasing f, where that is irrational.
Value irrational(State& state, int (*f)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t), const Value& x) {
  const auto set_bound = [&](Real& bound, mpfr_rnd_t direction) {
    f(bound.get(), Real(x, bound.bits(), direction).get(), direction);
  };
  return fit_half_even(state, enclose(state, set_bound));
}

std::optional<Value> special_logarithm(State& state, const Value& x) {
  if (x.zero()) return infinity(true);
  if (x.negative) return state.fail();
  if (x.infinite()) return x;
  return std::nullopt;
}

}  // namespace

Value square_root(State& state, const Value& x) {
  if (x.negative && !x.zero()) return state.fail();
  if (x.infinite()) return x;
  const std::int64_t ideal = x.exponent >> 1;
  const Integer square = coefficient_at(x, 2 * ideal);
  if (mpz_perfect_square_p(square.get_mpz_t()) != 0) {
    return fit_half_even(state, {x.negative, sqrt(square), ideal});
  }
  const std::int64_t root_digits = (count_digits(square) + 1) / 2;
  const std::int64_t wanted = digits_kept(state, ideal + root_digits - 1) + 1;
  const std::int64_t extra = std::max<std::int64_t>(wanted - root_digits, 0);
  return fit_half_even(state,
                       just_above({false, sqrt(append_zeros(square, 2 * extra)), ideal - extra}));
}

Value exp(State& state, const Value& x) {
  if (x.infinite()) return x.negative ? integer(0) : x;
  if (x.zero()) return integer(1);
  return irrational(state, mpfr_exp, x);
}

Value ln(State& state, const Value& x) {
  if (auto special = special_logarithm(state, x)) return *special;
  if (compare(x, integer(1)) == 0) return integer(0);
  return irrational(state, mpfr_log, x);
}

Value log10(State& state, const Value& x) {
  if (auto special = special_logarithm(state, x)) return *special;
  if (stripped(x).coefficient == 1) return fit_half_even(state, integer(x.adjusted()));
  return irrational(state, mpfr_log10, x);
}

}  // namespace decadic::audit::oracle
