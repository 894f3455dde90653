// Rounding and storing results that fit a lane; included once for each target.

#if defined(DECADIC_COLUMNS_RESULT) == defined(HWY_TARGET_TOGGLE)
#ifdef DECADIC_COLUMNS_RESULT
#undef DECADIC_COLUMNS_RESULT
#else
#define DECADIC_COLUMNS_RESULT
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

/// A whole number in both forms.
struct Whole {
  RealVector real;
  LimbVector integer;

  /// From its sum with `rounder`. Past 2^51 in size, only `real` is near it.
  HWY_INLINE static Whole of(RealVector sum) {
    return {sum - all(rounder), as<I64>(sum) - as<I64>(all(rounder))};
  }
};

class LaneResult {
 public:
  /// Needs raise <= 18.
  HWY_INLINE LaneResult(const Block& block, const Fit& fit, int raise)
      : out_(block.out),
        bytes_(fit.bytes),
        raise_(raise),
        needs_fives_(fit.mode == Rounding::zero_five_up),
        largest_(splat(largest_before(raise, fit.precision))),
        rule_(splat(columns::internal::away_table(fit.mode))),
        allowed_residue_(splat(fit.may_round ? 3 : 0)) {}

  /// Rounds the magnitudes `kept`, each below 2^51, and gives them their signs. A lane of `residue`
  /// is a Residue.
  HWY_INLINE LimbVector rounded(LimbVector kept, LimbVector residue, LimbVector negative) const {
    LimbVector index = residue | hn::ShiftLeft<2>(kept & splat(1)) | (negative & splat(8));
    if (needs_fives_) [[unlikely]] {
      const RealVector whole = to_reals(kept);
      const RealVector fifth = Whole::of(hn::MulAdd(whole, all(0.2), all(rounder))).real;
      index |= truth<RealLanes>(fifth * all(5) == whole) & splat(16);
    }
    const LimbVector away = as<I64>(as<U64>(rule_) >> as<U64>(index)) & splat(1);
    return negated_if(negative, kept + away);
  }

  HWY_INLINE LimbVector is_refused(LimbVector residue) const {
    return truth(residue > allowed_residue_);
  }

  /// Stores x * 10^raise, or zero for a null, and says where that does not fit.
  HWY_INLINE LimbVector put(std::size_t row, LimbVector x, LimbVector valid) const {
    x &= valid;
    const LimbVector misfit = truth(x > largest_) | truth(x < hn::Neg(largest_));
    if (raise_ != 0) [[unlikely]]
      x *= splat(detail::power_of_ten<U64>(raise_));
    const LimbVector sign = is_negative(x);
    if (bytes_ == 16) [[likely]] {
      store_planes(Planes<2>{x, sign}, out_ + 16 * row);
    } else if (bytes_ == 8) {
      store_planes(Planes<1>{x}, out_ + 8 * row);
    } else if (bytes_ == 32) {
      store_planes(Planes<4>{x, sign, sign, sign}, out_ + 32 * row);
    } else {
      const auto narrow = hn::TruncateTo(hn::Rebind<std::uint32_t, LimbLanes>{}, as<U64>(x));
      std::memcpy(out_ + 4 * row, &narrow, 4 * lane_count);
    }
    return misfit;
  }

 private:
  static U64 largest_before(int raise, int precision) {
    if (precision > 18) return INT64_MAX / detail::power_of_ten<U64>(raise);
    return detail::power_of_ten<U64>(std::max(precision - raise, 0)) - 1;
  }

  std::byte* out_;
  std::size_t bytes_;
  int raise_;
  bool needs_fives_;
  LimbVector largest_;
  LimbVector rule_;
  LimbVector allowed_residue_;
};

}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
