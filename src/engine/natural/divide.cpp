#include "engine/natural/divide.hpp"

#include <cassert>

#include "engine/natural/shift.hpp"
#include "engine/natural/short_division.hpp"

namespace decadic::detail {
namespace {

using ShortQuotient = std::pair<Natural, U128>;

/// One pass with no chain, for a divisor of the base. Needs a != 0.
ShortQuotient divided_by_factor(Padded a, TwosAndFives divisor) {
  assert(!is_zero(a.limbs));
  if (divisor.twos + divisor.fives == 0) {
    return {scaled(a.limbs, static_cast<I64>(a.zero_limbs) * limb_digits), 0};
  }
  const BaseFactor& factor = divisor.factor();
  if (a.zero_limbs != 0) return {scaled(a.limbs, factor, a.zero_limbs - 1), 0};
  return {divided(a.limbs, factor), factor.divide(a.limbs[0]).remainder};
}

/// Needs a != 0 and b of one limb or two.
[[gnu::always_inline]] inline ShortQuotient divided_by_short(Padded a, Limbs b) {
  if (const auto factors = b.size() == 1 ? twos_and_fives(b[0]) : std::nullopt) {
    return divided_by_factor(a, *factors);
  }
  return short_quotient(a, b);
}

/// x -= y * digit, for a digit up to the base; returns the borrow.
[[gnu::always_inline]] inline Limb subtract_multiple(Limb* x, Limbs y, Limb digit) {
  const U64 ratio = ratio_to_base(digit);
  Limb borrow = 0;
  for (std::size_t i = 0; i < y.size(); ++i) {
    const Limb upper = Accumulator::of(y[i], ratio).high + 1;
    auto limb = static_cast<I64>(x[i] - digit * y[i] + upper * limb_base - borrow);
    // From -1.2 bases to 2.
    const I64 under = limb >> 63;
    const I64 over = limb >= static_cast<I64>(limb_base);
    limb -= (over + under) * static_cast<I64>(limb_base);
    borrow = upper - over - under;
    if (limb < 0) [[unlikely]] {
      limb += limb_base;
      borrow = opaque(borrow + 1);
    }
    x[i] = limb;
  }
  return borrow;
}

/// Long division as on paper, whose limbs come from the divisor's top two and are at most one too
/// large (Knuth, Algorithm 4.3.1D). Needs a.size() >= b.size() >= 2.
[[gnu::always_inline]] inline Division<Natural> divided_by_hand(Limbs a, Limbs b) {
  assert(a.size() >= b.size() && b.size() >= 2);
  const Limbs tail = b.first(b.size() - 2);
  PairDivision top(b.last(2), a.back());
  Natural quotient = Natural::with_size(a.size() + 1 - b.size());
  Natural rest = Natural::with_size(a.size());
  for (std::size_t i = 0; i < a.size(); ++i) rest[i] = opaque(a[i]);
  for (std::size_t i = quotient.size(); i-- != 0;) {
    quotient[i] = top.next(rest[i + tail.size()]);
    if (quotient[i] != 0 && top.lessen(subtract_multiple(&rest[i], tail, quotient[i])))
        [[unlikely]] {
      top.restore(add_to({&rest[i], tail.size()}, tail));
      --quotient[i];
    }
  }
  const auto [upper, lower] = divided(top.remainder(), limb_base);
  rest[tail.size()] = lower;
  rest[tail.size() + 1] = upper;
  rest.resize(b.size());
  rest.trim();
  quotient.trim();
  return {std::move(quotient), std::move(rest)};
}

/// Whether `divided_by_hand`, each of whose limbs waits for the last, has few enough of them.
bool suits_hand(Limbs a, Limbs b) {
  const std::size_t size = a.size() + 1 - b.size();
  return size <= (b.size() <= 5 ? 3 : 2) && size * (b.size() - 2) <= thresholds.by_hand;
}

/// a - quotient * b, given that it is from 0 to b. Needs a quotient above zero and b of few limbs.
Natural unrolled_remainder(Limbs a, Limbs quotient, Limbs b) {
  assert(!is_zero(quotient) && b.size() <= unrolled_limbs);
  std::array<Limb, 2 * unrolled_limbs> taken;
  unrolled_product(taken.data(), b, quotient.first(std::min(quotient.size(), b.size())));
  Natural remainder = Natural::with_size(b.size());
  kernel::combine(remainder.data(), a.first(b.size()), Limbs(taken).first(b.size()), ~Limb{0});
  remainder.trim();
  return remainder;
}

}  // namespace

Division<Natural> divided(Limbs a, Limbs b) {
  assert(!is_zero(b) && is_trimmed(b));
  if (a.size() < b.size() || (a.size() == b.size() && a.back() < b.back())) return {{}, Natural(a)};
  if (b.size() <= 2) {
    auto [quotient, rest] = divided_by_short({a, 0}, b);
    Natural remainder = Natural::with_size(3);
    remainder.resize(to_limbs(remainder.data(), rest));
    return {std::move(quotient), std::move(remainder)};
  }
  if (suits_hand(a, b)) return divided_by_hand(a, b);
  Estimate quotient = estimate_quotient({a, 0}, b);
  if (quotient.settled && b.size() <= unrolled_limbs && !is_zero(quotient.value)) {
    Natural remainder = unrolled_remainder(a, quotient.value, b);
    return {std::move(quotient.value), std::move(remainder)};
  }
  auto [rest, negative] = residual(a, 0, quotient.value, b, b.size() + 1);
  if (negative) decrement(quotient.value);
  return {std::move(quotient.value), negative ? difference(b, rest) : std::move(rest)};
}

Floor short_quotient_floor(const Padded& a, Limbs b) {
  auto [quotient, remainder] = divided_by_short(a, b);
  return {std::move(quotient), remainder != 0};
}

Floor settled_quotient(Natural estimate, const Padded& a, Limbs b) {
  // An exact quotient often ends in zeros, which need no multiplying.
  const std::size_t zeros = low_zero_limbs(estimate, a.zero_limbs);
  const auto [rest, negative] =
      residual(a.limbs, a.zero_limbs - zeros, Limbs(estimate).subspan(zeros), b, b.size() + 1);
  if (negative) decrement(estimate);
  return {std::move(estimate), rest.size() != 0};
}

}  // namespace decadic::detail
