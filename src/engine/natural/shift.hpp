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

/// A count of zeros to append, as whole limbs and a factor whose cofactor gives the rest.
struct Shift {
  std::size_t limbs;
  const BaseFactor* factor;

  Shift(std::size_t whole_limbs, const BaseFactor* rest) : limbs(whole_limbs), factor(rest) {}
  explicit Shift(I64 count)
      : limbs(in_limbs(count).quotient),
        factor(&power_factor(limb_digits - static_cast<I64>(in_limbs(count).remainder))) {}
};

/// Writes x times the shift, in shift.limbs + x.size() + 1 limbs. With no whole limbs in the shift,
/// `out` may be x.
template <bool Serial>
[[gnu::always_inline]] inline void scale_into(Limb* out, Limbs x, Shift shift) {
  if (Serial || shift.limbs < kernel::vector_limbs) {
    for (std::size_t i = 0; i < shift.limbs; ++i) out[i] = opaque(0);
  } else {
    std::fill_n(out, shift.limbs, 0);
  }
  out += shift.limbs;
  out[x.size()] = kernel::scale<Serial>(out, x.data(), x.size(), {shift.factor});
}

/// Writes floor(x / factor.divisor), in as many limbs as x has. Needs x != 0.
template <bool Serial>
[[gnu::always_inline]] inline void divide_by_factor_into(Limb* out, Limbs x,
                                                         const BaseFactor& factor) {
  assert(!x.empty());
  const Limb lowest = factor.divide(x[0]).quotient;
  out[x.size() - 1] = kernel::scale<Serial>(out, x.data() + 1, x.size() - 1, {&factor, lowest});
}

/// x * 10^count.
Natural scaled(Limbs x, I64 count);

/// x * factor.cofactor * limb_base^zero_limbs.
Natural scaled(Limbs x, const BaseFactor& factor, std::size_t zero_limbs = 0);

/// floor(x / factor.divisor).
[[gnu::always_inline]] inline Natural divided(Limbs x, const BaseFactor& factor) {
  if (x.empty()) return {};
  Natural result = Natural::with_size(x.size());
  divide_by_factor_into<false>(result.data(), x, factor);
  result.resize(x.size() - (result[x.size() - 1] == 0));
  return result;
}

/// floor(x / 10^count).
Natural without_low_digits(Limbs x, I64 count);

/// x mod 10^count.
Natural low_digits(Limbs x, I64 count);

/// 10^count - 1.
Natural nines(I64 count);

/// Needs x != 0.
[[gnu::always_inline]] inline I64 trailing_zeros(Limbs x) {
  assert(!trimmed(x).empty());
  I64 limbs = 0;
  while (x[limbs] == 0) ++limbs;
  Limb lowest = x[limbs];
  return limbs * limb_digits + strip_zeros(lowest, limb_digits);
}

/// Removes up to `limit` trailing zeros, and returns how many. Needs x != 0.
I64 strip_zeros(Natural& x, I64 limit);

/// Compares a * 10^shift with b, which has as many digits, in time that grows only with the digits
/// in which they agree. Gives -1, 0 or 1.
int compare_aligned(Limbs a, I64 shift, Limbs b) noexcept;

}  // namespace decadic::detail
