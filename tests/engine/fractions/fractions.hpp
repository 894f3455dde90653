#pragma once

// Exact fractions from GMP, as the judge of functions that the oracle does not know.

#include <gmpxx.h>

#include "engine/api/samples.hpp"

namespace decadic {

inline mpq_class ten_to(std::int64_t exponent) {
  mpz_class power;
  mpz_ui_pow_ui(power.get_mpz_t(), 10, std::abs(exponent));
  return exponent < 0 ? mpq_class(1, power) : mpq_class(power);
}

/// Needs a finite x.
inline mpq_class fraction(const Decimal& x) {
  const auto [negative, digits, exponent] = to_parts(x).value();
  return mpz_class(digits, 10) * ten_to(exponent) * (negative ? -1 : 1);
}

/// x rounded to an integer, by the definitions of the modes.
inline mpz_class rounded_to_integer(const mpq_class& x, Rounding mode) {
  mpz_class inner = x.get_num() / x.get_den();
  if (inner == x) return inner;
  const int past_half = cmp(2 * abs(x - inner), 1);
  const std::array away{past_half > 0 || (past_half == 0 && inner % 2 != 0),
                        past_half >= 0,
                        past_half > 0,
                        false,
                        true,
                        x > 0,
                        x < 0,
                        inner % 5 == 0};
  return inner + (away[static_cast<std::size_t>(mode)] ? sgn(x) : 0);
}

inline Rounding any_mode(Random& random) { return static_cast<Rounding>(random.below(8)); }

/// A sample whose length may suit one word, two words or limbs.
inline Decimal any_width(Random& random, int least_exponent = -45, int greatest_exponent = 5) {
  const int digits = random.pick({4, 19, 39, 90});
  return sample(random, digits, random.one_in(2) ? least_exponent : -3, greatest_exponent);
}

}  // namespace decadic
