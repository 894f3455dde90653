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

#if HWY_TARGET != HWY_SCALAR

/// Scales whole vectors, and returns how many limbs that was.
template <bool SmallDivisor>
HWY_INLINE std::size_t scale_vectors(Limb* out, const Limb* a, std::size_t count,
                                     const BaseFactor factor, Limb& carry) {
  const LimbVector cofactor = splat(factor.cofactor);
  LaneShifter quotients(carry);
  std::size_t i = 0;
  for (; i + lane_count <= count; i += lane_count) {
    const auto [quotient, remainder] = divide_lanes<SmallDivisor>(load(a + i), factor);
    const LimbVector kept = SmallDivisor ? multiply_by_half(cofactor, remainder)
                                         : multiply_by_half(remainder, cofactor);
    store(kept + quotients.next(quotient), out + i);
  }
  carry = quotients.last();
  return i;
}

#endif

HWY_NOINLINE I64 combine(Limb* out, const Limb* a, const Limb* b, std::size_t count,
                         bool subtract) noexcept {
  Limb carry = subtract;
  std::size_t i = 0;
#if HWY_TARGET != HWY_SCALAR
  // ~b + limb_base is the nines' complement of b.
  const LimbVector complement = splat(-Limb{subtract});
  const LimbVector bias = complement & splat(limb_base);
  const auto sums = [&]() HWY_ATTR { return load(a + i) + (load(b + i) ^ complement) + bias; };
  const std::size_t end = count - count % lane_count;
  // Until some sum is all nines, a lane's carry depends only on the lane below.
  const LimbVector nines = splat(limb_base - 1);
  LaneShifter carries(-carry);
  for (; i != end; i += lane_count) {
    const LimbVector sum = sums();
    if (HWY_UNLIKELY(!hn::AllFalse(LimbLanes{}, sum == nines))) break;
    const LimbVector over = hn::VecFromMask(LimbLanes{}, sum > nines);
    store(sum - (over & splat(limb_base)) - carries.next(over), out + i);
  }
  carry = -carries.last();
  for (; i != end; i += lane_count) store(carried(sums(), carry), out + i);
#endif
  return combine_serially(out + i, a + i, b + i, count - i, subtract, static_cast<I64>(carry) - 1);
}

HWY_NOINLINE Limb scale(Limb* out, const Limb* a, std::size_t count, const BaseFactor& factor,
                        Limb carry) noexcept {
  if (factor.cofactor == 1) {
    std::memmove(out, a, count * sizeof(Limb));
    return 0;
  }
  std::size_t i = 0;
#if HWY_TARGET != HWY_SCALAR
  i = factor.divisor >> 32 == 0 ? scale_vectors<true>(out, a, count, factor, carry)
                                : scale_vectors<false>(out, a, count, factor, carry);
#endif
  return scale_serially(out + i, a + i, count - i, factor, carry);
}

HWY_NOINLINE std::size_t unequal_size(const Limb* a, const Limb* b, std::size_t count) noexcept {
#if HWY_TARGET != HWY_SCALAR
  const auto differences = [&](std::size_t end) HWY_ATTR {
    return load(a + end - lane_count) ^ load(b + end - lane_count);
  };
  // Two vectors a step, which overlap at the bottom.
  while (count >= lane_count) {
    const std::size_t second = std::max(count - lane_count, lane_count);
    if (!hn::AllTrue(LimbLanes{}, (differences(count) | differences(second)) == splat(0))) break;
    count = second - lane_count;
  }
#endif
  return unequal_size_serially(a, b, count);
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

I64 combine_in_vectors(Limb* out, const Limb* a, const Limb* b, std::size_t count,
                       bool subtract) noexcept {
  return DECADIC_DISPATCH(combine)(out, a, b, count, subtract);
}

Limb scale_in_vectors(Limb* out, const Limb* a, std::size_t count, const BaseFactor& factor,
                      Limb carry) noexcept {
  return DECADIC_DISPATCH(scale)(out, a, count, factor, carry);
}

std::size_t unequal_size_in_vectors(const Limb* a, const Limb* b, std::size_t count) noexcept {
  return DECADIC_DISPATCH(unequal_size)(a, b, count);
}

}  // namespace decadic::kernel
#endif
