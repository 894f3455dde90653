#pragma once

// The names of <cmath> that the specification spells otherwise, for generic code to find by
// argument-dependent lookup. Those that round use the thread's context.

#include "decadic/operators.hpp"
#include "decadic/places.hpp"

namespace decadic {

[[nodiscard]] inline Decimal fabs(const Decimal& x) { return copy_abs(x); }
[[nodiscard]] inline Decimal copysign(const Decimal& a, const Decimal& b) {
  return copy_sign(a, b);
}
[[nodiscard]] inline Decimal fmax(const Decimal& a, const Decimal& b) { return max(a, b); }
[[nodiscard]] inline Decimal fmin(const Decimal& a, const Decimal& b) { return min(a, b); }
[[nodiscard]] inline Decimal fmod(const Decimal& a, const Decimal& b) { return remainder(a, b); }
[[nodiscard]] inline Decimal log(const Decimal& x) { return ln(x); }
[[nodiscard]] inline Decimal pow(const Decimal& a, const Decimal& b) { return power(a, b); }
/// x * 10^count, since the radix is ten.
[[nodiscard]] inline Decimal scalbn(const Decimal& x, Count count) { return scaleb(x, int{count}); }
[[nodiscard]] inline Decimal nextafter(const Decimal& a, const Decimal& b) {
  return next_toward(a, b);
}
[[nodiscard]] inline Decimal rint(const Decimal& x) { return to_integral_exact(x); }
[[nodiscard]] inline Decimal nearbyint(const Decimal& x) { return to_integral(x); }
/// The nearest integer, away from zero on a tie, whatever the context.
[[nodiscard]] Decimal round(const Decimal& x);

/// The fraction of x, exactly and with its sign; `whole` gets `trunc(x)`.
Decimal modf(const Decimal& x, Decimal* whole);

constexpr bool isnan(const Decimal& x) { return is_nan(x); }
constexpr bool isinf(const Decimal& x) { return is_infinite(x); }
constexpr bool isfinite(const Decimal& x) { return is_finite(x); }
constexpr bool signbit(const Decimal& x) { return is_signed(x); }
inline bool isnormal(const Decimal& x) { return is_normal(x, current_context()); }
constexpr bool isunordered(const Decimal& a, const Decimal& b) { return is_nan(a) || is_nan(b); }

}  // namespace decadic
