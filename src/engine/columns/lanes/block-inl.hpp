// Loops over a block, a vector of rows at a time; included once for each target.

#if defined(DECADIC_COLUMNS_BLOCK) == defined(HWY_TARGET_TOGGLE)
#ifdef DECADIC_COLUMNS_BLOCK
#undef DECADIC_COLUMNS_BLOCK
#else
#define DECADIC_COLUMNS_BLOCK
#endif

#include <functional>
#include <numeric>

#include "engine/columns/lanes/lanes.hpp"
#include "engine/kernel/lanes-inl.hpp"

/// Marks a lambda that works on vectors.
#undef DECADIC_LANES
#define DECADIC_LANES HWY_ATTR __attribute__((always_inline))

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {

using columns::internal::block_bits;
using columns::internal::step_rows;
using detail::I64;
using detail::U64;
using detail::Words;

// A truth is a vector with all ones in the lanes where it holds.

template <class Lanes = LimbLanes>
HWY_INLINE LimbVector truth(hn::Mask<Lanes> mask) {
  return as<I64>(hn::VecFromMask(Lanes{}, mask));
}
HWY_INLINE LimbVector is_negative(LimbVector x) { return hn::BroadcastSignBit(x); }
HWY_INLINE LimbVector negated_if(LimbVector negative, LimbVector x) {
  return (x ^ negative) - negative;
}
HWY_INLINE bool is_any(LimbVector x) { return !hn::AllTrue(LimbLanes{}, x == splat(0)); }

/// Folds the lanes into one word.
template <class Fold>
HWY_INLINE U64 folded(LimbVector x, Fold fold) {
  U64 lanes[lane_count];
  store(x, lanes);
  return std::reduce(lanes, lanes + lane_count, U64{0}, fold);
}

// The even lanes hold the first half of a vector's rows, and the odd lanes the second. Values of
// two words then come apart and go together with no shuffle across 16-byte blocks, which is slow.

constexpr I64 row_in_lane(std::size_t lane) { return lane / 2 + lane % 2 * (lane_count / 2); }
constexpr I64 lane_of_row(std::size_t row) { return row * 2 % lane_count + row * 2 / lane_count; }

/// make(lane) in each lane.
template <auto Make>
HWY_INLINE LimbVector each_lane() {
  static constexpr auto lanes = [] {
    std::array<I64, lane_count> all{};
    for (std::size_t lane = 0; lane < lane_count; ++lane) all[lane] = Make(lane);
    return all;
  }();
  return hn::LoadU(LimbLanes{}, lanes.data());
}

/// Lane i of the result is lane From(i) of x.
template <auto From>
HWY_INLINE LimbVector permuted(LimbVector x) {
  if constexpr (lane_count <= 2) return x;
  return hn::TableLookupLanes(x, hn::IndicesFromVec(LimbLanes{}, each_lane<From>()));
}

/// A step's bits by rows, from its bits by lanes.
inline constexpr auto by_rows = [] {
  std::array<std::uint8_t, 1 << step_rows> table{};
  for (std::size_t bits = 0; bits < table.size(); ++bits) {
    for (std::size_t i = 0; i < step_rows; ++i) {
      table[bits] |= (bits >> i & 1) << (i - i % lane_count + row_in_lane(i % lane_count));
    }
  }
  return table;
}();

/// The rows that a loop covers. If `Whole`, all are valid, and nothing need be masked.
template <bool Whole>
struct Rows {
  std::size_t count;
  const Mask& valid;

  /// Calls visit(row, valid) for the first row of each vector.
  template <class Visit>
  HWY_INLINE void for_each(Visit visit) const {
    steps(visit, [](std::size_t, unsigned) {});
  }

  /// The valid rows for which such a `visit` gives a truth.
  template <class Visit>
  HWY_INLINE Mask where(Visit visit) const {
    Mask found{};
    steps(visit, [bytes = reinterpret_cast<std::uint8_t*>(found.data())](
                     std::size_t step, unsigned bits) { bytes[step] = by_rows[bits]; });
    for (std::size_t i = 0; !Whole && i < found.size(); ++i) found[i] &= valid[i];
    return found;
  }

 private:
  template <class Visit, class Take>
  HWY_INLINE void steps(Visit visit, Take take) const {
    using Flags = std::conditional_t<lane_count == 1, U64, std::uint8_t>;  // Quickest to repeat.
    const auto* const flags = reinterpret_cast<const std::uint8_t*>(valid.data());
    const LimbVector lane_bits = splat(1) << each_lane<row_in_lane>();
    const std::size_t end = (count + step_rows - 1) / step_rows;
    for (std::size_t step = 0; step < end; ++step) {
      const LimbVector step_flags = as<I64>(hn::Set(hn::ScalableTag<Flags>{}, flags[step]));
      unsigned bits = 0;
#pragma GCC unroll 2
      for (std::size_t lane = 0; lane < step_rows; lane += lane_count) {
        const LimbVector is_valid =
            Whole ? splat(~U64{0})
                  : truth(hn::TestBit(step_flags, hn::ShiftLeftSame(lane_bits, lane)));
        if constexpr (std::is_void_v<decltype(visit(0, is_valid))>) {
          visit(step * step_rows + lane, is_valid);
        } else {
          std::uint8_t answers[8];
          hn::StoreMaskBits(LimbLanes{}, hn::MaskFromVec(visit(step * step_rows + lane, is_valid)),
                            answers);
          bits |= unsigned{answers[0]} << lane;
        }
      }
      take(step, bits);
    }
  }
};

/// work(rows), on the block's rows.
template <class Work>
HWY_INLINE auto on_rows(const Block& block, Work work) {
  return block.is_whole() ? work(Rows<true>{block.rows, block.valid})
                          : work(Rows<false>{block.rows, block.valid});
}

}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
