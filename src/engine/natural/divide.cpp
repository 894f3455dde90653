#include "engine/natural/divide.hpp"

#include "engine/natural/reciprocal.hpp"
#include "engine/natural/recurrence.hpp"
#include "engine/natural/shift.hpp"
#include "engine/word/accumulator.hpp"

namespace decadic::detail {
namespace {

/// Long division by one limb. From limb to limb it carries a remainder that may be one divisor too
/// large, which takes two multiplications; the correction is off that path.
class LimbDivision {
 public:
  explicit LimbDivision(Limb divisor)
      : shift_(61 - top_bit(divisor)),
        divisor_(divisor << shift_),
        base_ratio_(divided(joined(limb_base, 0), divisor_).quotient),
        unit_ratio_(~U64{0} / divisor) {}

  [[gnu::always_inline]] Limb next(Limb limb) {
    // Short by less than 1.6: the floor 1, rest_ / 2^64 0.5, limb / 2^64 0.06.
    Accumulator ratio = Accumulator::of(limb, unit_ratio_);
    ratio += Accumulator::of(rest_, base_ratio_);
    const U64 rough = ratio.high;
    const U64 counted_before = excess_ & limb_base;
    rest_ = rest_ * limb_base + (limb << shift_) - rough * divisor_;
    excess_ = -U64{rest_ >= divisor_};
    return rough - excess_ - counted_before;
  }

  Limb remainder() const { return (rest_ - (excess_ & divisor_)) >> shift_; }

 private:
  int shift_;
  U64 divisor_;     ///< Shifted, like `rest_`, to lie between 2^61 and 2^62.
  U64 base_ratio_;  ///< 2^64 * limb_base / divisor_.
  U64 unit_ratio_;  ///< 2^64 over the divisor as given.
  U64 rest_ = 0;
  U64 excess_ = 0;  ///< All ones if rest_ >= divisor_.
};

struct LimbQuotient {
  Natural quotient;
  Limb remainder;
};

/// One pass with no chain, for a divisor of the base. Needs a != 0.
LimbQuotient divided_by_factor(Padded a, TwosAndFives divisor) {
  if (divisor.twos + divisor.fives == 0) {
    return {scaled(a.limbs, static_cast<I64>(a.zero_limbs) * limb_digits), 0};
  }
  const BaseFactor& factor = divisor.factor();
  if (a.zero_limbs != 0) return {scaled(a.limbs, factor, a.zero_limbs - 1), 0};
  return {divided(a.limbs, factor), factor.divide(a.limbs[0]).remainder};
}

/// Needs a != 0.
[[gnu::always_inline]] inline LimbQuotient divided_by_limb(Padded a, Limb divisor) {
  if (const auto factors = twos_and_fives(divisor)) return divided_by_factor(a, *factors);
  LimbDivision division(divisor);
  Natural quotient = Natural::with_size(a.size());
  Limb* out = quotient.data() + a.size();
  for (std::size_t i = a.limbs.size(); i-- != 0;) *--out = division.next(a.limbs[i]);
  while (out != quotient.data()) *--out = division.next(0);
  quotient.trim();
  return {std::move(quotient), division.remainder()};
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
  if (a.size() < b.size()) return {{}, Natural(a)};
  if (b.size() == 1) {
    auto [quotient, last] = divided_by_limb({a, 0}, b[0]);
    Natural remainder = Natural::with_size(1);
    remainder[0] = last;
    remainder.resize(last != 0);
    return {std::move(quotient), std::move(remainder)};
  }
  Estimate quotient = estimate_quotient({a, 0}, b);
  auto [rest, negative] = residual(a, 0, quotient.value, b, b.size() + 1);
  if (negative) decrement(quotient.value);
  return {std::move(quotient.value), negative ? difference(b, rest) : std::move(rest)};
}

Floor quotient_floor(Limbs a, std::size_t zero_limbs, Limbs b) {
  if (a.empty()) return {{}, false};
  const Padded dividend{a, zero_limbs};
  if (b.size() == 1) {
    auto [quotient, remainder] = divided_by_limb(dividend, b[0]);
    return {std::move(quotient), remainder != 0};
  }
  auto [quotient, settled] = estimate_quotient(dividend, b);
  const bool inexact = settled || settle_quotient(quotient, dividend, b);
  return {std::move(quotient), inexact};
}

}  // namespace decadic::detail
