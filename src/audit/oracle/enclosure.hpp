#pragma once

#include <mpfr.h>

#include <functional>

#include "audit/oracle/rounding.hpp"

// Decimal digits of a real number, from binary bounds on either side of it.
namespace decadic::audit::oracle {

/// An MPFR number, with the widest exponent range.
class Real {
 public:
  explicit Real(mpfr_prec_t bits);
  /// A finite x, rounded in `direction`.
  Real(const Value& x, mpfr_prec_t bits, mpfr_rnd_t direction);
  Real(const Real&) = delete;
  Real& operator=(const Real&) = delete;
  ~Real() { mpfr_clear(value_); }

  mpfr_ptr get() { return value_; }
  mpfr_prec_t bits() const { return mpfr_get_prec(value_); }

 private:
  mpfr_t value_;
};

/// Sets `bound` to at most the true value if `direction` is MPFR_RNDD, at least it if MPFR_RNDU.
/// Neither bound may lie on the other side of zero.
using Bound = std::function<void(Real& bound, mpfr_rnd_t direction)>;

/// A value that rounds in this context, in any mode, as the true value does. The true value must
/// have more significant digits than the precision and one, or the bounds never settle.
Value enclose(const State& state, const Bound& set_bound);

}  // namespace decadic::audit::oracle
