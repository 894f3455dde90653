// Operations on vectors of limbs that several kernels use; included once for each target.

#if defined(DECADIC_KERNEL_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DECADIC_KERNEL_LANES
#undef DECADIC_KERNEL_LANES
#else
#define DECADIC_KERNEL_LANES
#endif

#include <hwy/highway.h>

#include <cassert>

#include "engine/word/limb.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Signed, since AVX2 compares only those; a limb leaves three bits spare.
using LimbLanes = hn::ScalableTag<detail::I64>;
using LimbVector = hn::Vec<LimbLanes>;
inline constexpr std::size_t lane_count = hn::MaxLanes(LimbLanes{});

HWY_INLINE LimbVector splat(detail::U64 x) {
  return hn::Set(LimbLanes{}, static_cast<detail::I64>(x));
}
HWY_INLINE LimbVector load(const detail::Limb* from) {
  return hn::LoadU(LimbLanes{}, reinterpret_cast<const detail::I64*>(from));
}
HWY_INLINE void store(LimbVector x, detail::Limb* to) {
  hn::StoreU(x, LimbLanes{}, reinterpret_cast<detail::I64*>(to));
}

/// Whether a part of a vector is read and written as quickly as the whole.
inline constexpr bool has_masks = HWY_TARGET == HWY_AVX3;
/// Whether a part can at least be read by one instruction.
inline constexpr bool has_masked_loads = has_masks || HWY_TARGET == HWY_AVX2;

/// The lanes that lie within `size` limbs, in a vector that starts `at` limbs in, or before them.
HWY_INLINE hn::Mask<LimbLanes> lanes_within(std::size_t at, std::size_t size) {
  const LimbVector places = hn::Iota(LimbLanes{}, 0) + splat(at);
#if HWY_TARGET == HWY_AVX3
  return {_mm512_cmplt_epu64_mask(places.raw, splat(size).raw)};
#else
  return hn::AndNot(places, places - splat(size)) < splat(0);
#endif
}

/// Those lanes of x, and zeros on both sides. It reads, and can fault in, no others.
HWY_INLINE LimbVector load_within(const detail::Limb* x, std::size_t at, std::size_t size) {
  [[maybe_unused]] const auto* const from =
      std::bit_cast<const long long*>(std::bit_cast<std::uintptr_t>(x) + at * sizeof *x);
#if HWY_TARGET == HWY_AVX3
  return {_mm512_maskz_loadu_epi64(lanes_within(at, size).raw, from)};
#elif HWY_TARGET == HWY_AVX2
  return {_mm256_maskload_epi64(from, lanes_within(at, size).raw)};
#else
  detail::Limb lanes[lane_count];
  for (std::size_t i = 0; i != lane_count; ++i) lanes[i] = at + i < size ? x[at + i] : 0;
  return load(lanes);
#endif
}

/// Writes those lanes. Needs at <= size.
HWY_INLINE void store_within(LimbVector x, detail::Limb* to, std::size_t at, std::size_t size) {
#if HWY_TARGET == HWY_AVX3
  _mm512_mask_storeu_epi64(to + at, lanes_within(at, size).raw, x.raw);
#else
  detail::Limb lanes[lane_count];
  store(x, lanes);
  for (std::size_t i = 0; i != lane_count && at + i != size; ++i) to[at + i] = lanes[i];
#endif
}

/// Stops GCC from loading x again for each use, which is slow when it straddles two cache lines.
template <class Vector>
HWY_INLINE Vector in_register(Vector x) {
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
  asm("" : "+v"(x.raw));
#endif
  return x;
}

/// The same bits as lanes of type T.
template <class T, class Vector>
HWY_INLINE auto as(Vector x) {
  return hn::BitCast(hn::ScalableTag<T>{}, x);
}

/// x >> count, filling with zeros.
HWY_INLINE LimbVector shift_down(LimbVector x, int count) {
  return as<detail::I64>(hn::ShiftRightSame(as<detail::U64>(x), count));
}

/// x + y where the mask is set, and x elsewhere.
HWY_INLINE LimbVector plus_where(hn::Mask<LimbLanes> mask, LimbVector x, LimbVector y) {
  return has_masks ? hn::IfThenElse(mask, x + y, x) : x + hn::IfThenElseZero(mask, y);
}

