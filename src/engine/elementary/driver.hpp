#pragma once

// Correct rounding: raise the working precision until both ends of an error bound round alike.
// That ends unless the true value is representable or a tie, so such values are found apart.

#include "decadic/context.hpp"
#include "decadic/decimal.hpp"

namespace decadic::detail {

enum class Function { exp, ln, log10, power };

/// One call, with finite operands other than zero. Only a power may have a rational result.
struct Problem {
  Function function;
  const Decimal& x;
  const Decimal& y;  ///< The exponent of a power; else unused.
  Decimal& result;
  Context& context;
  I64 decades;            ///< The adjusted exponent of x.
  I64 magnitude = 0;      ///< But for exp, 10^magnitude / 4 < |ln |x|| < 26 * 10^magnitude.
  bool negative = false;  ///< The sign of a power.

  Rounding mode() const {
    return function == Function::power ? context.rounding() : Rounding::half_even;
  }
};

/// The driver's first stage, in binary fixed point. Returns false if it has not stored the result.
bool solve_in_words(const Problem& problem);

/// The second stage, which always answers.
void solve_in_limbs(const Problem& problem);

/// Stores the correctly rounded result.
inline void solve(const Problem& problem) {
  if (!solve_in_words(problem)) solve_in_limbs(problem);
}

/// Stores a value that is above or below 1 in size by less than 10^-(precision + 1).
void store_beside_one(const Problem& problem, bool below);

}  // namespace decadic::detail
