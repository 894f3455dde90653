#include "engine/elementary/in_limbs.hpp"

#include <mutex>

#include "engine/elementary/in_words.hpp"
#include "engine/natural/add.hpp"
#include "engine/natural/divide.hpp"
#include "engine/natural/shift.hpp"

namespace decadic::detail {
namespace {

constexpr std::array<Limb, 1> one_limb{1};

/// From this many limbs on, exp sums its series by binary splitting.
constexpr std::size_t pieces_limbs = 1500;
/// The same, for an argument with at most one limb of fraction.
constexpr std::size_t short_pieces_limbs = 200;
/// ln starts from a value this many times shorter.
constexpr std::size_t seed_ratio = 16;

/// How far exp halves its argument before the series: to below 2^-(this).
I64 wanted_zero_bits(I64 digits) { return std::clamp(4 * top_bit(U64(digits)) - 18, 8, 30); }

/// x / 2^count, short by less than 2 units.
Natural halved(Natural x, I64 count) {
  for (; count > 0; count -= limb_digits) {
    x = divided(x, base_factors[std::min<I64>(count, limb_digits)][0]);
  }
  return x;
}

/// exp x for x < 32, as exp(x / 2^h)^(2^h), where h <= zeros + 5. Each squaring doubles the
/// relative error and adds a unit, so that stays below 2^h (45 n + 132) units.
Natural exp_fixed(Natural x, std::size_t n, I64 zeros) {
  const bool is_short =
      n >= short_pieces_limbs && (is_zero(x) || trailing_zeros(x) >= -unit_exponent(n - 1));
  if (is_short) return exp_by_pieces(x, n);
  const I64 halvings = std::max<I64>(zeros - zero_bits(x, n), 0);
  x = halved(std::move(x), halvings);
  Natural value = n >= pieces_limbs ? exp_by_pieces(x, n) : plus_one(exp_series(x, n), n);
  for (I64 i = 0; i < halvings; ++i) value = product_floor(value, value, n).value;
  return value;
}

Natural log_fixed(Limbs m, std::size_t n, I64 places);

/// |ln m| to about `limbs` limbs of fraction, at least two. No bound rests on its accuracy.
Natural log_seed(Limbs m, std::size_t n, std::size_t limbs) {
  if (limbs > 2) return log_fixed(without_low_limbs(m, n - limbs), limbs, 18 * limbs - 3);
  const I64 decades = digit_count(m) - 1 + unit_exponent(n);
  Fixed<2> log = ln_in_words<2>(to_fixed<2>(m, unit_exponent(n) - decades), decades).value;
  Natural seed = Natural::with_size(3);
  for (int i = 2; i >= 0; --i) {
    seed[i] = std::exchange(log.top(), 0);
    log = log * limb_base;
  }
  seed.trim();
  return seed;
}

/// |ln m| for m from 0.1 to 10, off by less than 10^-(places + 1) and 30 units.
///
/// Write m or its inverse as u / v >= 1. For any seed s, its logarithm is s + 2 atanh w, where
/// w = (u - v e^s) / (u + v e^s). Cutting e^s and its product costs 2 units; w, its series and
/// their product cost less than 4, which is doubled.
Natural log_fixed(Limbs m, std::size_t n, I64 places) {
  const Natural one = plus_one({}, n);
  const bool below_one = m.size() <= n;
  const Limbs u = below_one ? one : m;
  Limbs v = below_one ? m : one;
  const std::size_t seed_limbs = std::max<std::size_t>(n / seed_ratio, 2);
  Natural seed;
  Natural grown;
  if (difference(u, v).size() + seed_limbs / 2 > n) {
    const Natural rough = log_seed(m, n, seed_limbs);
    seed = fixed({rough, unit_exponent(seed_limbs), false}, n);
    grown = fixed(real(exp_in_limbs({seed, unit_exponent(n), false}, places + 1)), n);
    if (below_one) grown = product_floor(grown, m, n).value;
    v = grown;
  }
  const auto [gap, overshot] = signed_sum(u, v, true);
  const Natural w = quotient_floor(gap, n, sum(u, v)).value;
  const Natural series = atanh_series(product_floor(w, w, n).value, n);
  const Natural atanh = sum(w, product_floor(w, series, n).value);
  return signed_sum(seed, sum(atanh, atanh), overshot).magnitude;
}

/// The longest ln 10 that any thread has needed. The lock is not held while it is computed.
class Ln10Cache {
 public:
  /// ln 10 with n limbs of fraction, off by less than 2 units.
  Natural get(std::size_t n) {
    Decimal known = exchange_for_longer({});
    if (known.exponent() >= unit_exponent(n)) {
      const std::size_t size = n + n / 8 + 4;
      const Natural ten = fixed({one_limb, 1, false}, size);
      Natural log = log_fixed(ten, size, -unit_exponent(size) - 3);
      known = exchange_for_longer(packed({std::move(log), unit_exponent(size), false}));
    }
    return fixed(real(long_term(fields_of(known))), n);
  }

 private:
  Decimal exchange_for_longer(const Decimal& offered) {
    const std::lock_guard lock(mutex_);
    if (offered.exponent() < value_.exponent()) value_ = offered;
    return value_;
  }

