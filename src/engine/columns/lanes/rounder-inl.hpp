// Whole numbers as doubles, and their rounding; included once for each target.

#if defined(DECADIC_COLUMNS_ROUNDER) == defined(HWY_TARGET_TOGGLE)
#ifdef DECADIC_COLUMNS_ROUNDER
#undef DECADIC_COLUMNS_ROUNDER
#else
#define DECADIC_COLUMNS_ROUNDER
#endif

#include "engine/columns/lanes/block-inl.hpp"
#include "engine/columns/lanes/rule.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {

/// Exact arithmetic in doubles needs a fused multiply-add.
inline constexpr bool has_fused_product = HWY_NATIVE_FMA;

/// Needs |x| <= 2^51.
HWY_INLINE RealVector to_reals(LimbVector x) {
  return as<double>(x + as<I64>(all(rounder))) - all(rounder);
}

/// Rounds numbers that are given as a count of halves, near the true one, and the side of it that
/// they lie on.
class LaneRounder {
 public:
  /// Results up to this size are right, if their halves were off by less than one.
  static constexpr U64 largest = (U64{1} << 50) - (U64{1} << 20);

  HWY_INLINE explicit LaneRounder(Rounding mode)
      : needs_fives_(mode == Rounding::zero_five_up),
        table_(splat(columns::internal::increment_table(mode))) {}

  /// Four times the floor, plus the Residue, plus a bias. `halves` has `rounder` added.
  HWY_INLINE static LimbVector quarters(RealVector halves, LimbVector is_above,
                                        LimbVector is_below) {
    return as<I64>(halves) + as<I64>(halves) + is_below - is_above;
  }

  HWY_INLINE LimbVector rounded(LimbVector quarters) const {
    return rounded(quarters, is_negative(floor_of(quarters)));
  }

  /// The same for the last part of a number with that sign, whose other parts are even. Not for
  /// zero_five_up.
  HWY_INLINE LimbVector rounded(LimbVector quarters, LimbVector negative) const {
    const LimbVector floor = floor_of(quarters);
    LimbVector index = (quarters & splat(7)) | (negative & splat(8));
    if (needs_fives_) [[unlikely]] {
      const RealVector whole = to_reals(floor ^ negative);
      const RealVector fifth = hn::MulAdd(whole, all(0.2), all(rounder)) - all(rounder);
      index |= truth<RealLanes>(fifth * all(5) == whole) & splat(16);
    }
    return floor + (as<I64>(as<U64>(table_) >> as<U64>(index)) & splat(1));
  }

 private:
  HWY_INLINE static LimbVector floor_of(LimbVector quarters) {
    return shift_down(quarters, 2) - splat(std::bit_cast<U64>(rounder) / 2);
  }

  bool needs_fives_;
  LimbVector table_;
};

}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
