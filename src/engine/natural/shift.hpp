#pragma once

// Moving and selecting decimal digits.

#include <cassert>

#include "engine/kernel/linear.hpp"
#include "engine/natural/natural.hpp"

namespace decadic::detail {

/// A count of digits as whole limbs and the digits left over.
constexpr Division<std::size_t> in_limbs(I64 count) {
  const auto digits = static_cast<std::size_t>(count);
  return {digits / limb_digits, digits % limb_digits};
}

/// The same by branches if the limbs are few. One place in a program mostly cuts at one limb, and
/// the loads from there then need not wait for the count.
[[gnu::always_inline]] inline Division<std::size_t> in_usual_limbs(I64 count) {
  Division<std::size_t> parts{0, static_cast<std::size_t>(count)};
  if (parts.remainder >= 4 * limb_digits) return in_limbs(count);
  for (; parts.remainder >= limb_digits; ++parts.quotient)
    parts.remainder = opaque(parts.remainder - limb_digits);
  return parts;
}

/// A count of zeros to append, as whole limbs and a factor whose cofactor gives the rest.
struct Shift {
  std::size_t limbs;
  const BaseFactor* factor;

  explicit Shift(I64 count)
      : limbs(in_limbs(count).quotient),
        factor(&power_factor(limb_digits - static_cast<I64>(in_limbs(count).remainder))) {}
};

/// x * 10^count.
Natural scaled(Limbs x, I64 count);

/// x * factor.cofactor * limb_base^zero_limbs.
[[gnu::always_inline]] inline Natural scaled(Limbs x, const BaseFactor& factor,
                                             std::size_t zero_limbs = 0) {
  if (x.empty()) return {};
  const std::size_t top = zero_limbs + x.size();
  Natural result = Natural::with_size(top + (zero_limbs == 0 ? 1 : kernel::limbs_at_once));
  std::fill_n(result.data(), zero_limbs, 0);
  kernel::scale<2 * kernel::vector_limbs>(result.data() + zero_limbs, x.data(), x.size(),
                                          {&factor});
  result.resize(top + (result[top] != 0));
  return result;
}

/// floor(x / factor.divisor).
[[gnu::always_inline]] inline Natural divided(Limbs x, const BaseFactor& factor) {
  if (x.empty()) return {};
  Natural result = Natural::with_size(x.size());
  const kernel::Scaler scaler{&factor, factor.divide(x[0]).quotient};
  kernel::scale<kernel::vector_limbs>(result.data(), x.data() + 1, x.size() - 1, scaler);
  result.resize(x.size() - (result[x.size() - 1] == 0));
  return result;
}

/// floor(x / 10^count).
Natural without_low_digits(Limbs x, I64 count);

/// x mod 10^count.
Natural low_digits(Limbs x, I64 count);

/// 10^count - 1.
Natural nines(I64 count);

/// The zeros that a limb ends in.
[[gnu::always_inline]] inline I64 zeros_in(Limb limb) { return strip_zeros(limb, limb_digits); }

/// Drops the limbs below the one in which the trailing zeros end, and returns their digits. Needs
/// x != 0.
[[gnu::always_inline]] inline I64 drop_zero_limbs(Limbs& x) {
  assert(!trimmed(x).empty());
  std::size_t count = 0;
  // Four limbs at a step, none past the first that is not zero.
  while (x[count] == 0 && x[++count] == 0 && x[++count] == 0 && x[++count] == 0) ++count;
  // A branch, so that what follows need not wait to know which limbs it reads.
  if (count != 0 && x[count] % 10 != 0) [[unlikely]]
    count = opaque(count - 1);
  x = x.subspan(count);
  return static_cast<I64>(count) * limb_digits;
}

/// Needs x != 0.
[[gnu::always_inline]] inline I64 trailing_zeros(Limbs x) {
  const I64 whole = drop_zero_limbs(x);
  return whole + zeros_in(x[0]);
}

/// Removes up to `limit` trailing zeros, and returns how many. Needs x != 0.
I64 strip_zeros(Natural& x, I64 limit);

/// Compares a * 10^shift with b, which has as many digits, in time that grows only with the digits
/// in which they agree. Gives -1, 0 or 1.
int compare_aligned(Limbs a, I64 shift, Limbs b) noexcept;

}  // namespace decadic::detail
