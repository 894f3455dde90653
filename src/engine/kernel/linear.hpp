#pragma once

// One pass over `count` limbs. The output may be an input.

#include "engine/word/limb.hpp"

namespace decadic::kernel {

using detail::BaseFactor;
using detail::I64;
using detail::Limb;
using detail::limb_base;

// Below this many limbs a plain loop in the caller beats the call to a kernel.
inline constexpr std::size_t few_limbs = 8;

/// `combine`, one limb at a time. `owed` is 0 after a carry or before a borrow, and otherwise -1.
[[gnu::always_inline]] inline I64 combine_serially(Limb* out, const Limb* a, const Limb* b,
                                                   std::size_t count, bool subtract, I64 owed) {
  const Limb complement = -Limb{subtract};
  const Limb bias = 1 - (limb_base & ~complement);
  for (std::size_t i = 0; i < count; ++i) {
    const auto sum = static_cast<I64>(a[i] + (b[i] ^ complement) + bias) + owed;
    owed = sum >> 63;
    out[i] = sum + (limb_base & owed);
  }
  return owed;
}

[[gnu::always_inline]] inline Limb scale_serially(Limb* out, const Limb* a, std::size_t count,
                                                  const BaseFactor factor, Limb carry) {
  for (std::size_t i = 0; i < count; ++i) {
    const auto [quotient, remainder] = factor.divide(a[i]);
    out[i] = remainder * factor.cofactor + carry;
    carry = quotient;
  }
  return carry;
}

[[gnu::always_inline]] inline std::size_t unequal_size_serially(const Limb* a, const Limb* b,
                                                                std::size_t count) {
  while (count != 0 && a[count - 1] == b[count - 1]) --count;
  return count;
}

I64 combine_in_vectors(Limb* out, const Limb* a, const Limb* b, std::size_t count,
                       bool subtract) noexcept;
Limb scale_in_vectors(Limb* out, const Limb* a, std::size_t count, const BaseFactor& factor,
                      Limb carry) noexcept;
std::size_t unequal_size_in_vectors(const Limb* a, const Limb* b, std::size_t count) noexcept;

/// out = a + b or a - b; returns the carry or borrow. Subtracting adds the nines' complement and
/// one, so mixed signs cost no branch.
[[gnu::always_inline]] inline Limb combine(Limb* out, const Limb* a, const Limb* b,
                                           std::size_t count, bool subtract) {
  const I64 owed = count < few_limbs ? combine_serially(out, a, b, count, subtract, subtract - 1)
                                     : combine_in_vectors(out, a, b, count, subtract);
  return (owed + 1) ^ I64 { subtract };
}

/// out = a * factor.cofactor + carry; returns the limb above. Needs carry < factor.cofactor.
/// `out` may also start below `a`.
[[gnu::always_inline]] inline Limb scale(Limb* out, const Limb* a, std::size_t count,
                                         const BaseFactor& factor, Limb carry) {
  return count < few_limbs ? scale_serially(out, a, count, factor, carry)
                           : scale_in_vectors(out, a, count, factor, carry);
}

/// How many limbs are left once the top ones in which a and b agree are dropped.
[[gnu::always_inline]] inline std::size_t unequal_size(const Limb* a, const Limb* b,
                                                       std::size_t count) {
  return count < few_limbs ? unequal_size_serially(a, b, count)
                           : unequal_size_in_vectors(a, b, count);
}

}  // namespace decadic::kernel
