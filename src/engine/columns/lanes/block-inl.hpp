// Loops over a block, and its values as vectors; included once for each target.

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

/// A vector of rows of W words: plane k has word k of each.
template <int W>
struct Planes {
  LimbVector plane[W];

  HWY_INLINE LimbVector& operator[](int k) { return plane[k]; }
  HWY_INLINE LimbVector operator[](int k) const { return plane[k]; }
  HWY_INLINE LimbVector top() const { return plane[W - 1]; }
};

/// The planes that `make(k)` gives, from the lowest on.
template <int W, class Make>
HWY_INLINE Planes<W> planes_of(Make make) {
  Planes<W> x;
#pragma GCC unroll 4
  for (int k = 0; k < W; ++k) x[k] = make(k);
  return x;
}

#if HWY_TARGET == HWY_SCALAR

template <int W>
HWY_INLINE Planes<W> load_planes(const std::byte* from) {
  Planes<W> x;
  std::memcpy(&x, from, sizeof x);
  return x;
}

template <int W>
HWY_INLINE void store_planes(const Planes<W>& x, std::byte* to) {
  std::memcpy(to, &x, sizeof x);
}

#else

/// The 16 bytes at `from` and at each `Stride` after, as the blocks of a vector.
template <std::size_t Stride, class Lanes = LimbLanes>
HWY_INLINE hn::Vec<Lanes> load_blocks(const std::byte* from) {
  constexpr std::size_t blocks = hn::MaxLanes(Lanes{}) / 2;
  if constexpr (Stride == 16 || blocks == 1) {
    const hn::Repartition<std::uint8_t, Lanes> bytes;
    return hn::BitCast(Lanes{}, hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(from)));
  } else {
    using Half = hn::Half<Lanes>;
    return hn::Combine(Lanes{}, load_blocks<Stride, Half>(from + blocks / 2 * Stride),
                       load_blocks<Stride, Half>(from));
  }
}

template <std::size_t Stride, class Lanes = LimbLanes>
HWY_INLINE void store_blocks(hn::Vec<Lanes> x, std::byte* to) {
  constexpr std::size_t blocks = hn::MaxLanes(Lanes{}) / 2;
  if constexpr (Stride == 16 || blocks == 1) {
    const hn::Repartition<std::uint8_t, Lanes> bytes;
    hn::StoreU(hn::BitCast(bytes, x), bytes, reinterpret_cast<std::uint8_t*>(to));
  } else {
    using Half = hn::Half<Lanes>;
    store_blocks<Stride, Half>(hn::LowerHalf(Half{}, x), to);
    store_blocks<Stride, Half>(hn::UpperHalf(Half{}, x), to + blocks / 2 * Stride);
  }
}

template <int W>
HWY_INLINE Planes<W> load_planes(const std::byte* from) {
  if constexpr (W == 1) return {permuted<row_in_lane>(load_blocks<16>(from))};
  Planes<W> x;
#pragma GCC unroll 2
  for (int k = 0; k + 1 < W; k += 2) {
    const LimbVector first = in_register(load_blocks<8 * W>(from + 8 * k));
    const LimbVector second = in_register(load_blocks<8 * W>(from + 8 * k + 4 * W * lane_count));
    x[k] = hn::InterleaveLower(LimbLanes{}, first, second);
    x[k + 1] = hn::InterleaveUpper(LimbLanes{}, first, second);
  }
  return x;
}

template <int W>
HWY_INLINE void store_planes(const Planes<W>& x, std::byte* to) {
  if constexpr (W == 1) return store_blocks<16>(permuted<lane_of_row>(x[0]), to);
#pragma GCC unroll 2
  for (int k = 0; k + 1 < W; k += 2) {
    store_blocks<8 * W>(hn::InterleaveLower(LimbLanes{}, x[k], x[k + 1]), to + 8 * k);
    store_blocks<8 * W>(hn::InterleaveUpper(LimbLanes{}, x[k], x[k + 1]),
                        to + 8 * k + 4 * W * lane_count);
  }
}

#endif

template <int W>
HWY_INLINE Planes<W> load_planes(const Values& a, std::size_t row) {
  return load_planes<W>(a.data + row * a.stride);
}

/// Adds vectors of words exactly. It keeps their sum, wrapping, and that of their upper halves; the
/// two give the sum of the lower halves. Needs fewer than 2^32 words.
class WordSum {
 public:
  HWY_INLINE WordSum() : wrapped_(splat(0)), upper_(splat(0)) {}

  HWY_INLINE void add(LimbVector x) {
    wrapped_ += x;
    upper_ += shift_down(x, 32);
  }

  HWY_INLINE detail::U128 value() const {
    const U64 high = folded(upper_, std::plus{});
    return (detail::U128{high} << 32) + (folded(wrapped_, std::plus{}) - (high << 32));
  }

 private:
  LimbVector wrapped_;
  LimbVector upper_;
};

/// The exact sum of vectors of signed values. Adding 2^63 to each top word makes it positive.
template <int W>
class PlaneSum {
 public:
  HWY_INLINE PlaneSum() {}  // A defaulted one would be compiled for no target.

  HWY_INLINE void add(const Planes<W>& x) {
#pragma GCC unroll 4
    for (int k = 0; k < W; ++k) sums_[k].add(x[k] ^ splat(k == W - 1 ? U64{1} << 63 : 0));
  }

  /// After every vector of the block.
  HWY_INLINE Words<5> value(const Block& block) const {
    Words<W + 1> sum;
    detail::U128 carry = 0;
#pragma GCC unroll 4
    for (int k = 0; k < W; ++k, carry >>= 64) sum[k] = carry += sums_[k].value();
    sum[W] = carry - std::max(block.rows, step_rows) / 2;
    return detail::sign_extended<5>(sum);
  }

 private:
  WordSum sums_[W];
};

}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
