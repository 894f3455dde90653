// Reading and writing values that fit a lane; included once for each target.

#if defined(DECADIC_COLUMNS_SMALL) == defined(HWY_TARGET_TOGGLE)
#ifdef DECADIC_COLUMNS_SMALL
#undef DECADIC_COLUMNS_SMALL
#else
#define DECADIC_COLUMNS_SMALL
#endif

#include "engine/columns/lanes/planes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {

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

/// The operands of a plan, shifted. A dividend is not, since its product may outgrow a lane.
template <Operation What, bool Usual>
class LaneOperands {
 public:
  HWY_INLINE LaneOperands(const Plan& plan, const Values& a, const Values& b)
      : a_(a),
        b_(b),
        shifts_a_(is_sum(What) && plan.shift_a != 0),
        shifts_b_(What != Operation::multiply && plan.shift_b != 0),
        changes_sign_(plan.clears_sign || plan.flips_sign),
        power_a_(splat(detail::power_of_ten<U64>(shifts_a_ ? plan.shift_a : 0))),
        power_b_(splat(detail::power_of_ten<U64>(plan.shift_b))),
        clears_(splat(-U64{plan.clears_sign})),
        flips_(splat(-U64{plan.flips_sign})) {}

  HWY_INLINE LimbVector first(std::size_t row, LimbVector valid) {
    const LimbVector x = a_.at(row, valid);
    return shifts_a_ ? x * power_a_ : x;
  }

  HWY_INLINE LimbVector second(std::size_t row, LimbVector valid) {
    const LimbVector x = b_.at(row, valid);
    return shifts_b_ ? x * power_b_ : x;
  }

  /// Their sum, difference, product or copy, wrapping.
  HWY_INLINE LimbVector exact(std::size_t row, LimbVector valid) {
    const LimbVector x = first(row, valid);
    if constexpr (What == Operation::add) return x + second(row, valid);
    if constexpr (What == Operation::subtract) return x - second(row, valid);
    if constexpr (What == Operation::multiply) return x * second(row, valid);
    return changes_sign_ ? negated_if((is_negative(x) & clears_) ^ flips_, x) : x;
  }

  /// Whether all that were read were small enough.
  HWY_INLINE bool suited(const Plan& plan) const { return suits_lanes(plan, a_.bits(), b_.bits()); }

 private:
  LaneReader<Usual> a_;
  LaneReader<Usual> b_;
  bool shifts_a_;
  bool shifts_b_;
  bool changes_sign_;
  LimbVector power_a_;
  LimbVector power_b_;
  LimbVector clears_;
  LimbVector flips_;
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
