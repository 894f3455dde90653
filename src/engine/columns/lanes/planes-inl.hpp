// Stored values to and from vectors; included once for each target.

#if defined(DECADIC_COLUMNS_PLANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DECADIC_COLUMNS_PLANES
#undef DECADIC_COLUMNS_PLANES
#else
#define DECADIC_COLUMNS_PLANES
#endif

#include "engine/columns/lanes/block-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {

/// A vector of rows of W words: plane k has word k of each.
template <int W>
struct Planes {
  LimbVector plane[W];

  // GCC compiles implicit constructors without the target's instructions.
  HWY_INLINE Planes() {}
  template <std::same_as<LimbVector>... Vectors>
  HWY_INLINE Planes(Vectors... lowest_first) : plane{lowest_first...} {}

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

/// Asks for the memory some way past a vector's rows, sooner than the processor would. The address
/// need not be valid.
template <int W>
HWY_INLINE void fetch_ahead(const std::byte* rows) {
#pragma GCC unroll 4
  for (std::size_t line = 0; line < 8 * W * lane_count; line += 64) {
    __builtin_prefetch(
        std::bit_cast<const void*>(std::bit_cast<std::uintptr_t>(rows) + line + 4096));
  }
}

template <int W>
HWY_INLINE Planes<W> load_planes(const std::byte* from) {
  fetch_ahead<W>(from);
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
  fetch_ahead<W>(to);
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

}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
