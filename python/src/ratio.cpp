// The denominator is a power of ten, so only twos and fives can cancel, and no gcd is needed.

#include "ratio.hpp"

#include <algorithm>

#include "context.hpp"
#include "decadic/convert.hpp"
#include "decadic/operations.hpp"

namespace decadic::python {
namespace {

/// Needs an inline coefficient that is not zero, and at most 37 places.
Ratio short_ratio(const Decimal& x, std::int64_t places) {
  Uint128 numerator = fields_of(x).inline_coefficient();
  std::int64_t twos = places;
  std::int64_t fives = places;
  for (; twos != 0 && numerator % 2 == 0; --twos) numerator /= 2;
  for (; fives != 0 && numerator % 5 == 0; --fives) numerator /= 5;
  const Uint128 denominator = detail::power_of_ten<Uint128>(fives) >> fives << twos;
  return {Decimal{detail::Fields::finite(is_signed(x), numerator, 0)}, denominator};
}

Decimal with_exponent(Decimal x, std::int64_t exponent) {
  assign_shared(x, fields_of(x).with_exponent(exponent));
  return x;
}

/// The integer x times base^count, without trailing zeros.
Decimal reduced_product(const Decimal& x, int base, std::int64_t count) {
  Decimal result;
  power(result, base, count, unlimited);
  multiply(result, result, x, unlimited);
  reduce(result, result, unlimited);
  return result;
}

}  // namespace

Ratio lowest_terms(const Decimal& x) {
  if (is_zero(x) || x.exponent() >= 0) return {x, 1};
  if (!fields_of(x).is_long() && x.exponent() > -38) return short_ratio(x, -x.exponent());
  Decimal reduced;
  reduce(reduced, x, unlimited);
  const std::int64_t places = -reduced.exponent();
  if (places <= 0) return {reduced, 1};
  // The digits now have twos or fives, not both. Each pairs with a factor of the other kind to make
  // a zero, and a digit holds fewer than four.
  const Decimal digits = with_exponent(reduced, 0);
  Decimal last;
  remainder(last, coefficient(digits), 10, unlimited);
  const int last_digit = *to_integer<int>(last);
  const int partner = last_digit % 2 == 0 ? 5 : last_digit == 5 ? 2 : 1;
  const std::int64_t most = std::min(places, 4 * digits.digits());
  const std::int64_t common = reduced_product(digits, partner, most).exponent();
  return {with_exponent(reduced_product(digits, partner, common), 0),
          with_exponent(reduced_product(1, partner, common), places - common)};
}

}  // namespace decadic::python
