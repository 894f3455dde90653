#include "engine/elementary/anchor.hpp"

#include <cassert>

#include "engine/elementary/in_limbs.hpp"
#include "engine/elementary/in_words.hpp"
#include "engine/elementary/series.hpp"
#include "engine/natural/add.hpp"

namespace decadic::detail {
namespace {

/// From this many digits on, the series is summed by binary splitting.
constexpr I64 pieces_digits = 6000;
/// The same for an argument with few decimal places, which then needs no reduction at all.
constexpr I64 short_pieces_digits = 4500;
constexpr I64 short_places = 8;

/// The series is cheapest for an argument halved to below 2^-(this).
I64 wanted_zero_bits(I64 digits) {
  return digits >= pieces_digits ? 16 : std::max(3 * top_bit(U64(digits)) - 8, 8);
}

/// x / 2^count, short by less than 2 units.
Natural halved(Natural x, I64 count) {
  for (; count > 0; count -= limb_digits) {
    x = divided(x, base_factors[std::min<I64>(count, limb_digits)][0]);
  }
  return x;
}

/// How exp r is summed, for |r| < 2^-zeros: as exp(|r| / 2^h)^(2^h), inverted if r is negative.
///
/// Each squaring doubles the relative error and adds a unit, so that stays below 2^h (45 n + 132)
/// units. The guard digits cover that, 20 units in r and 1 for the inverse.
struct Summation {
  bool by_pieces;
  I64 wanted_zeros;
  std::size_t n;

  Summation(I64 digits, I64 zeros, bool is_short)
      : by_pieces(is_short || digits >= pieces_digits),
        wanted_zeros(is_short ? zeros : std::max(zeros, wanted_zero_bits(digits))),
        n(limbs_for(digits + (wanted_zeros - zeros) * 31 / 100 + digit_count(U64(digits)) + 4)) {}

  Term<Natural> exp(Natural r, bool negative) const {
    const I64 halvings = std::max<I64>(wanted_zeros - zero_bits(r, n), 0);
    r = halved(std::move(r), halvings);
    Natural value = by_pieces ? exp_by_pieces(r, n) : plus_one(exp_series(r, n), n);
    for (I64 i = 0; i < halvings; ++i) value = product_floor(value, value, n).value;
    if (negative) return inverse_of({value, unit_exponent(n), false}, n);
    return {std::move(value), unit_exponent(n), false};
  }
};

/// A one-word estimate of exp x names the decade and the anchor, which leave an argument below
/// 1.1 / 100^levels. Needs |x| < word_range.
Term<Natural> exp_from_anchor(const Real& x, I64 digits, int levels) {
  assert(adjusted(x) < word_range_digits);
  const Summation summation(digits, 13 * levels / 2 - 1, false);
  const std::size_t n = summation.n;
  const auto rough = exp_in_words<1>({to_fixed<1>(x.coefficient, x.exponent), 0, x.negative});
  const U64 target = rough.value[1] * limb_base + high_half(product(rough.value[0], limb_base));
  const Anchor anchor = anchor_below(target, levels, n);
  // r = x - decades * ln 10 - anchor.log, where the decades have the sign of x.
  const Natural decades = decade_log(std::abs(rough.exponent), n);
  const Natural size = fixed(x, n);
  auto [r, flipped] = x.negative ? signed_sum(decades, sum(size, anchor.log), true)
                                 : signed_sum(size, sum(decades, anchor.log), true);
  const Term<Natural> rest = summation.exp(std::move(r), flipped);
  return {product(rest.coefficient, anchor.value.coefficient),
          rest.exponent + anchor.value.exponent + rough.exponent, false};
}

/// Takes out whole decades only if |x| reaches 32, so that common arguments need no ln 10.
Term<Natural> exp_by_halving(const Real& x, I64 digits, bool is_short) {
  const Summation summation(digits, -5, is_short);
  const std::size_t n = summation.n;
  Natural r = fixed(x, n);
  I64 decades = 0;
  if (r.size() > n + 1 || zero_bits(r, n) < -5) {
    const auto [quotient, rest] = divided(scaled(r, 2 * limb_digits), ln_10(n + 2));
    decades = std::min<I64>(to_words(quotient), remote_exponent);
    r = Natural(without_low_limbs(rest, 2));
  }
  Term<Natural> value = summation.exp(std::move(r), x.negative);
  value.exponent += negate_if(x.negative, decades);
  return value;
}

}  // namespace

Term<Natural> exp_in_limbs(const Real& x, I64 digits, Tables tables) {
  const I64 place = adjusted(x);
  if (place > 18) return remote(x.negative);
  const bool is_short = digits >= short_pieces_digits && x.exponent >= -short_places &&
                        (place < 1 || (place == 1 && fixed(x, 0)[0] < 32));
  const int levels = tables == Tables::used && !is_short ? anchor_levels(digits) : 0;
  if (levels > 0 && place >= -2 * levels && place < word_range_digits) {
    return exp_from_anchor(x, digits, levels);
  }
  return exp_by_halving(x, digits, is_short);
}

}  // namespace decadic::detail
