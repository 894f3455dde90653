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
  finish_sum<Serial>(out, offset + b.size(), a, scaler.carry, adder);
}

/// Writes offset + a.size() + 1 limbs. `out` may be b.
template <bool Serial>
[[gnu::always_inline]] inline void sum_of_scaled(Limb* out, Limbs a, Limbs b, Scaler scaler,
                                                 std::size_t offset, Adder adder) {
  assert(offset + a.size() + 1 >= b.size());
  const auto limb_of_b = [b](std::size_t i) { return i < b.size() ? b[i] : 0; };
  const std::size_t end = offset + a.size();
  std::size_t at = 0;
  for (; at < offset; ++at) out[at] = adder.next(0, limb_of_b(at));
  if (!Serial && at < b.size()) {
    at = std::min(end, b.size());
    kernel::combine_scaled<kernel::Scaled::first>(&out[offset], a.data(), &b[offset], at - offset,
                                                  scaler, adder);
  }
  for (; at < end; ++at) out[at] = adder.next(scaler.next(a[at - offset]), limb_of_b(at));
  out[end] = adder.next(scaler.carry, limb_of_b(end));
}

/// Whether to use `shifted_sum_into`, which has vectors only where its numbers overlap. Shifted by
/// `gap`, a has `lead` more digits than b.
inline bool suits_one_pass(Limbs a, I64 gap, Limbs b, I64 lead) {
  return !is_zero(a) && !is_zero(b) && (lead < 0 || std::max(gap, lead) < 32 * limb_digits);
}

/// The limbs that `shifted_sum_into` writes; the top ones may be zero.
inline std::size_t shifted_sum_size(Limbs a, Shift shift, Limbs b, bool b_first) {
  return (b_first ? b.size() : shift.limbs + a.size()) + 1;
}

/// The sum or, under a mask, the difference of a, shifted, and b.
template <bool Serial>
[[gnu::always_inline]] inline void shifted_sum_into(Limb* out, Limbs a, Shift shift, Limbs b,
                                                    bool b_first, Limb mask) {
  b_first ? sum_with_scaled<Serial>(out, b, a, {shift.factor}, shift.limbs, Adder::start(mask))
          : sum_of_scaled<Serial>(out, a, b, {shift.factor}, shift.limbs, Adder::start(mask));
}

}  // namespace decadic::detail
