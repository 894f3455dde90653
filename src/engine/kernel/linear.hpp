#pragma once

// One pass over `count` limbs. The output may be an input. With `Serial` a pass makes no call,
// whatever the count.

#include <cassert>
#include <utility>

#include "engine/word/limb.hpp"

namespace decadic::kernel {

using detail::BaseFactor;
using detail::I64;
using detail::Limb;
using detail::limb_base;

/// Below this many limbs a plain loop in the caller beats the call to a kernel.
inline constexpr std::size_t vector_limbs = 16;

/// a + b or a - b, from the lowest limbs up. Subtracting adds the nines' complement and one, so
/// mixed signs cost no branch.
struct Adder {
  Limb mask;  ///< All ones to subtract.
  I64 owed;   ///< 0 after a carry or before a borrow, and otherwise -1.

  /// Starts with a borrow if `borrow` is 1, which needs a mask.
  static Adder start(Limb mask, Limb borrow = 0) {
    assert(borrow == 0 || (borrow == 1 && mask != 0));
    return {mask, static_cast<I64>(~mask - borrow)};
  }

  /// The carry or borrow that the next limbs will take.
  Limb carry() const { return ~(owed ^ mask) & 1; }

  [[gnu::always_inline]] Limb next(Limb a, Limb b) {
    const Limb sum = a + (b ^ mask) + detail::opaque(1 - (limb_base & ~mask)) + owed;
    owed = static_cast<I64>(sum) >> 63;
    return sum + (limb_base & owed);
  }
};

/// Multiplies a number by a factor's cofactor, from its lowest limb up.
struct Scaler {
  const BaseFactor* factor;
  Limb carry = 0;  ///< Below the cofactor.

  [[gnu::always_inline]] constexpr Limb next(Limb limb) {
    const Limb quotient = factor->divide(limb).quotient;
    return limb * factor->cofactor - quotient * limb_base + std::exchange(carry, quotient);
  }
};

enum class Scaled { first, second };

// The kernels behind the functions below. They return the new `owed` and `carry`.

I64 combine_in_vectors(Limb* out, const Limb* a, const Limb* b, std::size_t count,
                       Adder adder) noexcept;
Limb scale_in_vectors(Limb* out, const Limb* a, std::size_t count, Scaler scaler) noexcept;
std::size_t unequal_size_in_vectors(const Limb* a, const Limb* b, std::size_t count) noexcept;

/// out = a + b or a - b.
template <bool Serial = false>
[[gnu::always_inline]] inline void combine(Limb* out, const Limb* a, const Limb* b,
                                           std::size_t count, Adder& adder) {
  if (Serial || count < vector_limbs) {
    for (std::size_t i = 0; i < count; ++i) out[i] = adder.next(a[i], b[i]);
  } else {
    adder.owed = combine_in_vectors(out, a, b, count, adder);
  }
}

/// out = a, scaled; returns the limb above. `out` may also start below `a`.
template <bool Serial = false>
[[gnu::always_inline]] inline Limb scale(Limb* out, const Limb* a, std::size_t count,
                                         Scaler scaler) {
  if (!Serial && count >= vector_limbs) return scale_in_vectors(out, a, count, scaler);
  for (std::size_t i = 0; i < count; ++i) out[i] = scaler.next(a[i]);
  return scaler.carry;
}

/// `combine`, with one of the two scaled.
template <Scaled Which, bool Serial = false>
[[gnu::always_inline]] inline void combine_scaled(Limb* out, const Limb* a, const Limb* b,
                                                  std::size_t count, Scaler& scaler, Adder& adder) {
  if (Serial || count < vector_limbs) {
    for (std::size_t i = 0; i < count; ++i) {
      out[i] = Which == Scaled::first ? adder.next(scaler.next(a[i]), b[i])
                                      : adder.next(a[i], scaler.next(b[i]));
    }
  } else {
    // One loop would hold more work in flight than the processor can, so it is two, a piece at a
    // time.
    std::array<Limb, 256> piece;
    for (std::size_t at = 0; at < count; at += piece.size()) {
      const std::size_t size = std::min(count - at, piece.size());
      constexpr bool first = Which == Scaled::first;
      scaler.carry = scale_in_vectors(piece.data(), (first ? a : b) + at, size, scaler);
      adder.owed = combine_in_vectors(out + at, first ? piece.data() : a + at,
                                      first ? b + at : piece.data(), size, adder);
    }
  }
}

/// How many limbs are left once the top ones in which a and b agree are dropped.
template <bool Serial = false>
[[gnu::always_inline]] inline std::size_t unequal_size(const Limb* a, const Limb* b,
                                                       std::size_t count) {
  if (!Serial && count >= vector_limbs) return unequal_size_in_vectors(a, b, count);
  while (count >= 2 && ((a[count - 1] ^ b[count - 1]) | (a[count - 2] ^ b[count - 2])) == 0)
    count -= 2;
  return count - (count != 0 && a[count - 1] == b[count - 1]);
}

}  // namespace decadic::kernel
