// Carries between lanes of limbs; included once for each target.

#if defined(DECADIC_KERNEL_CARRY) == defined(HWY_TARGET_TOGGLE)
#ifdef DECADIC_KERNEL_CARRY
#undef DECADIC_KERNEL_CARRY
#else
#define DECADIC_KERNEL_CARRY
#endif

#include "engine/kernel/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {

HWY_INLINE detail::Limb lane_bits(hn::Mask<LimbLanes> mask) {
  std::uint8_t bits[8]{};
  hn::StoreMaskBits(LimbLanes{}, mask, bits);
  return bits[0];
}

HWY_INLINE hn::Mask<LimbLanes> lanes_of(detail::Limb bits) {
#if HWY_TARGET == HWY_AVX3
  return {static_cast<__mmask8>(bits)};
#else
  return hn::TestBit(splat(bits), splat(1) << hn::Iota(LimbLanes{}, 0));
#endif
}

/// The limbs of `sums`, each below 2 * limb_base - 1; takes a carry and leaves one. Adding the
/// lanes' bits as integers ripples every carry through the lanes that pass one on, so runs of nines
/// cost no more than other digits.
HWY_INLINE LimbVector carried(LimbVector sums, detail::Limb& carry) {
  const LimbVector nines = splat(detail::limb_base - 1);
  const detail::Limb passing = lane_bits(sums == nines);
  const detail::Limb rippled = 2 * lane_bits(sums > nines) + passing + carry;
  carry = rippled >> lane_count;
  sums = incremented_where(lanes_of(rippled ^ passing), sums);
  return plus_where(sums > nines, sums, splat(-detail::limb_base));
}

/// Moves each of a run of vectors up one lane, into the next.
class LaneShifter {
 public:
  HWY_INLINE explicit LaneShifter(detail::U64 first = 0) : below_(splat(first)) {}
  HWY_INLINE explicit LaneShifter(LimbVector below) : below_(below) {}

  HWY_INLINE LimbVector next(LimbVector x) {
    const LimbVector below = below_;
    below_ = x;
#if HWY_TARGET == HWY_AVX2
    // Moving halves, and lanes within them, is much quicker there than any permutation.
    return hn::CombineShiftRightLanes<1>(LimbLanes{}, x,
                                         hn::ConcatLowerUpper(LimbLanes{}, x, below));
#elif HWY_TARGET == HWY_AVX3
    return {_mm512_maskz_alignr_epi64(0xff, x.raw, below.raw, lane_count - 1)};
#elif HWY_TARGET == HWY_SCALAR
    return below;
#else
    return hn::CombineShiftRightLanes<1>(LimbLanes{}, x, below);
#endif
  }

  /// The lane that has moved out.
  HWY_INLINE detail::U64 last() const { return hn::GetLane(LaneShifter(*this).next(below_)); }

 private:
  LimbVector below_;
};

struct RoughColumns {
  LimbVector low_bits;   ///< The columns modulo 2^64.
  LimbVector quotients;  ///< By the base; short by 0.1 to 1.9, and below 2^55 in magnitude.

  // GCC compiles implicit constructors without the target's instructions.
  HWY_INLINE RoughColumns() {}
  HWY_INLINE RoughColumns(LimbVector low, LimbVector rough) : low_bits(low), quotients(rough) {}
};

/// Writes the limbs of a sum of columns, a vector at a time, as far as there is room.
class LimbWriter {
 public:
  HWY_INLINE explicit LimbWriter(std::span<detail::Limb> out)
      : at_(out.data()), end_(at_ + out.size()) {}

  HWY_INLINE bool full() const { return at_ == end_; }

  HWY_INLINE void write(const RoughColumns& columns) {
    const LimbVector remainders = columns.low_bits - columns.quotients * splat(detail::limb_base);
    const LimbVector limbs = carried(remainders + quotients_.next(columns.quotients), carry_);
    if (HWY_LIKELY(end_ - at_ >= std::ptrdiff_t{lane_count})) {
      store(limbs, at_);
      at_ += lane_count;
      return;
    }
    store_within(limbs, at_, 0, end_ - at_);
    at_ = end_;
  }

 private:
  LaneShifter quotients_;
  detail::Limb* at_;
  detail::Limb* end_;
  detail::Limb carry_ = 0;
};

}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
