// Reading, rounding and writing values that fit a lane; included once for each target.

#if defined(DECADIC_COLUMNS_SMALL) == defined(HWY_TARGET_TOGGLE)
#ifdef DECADIC_COLUMNS_SMALL
#undef DECADIC_COLUMNS_SMALL
#else
#define DECADIC_COLUMNS_SMALL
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

/// The low two words of values that have `words`.
HWY_INLINE Planes<2> low_planes(const std::byte* from, int words) {
  if (words == 2) return load_planes<2>(from);
  if (words == 4) {
    const Planes<4> wide = load_planes<4>(from);
    return {wide[0], wide[1]};
  }
  const LimbVector x = load_planes<1>(from)[0];
  return {x, is_negative(x)};
}

/// Reads values that are hoped to fit a lane, and keeps what tells afterwards whether they did.
/// If `Usual`, a column has two words.
template <bool Usual>
class LaneReader {
 public:
  HWY_INLINE explicit LaneReader(const Values& values)
      : values_(values), constant_(splat(0)), sizes_(splat(0)), tops_(splat(0)) {
    if (values.stride == 0) constant_ = read(values.data, values.words, splat(~U64{0}));
  }

  /// The low words, with anything for a null.
  HWY_INLINE LimbVector at(std::size_t row, LimbVector valid) {
    if (values_.stride == 0) return constant_;
    return Usual ? read(values_.data + 16 * row, 2, valid)
                 : read(values_.data + values_.stride * row, values_.words, valid);
  }

  /// n such that no valid value so far exceeded 2^n in size; or 64, if a lane does not hold one.
  HWY_INLINE int bits() const {
    return is_any(shift_down(tops_, 1)) ? 64 : std::bit_width(folded(sizes_, std::bit_or{}));
  }

 private:
  HWY_INLINE LimbVector read(const std::byte* from, int words, LimbVector valid) {
    const Planes<2> x = low_planes(from, words);
    if (words == 4) {
      const Planes<4> wide = load_planes<4>(from);
      tops_ |= hn::Not(truth(wide[2] == x[1]) & truth(wide[3] == x[1])) & valid;
    }
    sizes_ |= (x[0] ^ x[1]) & valid;
    tops_ |= (x[1] + splat(1)) & valid;
    return x[0];
  }

  Values values_;
  LimbVector constant_;
  LimbVector sizes_;
  LimbVector tops_;  ///< At most 1 while each upper word is 0 or -1.
};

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

/// If `Usual`, the result has two words and no raise.
template <bool Usual>
class LaneWriter {
 public:
  /// Declines values past `largest` too. Needs raise <= 18.
  HWY_INLINE LaneWriter(const Block& block, const Fit& fit, int raise, U64 largest)
      : out_(block.out),
        bytes_(fit.bytes),
        raise_(raise),
        largest_(splat(std::min(largest, largest_before(raise, fit.precision)))) {}

  /// Stores x * 10^raise, or zero for a null, and says where that does not fit.
  HWY_INLINE LimbVector put(std::size_t row, LimbVector x, LimbVector valid) const {
    x &= valid;
    const LimbVector sign = is_negative(x);
    const LimbVector misfit = truth((x ^ sign) > largest_ + sign);
    if (!Usual && raise_ != 0) x *= splat(detail::power_of_ten<U64>(raise_));
    if (Usual || bytes_ == 16) {
      store_planes(Planes<2>{x, sign}, out_ + 16 * row);
    } else if (bytes_ == 8) {
      store_planes(Planes<1>{x}, out_ + 8 * row);
    } else if (bytes_ == 32) {
      store_planes(Planes<4>{x, sign, sign, sign}, out_ + 32 * row);
    } else {
      const hn::Rebind<std::uint32_t, LimbLanes> halves;
      const auto narrow = hn::TruncateTo(halves, as<U64>(permuted<lane_of_row>(x)));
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
  LimbVector largest_;
};

/// Whether a `Usual` reader serves.
inline bool is_usual(const Values& x) { return x.words == 2 || x.stride == 0; }

/// work(usual, rows), where `usual` is a compile-time truth. Only usual loops are also made whole.
template <class Work>
HWY_INLINE auto on_rows(const Block& block, bool usual, Work work) {
  if constexpr (lane_count > 1) {
    if (usual)
      return on_rows(block, [&](auto rows) DECADIC_LANES { return work(std::true_type{}, rows); });
  }
  return work(std::false_type{}, Rows<false>{block.rows, block.valid});
}

}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
