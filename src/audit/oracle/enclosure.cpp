#include "audit/oracle/enclosure.hpp"

#include <algorithm>

#include "audit/oracle/operations.hpp"

namespace decadic::audit::oracle {
namespace {

/// MPFR keeps its exponent range and its caches for each thread.
struct ThreadSetup {
  ThreadSetup() {
    mpfr_set_emin(mpfr_get_emin_min());
    mpfr_set_emax(mpfr_get_emax_max());
  }
  ~ThreadSetup() { mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE); }
};

/// Ten or two to this power is far outside any context, and far inside MPFR's range.
constexpr std::int64_t remote_exponent = std::int64_t{1} << 40;

/// The magnitude of a finite, non-zero x, rounded to `count` digits.
Value leading_digits(mpfr_ptr x, std::int64_t count, mpfr_rnd_t direction) {
  std::string text(std::max<std::int64_t>(count + 2, 7), '\0');
  mpfr_exp_t point = 0;
  mpfr_get_str(text.data(), &point, 10, count, x, direction);
  return {false, abs(Integer(text.c_str(), 10)), point - count};
}

/// The true magnitude's stand-in, if both bounds lie within one step of `count` digits. The true
/// value is too long to be either end of that step, so it is strictly inside.
std::optional<Value> settle(mpfr_ptr inner, mpfr_ptr outer, std::int64_t count) {
  const Value truncated = leading_digits(inner, count, MPFR_RNDZ);
  const Value next{false, truncated.coefficient + 1, truncated.exponent};
  // Compared in binary: mpfr_get_str can round a bound just past a short number back onto it.
  Real end(next, mpfr_get_prec(outer), MPFR_RNDD);
  if (mpfr_cmpabs(outer, end.get()) > 0) return std::nullopt;
  return just_above(truncated);
}

mpfr_prec_t bits_for(std::int64_t digits) { return digits * 10 / 3 + 48; }

}  // namespace

Real::Real(mpfr_prec_t bits) {
  thread_local const ThreadSetup setup;
  mpfr_init2(value_, bits);
}

Real::Real(const Value& x, mpfr_prec_t bits, mpfr_rnd_t direction) : Real(bits) {
  mpfr_set_str(value_, to_scientific(x).c_str(), 10, direction);
}

Value enclose(const State& state, const Bound& set_bound) {
  // The first pass is short whatever the precision: the result may overflow or underflow.
  for (std::int64_t working = std::min<std::int64_t>(state.precision, 100) + 1;;) {
    require_room(working);
    Real low(bits_for(working));
    Real high(bits_for(working));
    set_bound(low, MPFR_RNDD);
    set_bound(high, MPFR_RNDU);
    const bool negative = mpfr_sgn(low.get()) < 0;
    const auto [inner, outer] =
        negative ? std::pair(high.get(), low.get()) : std::pair(low.get(), high.get());
    if (mpfr_regular_p(inner) && mpfr_get_exp(inner) > remote_exponent) {
      return {negative, 1, remote_exponent};
    }
    if (mpfr_regular_p(outer) && mpfr_get_exp(outer) < -remote_exponent) {
      return {negative, 1, -remote_exponent};
    }
    std::int64_t count = 0;
    if (mpfr_regular_p(inner) && mpfr_regular_p(outer)) {
      count = digits_kept(state, leading_digits(inner, 2, MPFR_RNDZ).adjusted()) + 1;
      const auto settled = count <= working ? settle(inner, outer, count) : std::nullopt;
      if (settled) return with_sign(*settled, negative);
    }
    working = count > working ? count : 2 * working;
  }
}

}  // namespace decadic::audit::oracle