HWY_INLINE LimbVector incremented_where(hn::Mask<LimbLanes> mask, LimbVector x) {
  return has_masks ? plus_where(mask, x, splat(1)) : x - hn::VecFromMask(LimbLanes{}, mask);
}

/// The products of the lanes' low 32 bits.
HWY_INLINE LimbVector multiply_halves(LimbVector a, LimbVector b) {
#if HWY_TARGET == HWY_SCALAR
  return (a & splat(0xffff'ffff)) * (b & splat(0xffff'ffff));
#else
  return as<detail::I64>(hn::MulEven(as<std::uint32_t>(a), as<std::uint32_t>(b)));
#endif
}

inline constexpr bool multiplies_words = HWY_TARGET == HWY_AVX3;

/// wide * narrow, modulo 2^64. Needs narrow < 2^32, unless the target `multiplies_words`.
HWY_INLINE LimbVector multiply_by_half(LimbVector wide, LimbVector narrow) {
  if constexpr (multiplies_words) return wide * narrow;
  assert(hn::AllTrue(LimbLanes{}, shift_down(narrow, 32) == splat(0)));
  return multiply_halves(wide, narrow) +
         hn::ShiftLeft<32>(multiply_halves(shift_down(wide, 32), narrow));
}

/// Division by a factor of the base. `Small` says that it is below 2^32; otherwise the quotients
/// are. If the target `multiplies_words`, `Small` serves any.
template <bool Small>
class LaneDivider {
 public:
  HWY_INLINE explicit LaneDivider(const detail::BaseFactor& factor)
      : divisor_(splat(factor.divisor)),
        greatest_(divisor_ - splat(1)),
        lower_(splat(factor.reciprocal) - splat(1)),
        upper_(shift_down(lower_, 32)),
        shift_(splat(factor.shift)) {}

  HWY_INLINE detail::Division<LimbVector> divide(LimbVector limbs) const {
    const LimbVector high = shift_down(limbs, 32);
    // The top of limbs * reciprocal. With the products left out it is short by less than one.
    LimbVector crossed = multiply_halves(limbs, upper_);
    if constexpr (Small) crossed += multiply_halves(high, lower_);
    const LimbVector top = multiply_halves(high, upper_) + shift_down(crossed, 32);
    const LimbVector quotient = as<detail::I64>(as<detail::U64>(top) >> as<detail::U64>(shift_));
    const LimbVector remainder = limbs - (Small ? multiply_by_half(quotient, divisor_)
                                                : multiply_by_half(divisor_, quotient));
    const auto short_by_one = remainder > greatest_;
    return {incremented_where(short_by_one, quotient),
            plus_where(short_by_one, remainder, hn::Neg(divisor_))};
  }

 private:
  LimbVector divisor_;
  LimbVector greatest_;
  LimbVector lower_;  ///< The halves of the reciprocal, rounded down.
  LimbVector upper_;
  LimbVector shift_;
};

using RealLanes = hn::ScalableTag<double>;
using RealVector = hn::Vec<RealLanes>;

HWY_INLINE RealVector all(double x) { return hn::Set(RealLanes{}, x); }

/// Whether every lane is at most `bound` in magnitude.
HWY_INLINE bool is_within(RealVector x, RealVector bound) {
  return hn::AllFalse(RealLanes{}, hn::Abs(x) > bound);
}

/// Adding this to a number below 2^51 rounds it to a whole one, held in the low bits.
inline constexpr double rounder = 0x1.8p52;

/// Rounds as the processor's mode says. Needs magnitudes below 2^51.
HWY_INLINE LimbVector to_integers(RealVector x) {
  assert(is_within(x, all(0x1p51)));
  return as<detail::I64>(x + all(rounder)) - as<detail::I64>(all(rounder));
}

/// Needs 0 <= x < 2^51.
HWY_INLINE RealVector from_integers(LimbVector x) {
  assert(hn::AllTrue(LimbLanes{}, shift_down(x, 51) == splat(0)));
  return as<double>(x | as<detail::I64>(all(rounder))) - all(rounder);
}

}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
