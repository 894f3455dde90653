#include "engine/kernel/linear.hpp"

#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernel/linear.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernel/carry-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

using detail::limb_base;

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

/// Subtraction is the addition of the nines' complement and one, with the carry inverted.
template <bool Subtract>
HWY_NOINLINE Limb add(Limb* out, const Limb* a, const Limb* b, std::size_t count) noexcept {
  Limb carry = Subtract;
  std::size_t i = 0;
#if HWY_TARGET != HWY_SCALAR
  const LimbVector nines = splat(limb_base - 1);
  for (; i + lane_count <= count; i += lane_count) {
    store(carried(load(a + i) + (Subtract ? nines - load(b + i) : load(b + i)), carry), out + i);
  }
#endif
  for (; i < count; ++i) {
    const Limb sum = a[i] + (Subtract ? limb_base - 1 - b[i] : b[i]) + carry;
    carry = sum >= limb_base;
    out[i] = sum - (limb_base & -carry);
  }
  return carry ^ Limb { Subtract };
}

HWY_NOINLINE Limb scale(Limb* out, const Limb* a, std::size_t count, const BaseFactor& factor,
                        Limb carry) noexcept {
  std::size_t i = 0;
#if HWY_TARGET != HWY_SCALAR
  if (count >= 2 * lane_count) {
    i = factor.divisor >> 32 == 0 ? scale_vectors<true>(out, a, count, factor, carry)
                                  : scale_vectors<false>(out, a, count, factor, carry);
  }
#endif
  for (const BaseFactor local = factor; i < count; ++i) {
    const auto [quotient, remainder] = local.divide(a[i]);
    out[i] = remainder * local.cofactor + carry;
    carry = quotient;
  }
  return carry;
}

HWY_NOINLINE std::size_t unequal_size(const Limb* a, const Limb* b, std::size_t count) noexcept {
#if HWY_TARGET != HWY_SCALAR
  const auto differences = [&](std::size_t i) HWY_ATTR {
    return load(a + count - i * lane_count) ^ load(b + count - i * lane_count);
  };
  for (; count >= 2 * lane_count; count -= 2 * lane_count) {
    if (!hn::AllTrue(LimbLanes{}, (differences(1) | differences(2)) == splat(0))) break;
  }
#endif
  while (count != 0 && a[count - 1] == b[count - 1]) --count;
  return count;
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

Limb add(Limb* out, const Limb* a, const Limb* b, std::size_t count) noexcept {
  return DECADIC_DISPATCH(add<false>)(out, a, b, count);
}

Limb subtract(Limb* out, const Limb* a, const Limb* b, std::size_t count) noexcept {
  return DECADIC_DISPATCH(add<true>)(out, a, b, count);
}

Limb scale(Limb* out, const Limb* a, std::size_t count, const BaseFactor& factor,
           Limb carry) noexcept {
  return DECADIC_DISPATCH(scale)(out, a, count, factor, carry);
}

std::size_t unequal_size(const Limb* a, const Limb* b, std::size_t count) noexcept {
  return DECADIC_DISPATCH(unequal_size)(a, b, count);
}

}  // namespace decadic::kernel
#endif
