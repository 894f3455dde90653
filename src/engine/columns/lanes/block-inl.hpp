// Loops over a block, and its values as vectors; included once for each target.

#if defined(DECADIC_COLUMNS_BLOCK) == defined(HWY_TARGET_TOGGLE)
#ifdef DECADIC_COLUMNS_BLOCK
#undef DECADIC_COLUMNS_BLOCK
#else
#define DECADIC_COLUMNS_BLOCK
#endif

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

/// The lanes' top bits, as a number.
HWY_INLINE unsigned top_bits(LimbVector x) {
  std::uint8_t bits[8];
  hn::StoreMaskBits(LimbLanes{}, hn::MaskFromVec(x), bits);
  return bits[0];
}

/// Calls visit(row, valid) for the first row of each vector, and gathers the truths that it gives.
template <class Visit>
HWY_INLINE Mask rows_where(std::size_t rows, const Mask& valid, Visit visit) {
  using Flags = std::conditional_t<lane_count == 1, U64, std::uint8_t>;  // Quickest to repeat.
  Mask found{};
  const auto* const flags = reinterpret_cast<const std::uint8_t*>(valid.data());
  const LimbVector lane_bits = splat(1) << hn::Iota(LimbLanes{}, 0);
  for (std::size_t step = 0; step * step_rows < rows; ++step) {
    const LimbVector step_flags = as<I64>(hn::Set(hn::ScalableTag<Flags>{}, flags[step]));
    unsigned bits = 0;
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < step_rows; lane += lane_count) {
      const LimbVector is_valid =
          truth(hn::TestBit(step_flags, hn::ShiftLeftSame(lane_bits, lane)));
      bits |= top_bits(visit(step * step_rows + lane, is_valid)) << lane;
    }
    reinterpret_cast<std::uint8_t*>(found.data())[step] = bits & flags[step];
  }
  return found;
}

/// The same for a `visit` that gives nothing.
template <class Visit>
HWY_INLINE void for_each_vector(std::size_t rows, const Mask& valid, Visit visit) {
  rows_where(rows, valid, [&](std::size_t row, LimbVector is_valid) DECADIC_LANES {
    visit(row, is_valid);
    return splat(0);
  });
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

#if HWY_TARGET != HWY_SCALAR

/// The 16 bytes at `from` and at each `stride` after, as the blocks of a vector.
template <class Lanes = LimbLanes>
HWY_INLINE hn::Vec<Lanes> load_pairs(const std::byte* from, std::size_t stride) {
  constexpr std::size_t lanes = hn::MaxLanes(Lanes{});
  if constexpr (lanes <= 2) {
    hn::Vec<Lanes> x;
    std::memcpy(&x, from, sizeof x);
    return x;
  } else {
    using Half = hn::Half<Lanes>;
    return hn::Combine(Lanes{}, load_pairs<Half>(from + lanes / 4 * stride, stride),
                       load_pairs<Half>(from, stride));
  }
}

template <class Lanes = LimbLanes>
HWY_INLINE void store_pairs(hn::Vec<Lanes> x, std::byte* to, std::size_t stride) {
  constexpr std::size_t lanes = hn::MaxLanes(Lanes{});
  if constexpr (lanes <= 2) {
    std::memcpy(to, &x, sizeof x);
  } else {
    using Half = hn::Half<Lanes>;
    store_pairs<Half>(hn::LowerHalf(Half{}, x), to, stride);
    store_pairs<Half>(hn::UpperHalf(Half{}, x), to + lanes / 4 * stride, stride);
  }
}

#endif

// Values move 16 bytes at a time, since shuffles that cross those blocks are slow.

template <int W>
HWY_INLINE Planes<W> load_planes(const std::byte* from) {
  Planes<W> x;
  if constexpr (W == 1 || lane_count == 1) {
    std::memcpy(&x, from, sizeof x);
  } else {
#if HWY_TARGET != HWY_SCALAR
#pragma GCC unroll 2
    for (int k = 0; k < W; k += 2) {
      const LimbVector even = load_pairs(from + 8 * k, 16 * W);
      const LimbVector odd = load_pairs(from + 8 * (k + W), 16 * W);
      x[k] = hn::InterleaveLower(LimbLanes{}, even, odd);
      x[k + 1] = hn::InterleaveUpper(LimbLanes{}, even, odd);
    }
#endif
  }
  return x;
}

template <int W>
HWY_INLINE Planes<W> load_planes(const Values& a, std::size_t row) {
  return load_planes<W>(a.data + row * a.stride);
}

template <int W>
HWY_INLINE void store_planes(const Planes<W>& x, std::byte* to) {
  if constexpr (W == 1 || lane_count == 1) {
    std::memcpy(to, &x, sizeof x);
  } else {
#if HWY_TARGET != HWY_SCALAR
#pragma GCC unroll 2
    for (int k = 0; k < W; k += 2) {
      store_pairs(hn::InterleaveLower(LimbLanes{}, x[k], x[k + 1]), to + 8 * k, 16 * W);
      store_pairs(hn::InterleaveUpper(LimbLanes{}, x[k], x[k + 1]), to + 8 * (k + W), 16 * W);
    }
#endif
  }
}

}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
