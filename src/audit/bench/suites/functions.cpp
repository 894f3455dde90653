// exp, ln, log10 and power of general arguments as long as the precision.

#include <algorithm>

#include "audit/bench/suite.hpp"

namespace decadic::audit::bench {
namespace functions {
namespace {

/// An exponent that puts the leading digit between 10^`low` and 10^`high`.
std::int64_t leading_between(const Draw& draw, std::int64_t low, std::int64_t high) {
  return draw.random.between(low, high) - draw.digits + 1;
}

Fixture exponential(const Draw& draw) {
  return {{draw.either_sign(draw.digits, leading_between(draw, -1, 1))}};
}

Fixture logarithm(const Draw& draw) {
  return {{draw.positive(draw.digits, leading_between(draw, -10, 10))}};
}

Fixture power(const Draw& draw) {
  std::string digits = draw.random.digits(draw.digits);
  if (digits.back() == '0') digits.back() = '1';
  const std::int64_t exponent = std::min<std::int64_t>(leading_between(draw, -1, 0), -1);
  return {{draw.positive(draw.digits, leading_between(draw, -1, 1)),
           draw.either_sign(digits, exponent)}};
}

/// The widest exponent range in which the specification defines these operations.
Context context(std::int64_t precision) {
  return {.precision = precision, .emin = -999'999, .emax = 999'999};
}

}  // namespace
}  // namespace functions

const Suite& functions_suite() {
  static const Suite suite{.name = "functions",
                           .series = {{Operation::exp, "general", functions::exponential},
                                      {Operation::ln, "general", functions::logarithm},
                                      {Operation::log10, "general", functions::logarithm},
                                      {Operation::power, "non-integer", functions::power}},
                           .sizes = {9, 16, 34, 100, 300, 1'000, 3'000, 10'000},
                           .context = functions::context,
                           .cases = 200,  // Each runs hundreds of branches.
                           .cost_exponent = 2};
  return suite;
}

}  // namespace decadic::audit::bench
