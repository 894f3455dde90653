#include "engine/elementary/anchor.hpp"
#include "engine/elementary/in_limbs.hpp"
#include "engine/elementary/in_words.hpp"
#include "engine/elementary/series.hpp"
#include "engine/natural/add.hpp"

namespace decadic::detail {
namespace {

/// Without tables, ln starts from a value this many times shorter.
constexpr std::size_t seed_ratio = 32;

/// |ln m| to about `limbs` limbs of fraction, at least two.
Natural rough_log(Limbs m, std::size_t n, std::size_t limbs, Tables tables) {
  if (limbs > 2) {
    return log_of_mantissa(without_low_limbs(m, n - limbs), limbs, -unit_exponent(limbs) - 3,
                           tables);
  }
  const I64 decades = digit_count(m) - 1 + unit_exponent(n);
  Fixed<2> log = ln_in_words<2>(to_fixed<2>(m, unit_exponent(n) - decades), decades).value;
  Natural rough = Natural::with_size(3);
  for (int i = 2; i >= 0; --i) {
    rough[i] = std::exchange(log.top(), 0);
    log = log * limb_base;
  }
  rough.trim();
  return rough;
}

/// A number near m or its inverse, whichever is at least one, and that number's logarithm. It comes
/// from the tables; or is one, if m is near enough; or is exp of a rough logarithm, to `digits`.
Anchor anchor_near(Limbs m, std::size_t n, I64 digits, Tables tables) {
  const int levels = anchor_levels(digits);
  if (tables == Tables::used && levels > 0) {
    const U64 target = m.size() > n ? m[n] * limb_base + m[n - 1]
                                    : divided(product(limb_base, limb_base), m[n - 1]).quotient;
    return anchor_below(target, levels, n);
  }
  const std::size_t limbs = std::max<std::size_t>(n / seed_ratio, 2);
  if (signed_sum(m, plus_one({}, n), true).magnitude.size() + limbs / 2 <= n) {
    return {{Natural(one_limb), 0, false}, {}};
  }
  const Natural rough = rough_log(m, n, limbs, tables);
  const Real log{rough, unit_exponent(limbs), false};
  return {exp_in_limbs(log, digits, tables), fixed(log, n)};
}

}  // namespace

// Write m or its inverse as u / v >= 1. Its logarithm is ln a + 2 atanh w for any anchor a, where
// w = (u - v a) / (u + v a). An anchor's logarithm costs 16 units, and cutting v a costs 2; w, its
// series and their product cost less than 4, which is doubled.
Natural log_of_mantissa(Limbs m, std::size_t n, I64 digits, Tables tables) {
  const Anchor anchor = anchor_near(m, n, digits, tables);
  const bool below_one = m.size() <= n;
  const Natural one = plus_one({}, n);
  const Limbs u = below_one ? one : m;
  const Natural va =
      below_one ? fixed({product(m, anchor.value.coefficient), anchor.value.exponent, false}, 0)
                : fixed(real(anchor.value), n);
  const auto [gap, overshot] = signed_sum(u, va, true);
  const Natural w = quotient_floor(gap, n, sum(u, va)).value;
  const Natural series = atanh_series(product_floor(w, w, n).value, n);
  const Natural atanh = sum(w, product_floor(w, series, n).value);
  return signed_sum(anchor.log, sum(atanh, atanh), overshot).magnitude;
}

// The mantissa's logarithm takes a tenth of the allowance and 30 of its 1000 units or more; cutting
// x takes 10 units, and the decades 2.
Term<Natural> ln_to_places(const Real& x, I64 places) {
  places = std::max<I64>(places, 1);
  const std::size_t n = limbs_for(places + 3);
  // The mantissa lies on the same side of 1 as x, so nothing cancels.
  const bool below_one = adjusted(x) < 0;
  const I64 decades = adjusted(x) + below_one;
  const Natural m = fixed({x.coefficient, x.exponent - decades, false}, n);
  return {sum(log_of_mantissa(m, n, places + 1, Tables::used), decade_log(std::abs(decades), n)),
          unit_exponent(n), below_one};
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

}  // namespace decadic::detail
