#include "engine/kernel/linear.hpp"

#include <cstring>

#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernel/linear.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernel/carry-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

/// How many limbs are worked in vectors. The serial loops take the rest, and all with one lane.
constexpr std::size_t in_vectors(std::size_t count) {
  return lane_count == 1 ? 0 : count - count % lane_count;
}

/// The rest of `combine`, where carries may run through nines.
HWY_NOINLINE I64 combine_rest(Limb* out, const Limb* a, const Limb* b, std::size_t count,
                              Adder adder) noexcept {
  const std::size_t end = in_vectors(count);
  const LimbVector mask = splat(adder.mask);
  const LimbVector bias = mask & splat(limb_base);  // ~b + limb_base is b's nines' complement.
  Limb carry = adder.owed + 1;
  for (std::size_t i = 0; i != end; i += lane_count) {
    store(carried(load(a + i) + (load(b + i) ^ mask) + bias, carry), out + i);
  }
  adder.owed = static_cast<I64>(carry) - 1;
  kernel::combine<true>(out + end, a + end, b + end, count - end, adder);
  return adder.owed;
}

HWY_NOINLINE I64 combine(Limb* out, const Limb* a, const Limb* b, std::size_t count,
                         Adder adder) noexcept {
  // a - b is ~(~a + b), and ~a + b carries past -1 where a + b does past the nines.
  const LimbVector mask = splat(adder.mask);
  const LimbVector base = splat(limb_base);
  const LimbVector greatest = (base - splat(1)) | mask;
  LaneShifter carries(~(adder.owed ^ adder.mask));
  std::size_t i = 0;
  for (; i != in_vectors(count); i += lane_count) {
    // Until a carry meets a sum of all nines, a lane's carry depends only on the lane below.
    const LimbVector sum = (load(a + i) ^ mask) + load(b + i);
    const LimbVector over = hn::VecFromMask(LimbLanes{}, sum > greatest);
    LaneShifter moved = carries;
    const LimbVector limbs = sum - (over & base) - moved.next(over);
    if (HWY_UNLIKELY(!hn::AllFalse(LimbLanes{}, limbs > greatest))) break;
    carries = moved;
    store(limbs ^ mask, out + i);
  }
  adder.owed = static_cast<I64>(~(carries.last() ^ adder.mask));
  return i == count ? adder.owed : combine_rest(out + i, a + i, b + i, count - i, adder);
}

/// Scales whole vectors. `SmallDivisor` says that the divisor is below 2^32.
template <bool SmallDivisor>
HWY_INLINE void scale_vectors(Limb* out, const Limb* a, std::size_t end, Scaler& scaler) {
  const BaseFactor factor = *scaler.factor;
  const LimbVector cofactor = splat(factor.cofactor);
  LaneShifter quotients(scaler.carry);
  for (std::size_t i = 0; i != end; i += lane_count) {
    const auto [quotient, remainder] = divide_lanes<SmallDivisor>(load(a + i), factor);
    const LimbVector kept = SmallDivisor ? multiply_by_half(cofactor, remainder)
                                         : multiply_by_half(remainder, cofactor);
    store(kept + quotients.next(quotient), out + i);
  }
  scaler.carry = quotients.last();
}

HWY_NOINLINE Limb scale(Limb* out, const Limb* a, std::size_t count, Scaler scaler) noexcept {
  const std::size_t end = in_vectors(count);
  scaler.factor->divisor >> 32 == 0 ? scale_vectors<true>(out, a, end, scaler)
                                    : scale_vectors<false>(out, a, end, scaler);
  return kernel::scale<true>(out + end, a + end, count - end, scaler);
}

HWY_NOINLINE HWY_FLATTEN std::size_t unequal_size(const Limb* a, const Limb* b,
                                                  std::size_t count) noexcept {
  static_assert(2 * lane_count <= vector_limbs);
  const auto pair_differences = [&](std::size_t at) HWY_ATTR {
    const std::size_t next = at + lane_count;
    return (load(a + at) ^ load(b + at)) | (load(a + next) ^ load(b + next));
  };
  const auto agree = [](LimbVector differences)
                         HWY_ATTR { return hn::AllTrue(LimbLanes{}, differences == splat(0)); };
  constexpr std::size_t pair = 2 * lane_count;
  while (count >= 2 * pair &&
         agree(pair_differences(count - pair) | pair_differences(count - 2 * pair))) {
    count -= 2 * pair;
  }
  // The last pair overlaps the one before.
  while (count != 0) {
    const std::size_t at = count - std::min(count, pair);
    if (!agree(pair_differences(at))) break;
    count = at;
  }
  return kernel::unequal_size<true>(a, b, count);
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

I64 combine_in_vectors(Limb* out, const Limb* a, const Limb* b, std::size_t count,
                       Adder adder) noexcept {
  return DECADIC_DISPATCH(combine)(out, a, b, count, adder);
}

Limb scale_in_vectors(Limb* out, const Limb* a, std::size_t count, Scaler scaler) noexcept {
  if (scaler.factor->cofactor != 1) return DECADIC_DISPATCH(scale)(out, a, count, scaler);
  std::memmove(out, a, count * sizeof(Limb));
  return 0;
}

std::size_t unequal_size_in_vectors(const Limb* a, const Limb* b, std::size_t count) noexcept {
  return DECADIC_DISPATCH(unequal_size)(a, b, count);
}

}  // namespace decadic::kernel
#endif
