#pragma once

// One pass over limbs. The output may be an input.

#include <cassert>
#include <utility>

#include "engine/word/limb.hpp"

namespace decadic::kernel {

using detail::BaseFactor;
using detail::I64;
using detail::Limb;
using detail::limb_base;
using detail::Limbs;

// From how many limbs the call to a kernel beats a plain loop in the caller.
inline constexpr std::size_t vector_limbs = 8;
inline constexpr std::size_t scaled_limbs = 3;
inline constexpr std::size_t compared_limbs = 16;
/// The most that an inline coefficient has. They were mostly just written one by one, and a wider
/// load would wait for that.
inline constexpr std::size_t few_limbs = 3;

/// The kernels of sums work in groups of this many limbs.
inline constexpr std::size_t limbs_at_once = 4;

/// a + b or a - b, from the lowest limbs up. Subtracting adds the nines' complement and one, so
/// mixed signs cost no branch.
struct Adder {
  Limb mask;  ///< All ones to subtract.
  I64 owed;   ///< 0 after a carry or before a borrow, and otherwise -1.

  /// `carry` is 1 to start with a carry or a borrow.
  static Adder start(Limb mask, Limb carry = 0) {
    return {mask, static_cast<I64>(~(-carry ^ mask))};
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
  Limb carry = 0;  ///< Below the cofactor; or at first equal, which can make that limb the base.

  [[gnu::always_inline]] constexpr Limb next(Limb limb) {
    const Limb quotient = factor->divide(limb).quotient;
    return limb * factor->cofactor - quotient * limb_base + std::exchange(carry, quotient);
  }
};

struct Addend {
  const Limb* limbs;
  std::size_t size;
  Limb mask;  ///< All ones if the other addend is subtracted from this one.

