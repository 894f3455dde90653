#pragma once

// Sums in one pass, with one number scaled and moved up `offset` limbs. Each needs the first to
// have at least as many digits as the second, and not to be the less in a difference.

#include <cassert>

#include "engine/natural/add.hpp"
#include "engine/natural/shift.hpp"

namespace decadic::detail {

/// Writes one limb more than a has. `out` may be a.
template <bool Serial>
[[gnu::always_inline]] inline void sum_with_scaled(Limb* out, Limbs a, Limbs b, Scaler scaler,
                                                   std::size_t offset, Adder adder) {
  assert(a.size() >= offset + b.size());
  if constexpr (Serial) {
    for (std::size_t i = 0; i < offset; ++i) out[i] = opaque(a[i]);
  } else {
    if (out != a.data()) std::copy_n(a.data(), offset, out);
  }
  kernel::combine_scaled<kernel::Scaled::second, Serial>(&out[offset], &a[offset], b.data(),
                                                         b.size(), scaler, adder);
  out[a.size()] = finish_sum<Serial>(out, offset + b.size(), a, scaler.carry, adder);
}

/// Writes the lowest `count` limbs of 0 + b or 0 - b. `out` may be b.
void signed_limbs_into(Limb* out, Limbs b, std::size_t count, Adder& adder) noexcept;

/// Writes offset + a.size() + 1 limbs. `out` may be b.
template <bool Serial>
[[gnu::always_inline]] inline void sum_of_scaled(Limb* out, Limbs a, Limbs b, Scaler scaler,
                                                 std::size_t offset, Adder adder) {
  assert(offset + a.size() + 1 >= b.size());
  const auto limb_of_b = [b](std::size_t i) { return i < b.size() ? b[i] : 0; };
  if (Serial || offset < kernel::vector_limbs) {
    for (std::size_t i = 0; i < offset; ++i) out[i] = adder.next(0, limb_of_b(i));
  } else {
    Adder below = adder;
    signed_limbs_into(out, b, offset, below);
    adder = below;
  }
  out += offset;
  const Limbs beside = without_low_limbs(b, offset);
  std::size_t at = std::min(a.size(), beside.size());
  kernel::combine_scaled<kernel::Scaled::first, Serial>(out, a.data(), beside.data(), at, scaler,
                                                        adder);
  if (Serial || a.size() < at + kernel::vector_limbs) {
    for (; at < a.size(); ++at) out[at] = adder.next(scaler.next(a[at]), 0);
    out[at] = adder.next(scaler.carry, at < beside.size() ? beside[at] : 0);
  } else {
    out[a.size()] = kernel::scale(out + at, a.data() + at, a.size() - at, scaler);
    copy_and_carry(out + at, {out + at, a.size() + 1 - at}, adder.carry(), adder.mask != 0);
  }
}

/// The sum or, under a mask, the difference of a, shifted, and b.
template <bool Serial>
[[gnu::always_inline]] inline void shifted_sum_into(Limb* out, Limbs a, Shift shift, Limbs b,
                                                    bool b_first, Limb mask) {
  b_first ? sum_with_scaled<Serial>(out, b, a, {shift.factor}, shift.limbs, Adder::start(mask))
          : sum_of_scaled<Serial>(out, a, b, {shift.factor}, shift.limbs, Adder::start(mask));
}

}  // namespace decadic::detail
