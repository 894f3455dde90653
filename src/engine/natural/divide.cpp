#include "engine/natural/divide.hpp"

#include "engine/natural/reciprocal.hpp"
#include "engine/natural/recurrence.hpp"
#include "engine/natural/shift.hpp"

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
    const U64 rough = high_half(product(rest_, base_ratio_) + product(limb, unit_ratio_));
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

/// Sets `quotient` and returns the remainder.
Limb divide_by_limb(Natural& quotient, Padded a, Limb divisor) {
  quotient = Natural::with_size(a.size());
  Limb* out = quotient.data() + a.size();
  Limb remainder = 0;
  if (a.size() <= thresholds.reciprocal_limb) {
    for (std::size_t i = a.size(); i-- != 0;) {
      const auto step = divided(product(remainder, limb_base) + a[i], divisor);
      *--out = step.quotient;
      remainder = step.remainder;
    }
  } else {
    LimbDivision division(divisor);
    for (std::size_t i = a.limbs.size(); i-- != 0;) *--out = division.next(a.limbs[i]);
    while (out != quotient.data()) *--out = division.next(0);
    remainder = division.remainder();
  }
  quotient.trim();
  return remainder;
}

/// The same, in one pass with no chain if the divisor divides the base. Needs a != 0.
Limb divide_by_any_limb(Natural& quotient, Padded a, Limb divisor) {
  const auto factors = twos_and_fives(divisor);
  if (!factors) return divide_by_limb(quotient, a, divisor);
  if (divisor == 1) {
    quotient = scaled(a.limbs, static_cast<I64>(a.zero_limbs) * limb_digits);
  } else if (a.zero_limbs != 0) {
    quotient = scaled(a.limbs, factors->factor(), a.zero_limbs - 1);
  } else {
    quotient = divided(a.limbs, factors->factor());
    return factors->factor().divide(a.limbs[0]).remainder;
  }
  return 0;
}

/// Makes an estimate of a / b its floor, and returns whether a fraction is left. An exact quotient
/// often ends in zeros, which need no multiplying.
[[gnu::noinline]] bool settle_quotient(Natural& quotient, Padded a, Limbs b) {
  const std::size_t zeros = low_zero_limbs(quotient, a.zero_limbs);
  const auto [rest, negative] =
      residual(a.limbs, a.zero_limbs - zeros, Limbs(quotient).subspan(zeros), b, b.size() + 1);
  if (negative) decrement(quotient);
  return rest.size() != 0;
}

}  // namespace

Estimate estimate_quotient(Padded a, Limbs b) {
  if (a.size() < b.size()) return {{}, !a.limbs.empty()};
  const std::size_t size = a.size() - b.size() + 1;
  if (b.size() > size + 3) {
    // Moves the quotient by less than limb_base^-2, well inside the doubt of either method.
    a = a.without_low(b.size() - (size + 3));
    b = b.last(size + 3);
  }
  return reciprocal_is_faster(size, b.size()) ? quotient_by_reciprocal(a, b)
                                              : quotient_by_recurrence(a, b);
}

Division<Natural> divided(Limbs a, Limbs b) {
  if (a.size() < b.size()) return {{}, Natural(a)};
  Division<Natural> result;
  if (b.size() == 1) {
    const Limb remainder = divide_by_any_limb(result.quotient, {a, 0}, b[0]);
    result.remainder = Natural::with_size(1);
    result.remainder[0] = remainder;
    result.remainder.resize(remainder != 0);
    return result;
  }
  result.quotient = estimate_quotient({a, 0}, b).value;
  auto [rest, negative] = residual(a, 0, result.quotient, b, b.size() + 1);
  if (negative) decrement(result.quotient);
  result.remainder = negative ? difference(b, rest) : std::move(rest);
  return result;
}

Floor quotient_floor(Limbs a, std::size_t zero_limbs, Limbs b) {
  Floor result{{}, false};
  if (a.empty()) return result;
  if (b.size() == 1) {
    result.inexact = divide_by_any_limb(result.value, {a, zero_limbs}, b[0]) != 0;
    return result;
  }
  auto [quotient, settled] = estimate_quotient({a, zero_limbs}, b);
  result.value = std::move(quotient);
  result.inexact = settled || settle_quotient(result.value, {a, zero_limbs}, b);
  return result;
}

}  // namespace decadic::detail
