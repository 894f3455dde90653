#pragma once

#include <gtest/gtest.h>

#include <decadic/decadic.hpp>

#include "audit/generate/random.hpp"

namespace decadic {

using audit::Random;

inline std::string text(const Decimal& x) { return to_string(x); }

/// A finite number of any sign with up to `digits` digits, often in runs of 0, 5 or 9.
inline Decimal sample(Random& random, int digits, int least_exponent, int greatest_exponent) {
  std::string coefficient = random.digits(random.between(1, digits));
  if (random.one_in(2)) {
    const std::size_t start = random.below(coefficient.size());
    std::fill(coefficient.begin() + start, coefficient.end(), random.pick({'0', '9'}));
    if (random.one_in(2)) coefficient[start] = '5';
  }
  const bool negative = random.one_in(2);
  return from_parts({negative, coefficient, random.between(least_exponent, greatest_exponent)});
}

}  // namespace decadic
