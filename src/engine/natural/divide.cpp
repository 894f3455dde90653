#include "engine/natural/divide.hpp"

#include <cassert>

#include "engine/natural/reciprocal.hpp"
#include "engine/natural/recurrence.hpp"
#include "engine/natural/shift.hpp"
#include "engine/natural/short_division.hpp"
#include "engine/natural/unrolled.hpp"

namespace decadic::detail {
namespace {

struct ShortQuotient {
  Natural quotient;
  U128 remainder;
};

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
  Natural quotient = Natural::with_size(a.size() + 1 - b.size());
  const U128 remainder = short_quotient_into(quotient.data(), a, b);
  quotient.trim();
  return {std::move(quotient), remainder};
}

/// a - quotient * b, given that it is from 0 to b. Needs a quotient above zero and b of few limbs.
Natural unrolled_remainder(Limbs a, Limbs quotient, Limbs b) {
  assert(!is_zero(quotient) && b.size() <= unrolled_limbs);
  std::array<Limb, 2 * unrolled_limbs> taken;
  unrolled_product(taken.data(), b, quotient.first(std::min(quotient.size(), b.size())));
  Natural remainder = Natural::with_size(b.size());
  Adder adder = Adder::start(~Limb{0});
  kernel::combine<true>(remainder.data(), a.data(), taken.data(), b.size(), adder);
  remainder.trim();
  return remainder;
}

/// Makes an estimate of a / b its floor, and returns whether a fraction is left. An exact quotient
/// often ends in zeros, which need no multiplying.
[[gnu::noinline]] bool settle_quotient(Natural& quotient, const Padded& a, Limbs b) {
  const std::size_t zeros = low_zero_limbs(quotient, a.zero_limbs);
  const auto [rest, negative] =
      residual(a.limbs, a.zero_limbs - zeros, Limbs(quotient).subspan(zeros), b, b.size() + 1);
  if (negative) decrement(quotient);
  return rest.size() != 0;
}

}  // namespace

Estimate estimate_quotient(const Padded& a, Limbs b) {
  assert(b.size() >= 2);
  if (a.size() < b.size()) return {{}, !a.limbs.empty()};
  const std::size_t size = a.size() - b.size() + 1;
  if (b.size() > size + 3) {
    // Moves the quotient by less than limb_base^-2, well inside the doubt of either method.
    return estimate_quotient(a.without_low(b.size() - (size + 3)), b.last(size + 3));
  }
  return reciprocal_is_faster(size, b.size()) ? quotient_by_reciprocal(a, b)
                                              : quotient_by_recurrence(a, b);
}

Division<Natural> divided(Limbs a, Limbs b) {
  assert(!is_zero(b) && is_trimmed(b));
  if (a.size() < b.size() || (a.size() == b.size() && a.back() < b.back())) return {{}, Natural(a)};
  if (b.size() <= 2) {
    auto [quotient, rest] = divided_by_short({a, 0}, b);
    Natural remainder = Natural::with_size(3);
    remainder.resize(to_limbs(remainder.data(), rest));
    return {std::move(quotient), std::move(remainder)};
  }
  Estimate quotient = estimate_quotient({a, 0}, b);
  if (quotient.settled && b.size() <= unrolled_limbs && !is_zero(quotient.value)) {
    Natural remainder = unrolled_remainder(a, quotient.value, b);
    return {std::move(quotient.value), std::move(remainder)};
  }
  auto [rest, negative] = residual(a, 0, quotient.value, b, b.size() + 1);
  if (negative) decrement(quotient.value);
  return {std::move(quotient.value), negative ? difference(b, rest) : std::move(rest)};
}

Floor quotient_floor(Limbs a, std::size_t zero_limbs, Limbs b) {
  assert(!is_zero(b) && is_trimmed(b));
  if (a.empty()) return {{}, false};
  const Padded dividend{a, zero_limbs};
  if (b.size() <= 2) {
    auto [quotient, remainder] = divided_by_short(dividend, b);
    return {std::move(quotient), remainder != 0};
  }
  auto [quotient, settled] = estimate_quotient(dividend, b);
  const bool inexact = settled || settle_quotient(quotient, dividend, b);
  return {std::move(quotient), inexact};
}

}  // namespace decadic::detail