  Addend(Limbs x, Limb is_greater) : limbs(x.data()), size(x.size()), mask(is_greater) {}
  operator Limbs() const { return {limbs, size}; }
};

/// Two numbers, of which one is put through a scaler and moved up `offset` limbs.
struct Addends {
  Addend plain;
  Addend moved;
  std::size_t offset;
  Scaler scaler;
  Limb carry = 0;  ///< All ones to start with a carry, or a borrow, if there is no offset.
};

/// The kernels behind the functions below.
struct LinearKernels {
  Limb (*combine)(Limb* out, const Limb* a, const Limb* b, std::size_t count, Adder start) noexcept;
  void (*combine_padded)(Limb* out, Limbs a, Limbs b, Limb mask) noexcept;
  void (*scale)(Limb* out, const Limb* a, std::size_t count, Scaler scaler) noexcept;
  void (*sum)(Limb* out, std::size_t count, const Addends& terms) noexcept;
  std::size_t (*unequal_size)(const Limb* a, const Limb* b, std::size_t count) noexcept;
};

/// The active target's. They are too brief to choose at each call.
[[gnu::visibility("hidden")]] extern constinit LinearKernels in_vectors;

/// Adds one to x, or subtracts it under a mask, and returns the carry.
Limb ripple(std::span<Limb> x, Limb mask) noexcept;

/// Writes a + b, or a - b under a mask, in as many limbs as a has, and returns the carry. Needs b
/// to be no longer than a.
[[gnu::always_inline]] inline Limb combine(Limb* out, Limbs a, Limbs b, Limb mask) {
  assert(b.size() <= a.size());
  const std::size_t ragged = b.size() < vector_limbs ? b.size() : b.size() % limbs_at_once;
  Adder adder = Adder::start(mask);
#pragma GCC unroll 8
  for (std::size_t i = 0; i != ragged; ++i) out[i] = adder.next(a[i], b[i]);
  if (b.size() >= vector_limbs) {
    adder = Adder::start(
        mask, in_vectors.combine(out + ragged, &a[ragged], &b[ragged], b.size() - ragged, adder));
  }
  if (a.size() == b.size()) return adder.carry();
  out[b.size()] = adder.next(a[b.size()], 0);
  const std::span rest(out + b.size() + 1, out + a.size());
  if (out != a.data()) std::copy_n(a.data() + b.size() + 1, rest.size(), rest.data());
  return adder.carry() != 0 ? ripple(rest, mask) : 0;
}

/// The same without the carry, where limbs may be written up to a multiple of `limbs_at_once`.
/// Needs a limb in a.
[[gnu::always_inline]] inline void combine_padded(Limb* out, Limbs a, Limbs b, Limb mask) {
  assert(!a.empty());
  if (a.size() != few_limbs || b.size() != few_limbs)
    return in_vectors.combine_padded(out, a, b, mask);
  Adder adder = Adder::start(mask);
#pragma GCC unroll 3
  for (std::size_t i = 0; i != few_limbs; ++i) out[i] = adder.next(a[i], b[i]);
}

[[gnu::always_inline]] inline void scale_serially(Limb* out, const Limb* a, std::size_t count,
                                                  Scaler scaler) {
  const BaseFactor factor = *scaler.factor;  // A copy, which `out` cannot alias.
  scaler.factor = &factor;
  for (std::size_t i = 0; i < count; ++i) out[i] = scaler.next(a[i]);
  out[count] = scaler.carry;
}

/// Writes a, scaled, in count + 1 limbs, and perhaps others up to a multiple of `limbs_at_once`.
/// `out` may also start below `a`. Vectors take fewer instructions from `FromLimbs` on, but more
/// time to their first limb, so a caller that works on with it asks for more.
template <std::size_t FromLimbs = scaled_limbs>
[[gnu::always_inline]] inline void scale(Limb* out, const Limb* a, std::size_t count,
                                         Scaler scaler) {
  count < FromLimbs ? scale_serially(out, a, count, scaler)
                    : in_vectors.scale(out, a, count, scaler);
}

[[gnu::always_inline]] inline void sum_serially(Limb* out, std::size_t count,
                                                const Addends& terms) {
  const auto [plain, moved, offset, start, carry] = terms;
  Adder adder = Adder::start(plain.mask | moved.mask, -carry);
  // Complementing both addends makes the adder subtract the first from the second.
  const auto write = [&, a = plain.limbs, size = plain.size, reversed = moved.mask ](
      std::size_t i, Limb b) __attribute__((always_inline)) {
    out[i] = adder.next(i < size ? a[i] ^ reversed : reversed, b ^ reversed);
  };
  Scaler scaler = start;
  std::size_t i = 0;
  for (; i != offset; ++i) write(i, 0);
  for (const Limb* b = moved.limbs; b != moved.limbs + moved.size; ++b, ++i) {
    write(i, scaler.next(*b));
  }
  for (Limb last = scaler.carry; i != count; ++i) write(i, std::exchange(last, 0));
}

/// Writes the sum or difference modulo limb_base^count, and perhaps other limbs up to a multiple of
/// `limbs_at_once`. Needs the count to hold either addend. `out` may be the plain one, whose limbs
/// beside the other it need not touch. `FromLimbs` is as for `scale`.
template <std::size_t FromLimbs = 0>
[[gnu::always_inline]] inline void sum(Limb* out, std::size_t count, const Addends& terms) {
  assert((terms.plain.mask & terms.moved.mask) == 0 && (terms.offset == 0 || terms.carry == 0));
  if (count < FromLimbs) return sum_serially(out, count, terms);
  // Copied by members, or GCC would keep the caller's terms in memory too.
  const auto& [plain, moved, offset, scaler, carry] = terms;
  in_vectors.sum(
      out, count,
      {{plain, plain.mask}, {moved, moved.mask}, offset, {scaler.factor, scaler.carry}, carry});
}

/// How many limbs are left once the top ones in which a and b agree are dropped.
[[gnu::always_inline]] inline std::size_t unequal_size_serially(const Limb* a, const Limb* b,
                                                                std::size_t count) {
  while (count >= 2 && ((a[count - 1] ^ b[count - 1]) | (a[count - 2] ^ b[count - 2])) == 0)
    count -= 2;
  return count - (count != 0 && a[count - 1] == b[count - 1]);
}

inline bool compares_serially(const Limb* a, const Limb* b, std::size_t count) {
  return count < compared_limbs || a[count - 1] != b[count - 1];
}

[[gnu::always_inline]] inline std::size_t unequal_size(const Limb* a, const Limb* b,
                                                       std::size_t count) {
  return compares_serially(a, b, count) ? unequal_size_serially(a, b, count)
                                        : in_vectors.unequal_size(a, b, count);
}

}  // namespace decadic::kernel