  std::mutex mutex_;
  Decimal value_;
};

Natural ln_10(std::size_t n) {
  // Never destroyed, since other threads and static destructors may still need it at exit.
  static Ln10Cache& cache = *new Ln10Cache;
  return cache.get(n);
}

/// ln |x|, off by less than 10^-places: a tenth of that from `log_fixed`, and 1000 units are
/// allowed where it takes 30, cutting x takes 10 and the multiple of ln 10 takes 2.
Term<Natural> ln_to_places(const Real& x, I64 places) {
  places = std::max<I64>(places, 1);
  const std::size_t n = limbs_for(places + 3);
  // The mantissa lies on the same side of 1 as x, so nothing cancels.
  const bool below_one = adjusted(x) < 0;
  const I64 decades = adjusted(x) + below_one;
  Natural log = log_fixed(fixed({x.coefficient, x.exponent - decades, false}, n), n, places);
  if (decades != 0) {
    const Natural count = to_natural(U128(negate_if(below_one, decades)));
    log = sum(log, product_floor(ln_10(n + 2), count, 2).value);
  }
  return {std::move(log), unit_exponent(n), below_one};
}

/// value * limb_base^dropped.
struct CutPower {
  Natural value;
  I128 dropped = 0;
};

/// x^count by squaring, keeping at least `keep` limbs at each step. A cut loses less than
/// limb_base^(1 - keep) of its number, and all together count at most 3 * count times.
CutPower cut_power(Limbs x, U64 count, std::size_t keep) {
  const std::size_t cut = x.size() - std::min(keep, x.size());
  const Limbs base = x.subspan(cut);
  CutPower power{Natural(base)};
  const auto multiply_by = [&](Limbs factor) {
    const std::size_t size = power.value.size() + factor.size() - 1;
    power.value = size <= keep ? product(power.value, factor)
                               : product_floor(power.value, factor, size - keep).value;
    power.dropped += size - std::min(keep, size);
  };
  for (int bit = top_bit(count) - 1; bit >= 0; --bit) {
    power.dropped *= 2;
    multiply_by(power.value);
    if ((count >> bit & 1) != 0) multiply_by(base);
  }
  power.dropped += I128{cut} * count;
  return power;
}

/// 1 / x, with a relative error below limb_base^-limbs.
Term<Natural> reciprocal(const Term<Natural>& x, std::size_t limbs) {
  const std::size_t shift = x.coefficient.size() + limbs;
  return {quotient_floor(one_limb, shift, x.coefficient).value, unit_exponent(shift) - x.exponent,
          false};
}

}  // namespace

Term<Natural> exp_in_limbs(const Real& x, I64 digits) {
  if (adjusted(x) > 18) return {Natural(one_limb), negate_if(x.negative, remote_exponent), false};
  // The guard digits cover `exp_fixed`, 3 units in its argument and 1 for the reciprocal.
  const I64 zeros = wanted_zero_bits(digits);
  const std::size_t n = limbs_for(digits + (zeros + 5) * 31 / 100 + digit_count(U64(digits)) + 3);
  Natural r = fixed(x, n);
  I64 decades = 0;
  if (r.size() > n + 1 || zero_bits(r, n) < -5) {
    const auto [quotient, rest] = divided(scaled(r, 2 * limb_digits), ln_10(n + 2));
    decades = std::min<I64>(to_words(quotient), remote_exponent);
    r = Natural(without_low_limbs(rest, 2));
  }
  Term value{exp_fixed(std::move(r), n, zeros), decades + unit_exponent(n), false};
  return x.negative ? reciprocal(value, n) : std::move(value);
}

Term<Natural> ln_in_limbs(const Real& x, I64 magnitude, I64 digits) {
  return ln_to_places(x, digits - magnitude + 1);
}

// The logarithm, ln 10 and the quotient each take a tenth of the allowance at most.
Term<Natural> log10_in_limbs(const Real& x, I64 magnitude, I64 digits) {
  Term<Natural> log = ln_in_limbs(x, magnitude, digits + 1);
  const std::size_t n = limbs_for(digits + 1);
  log.coefficient = quotient_floor(log.coefficient, n, ln_10(n)).value;
  return log;
}

// The logarithm, the cut of y and exp each take a tenth of the allowance at most.
Term<Natural> power_in_limbs(const Real& x, const Real& y, I64 digits) {
  const Term<Natural> log = ln_to_places(x, digits + adjusted(y) + 2);
  const std::size_t size = y.coefficient.size();
  const std::size_t cut = size - std::min(limbs_for(digits + 23) + 1, size);
  const Natural t = product(log.coefficient, y.coefficient.subspan(cut));
  const I64 exponent = log.exponent + y.exponent - unit_exponent(cut);
  return exp_in_limbs({t, exponent, log.negative != y.negative}, digits + 1);
}

Term<Natural> integer_power_in_limbs(const Real& x, I64 count, I64 digits) {
  const U64 times = negate_if(count < 0, static_cast<U64>(count));
  const std::size_t limbs = limbs_for(digits + digit_count(times) + 1);
  auto [value, dropped] = cut_power(x.coefficient, times, limbs + 1);
  const I128 exponent = dropped * limb_digits + I128{x.exponent} * times;
  Term power{std::move(value), I64(std::clamp<I128>(exponent, -remote_exponent, remote_exponent)),
             false};
  return count < 0 ? reciprocal(power, limbs) : std::move(power);
}

Natural whole_power(Limbs x, U64 count) { return cut_power(x, count, SIZE_MAX).value; }

}  // namespace decadic::detail
