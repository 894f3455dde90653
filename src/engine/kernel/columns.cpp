#include "engine/kernel/columns.hpp"

#include <algorithm>
#include <cassert>

#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernel/columns.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernel/carry-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

using detail::I64;
using detail::Limb;
using detail::Limbs;

// Vectors multiply 32-bit numbers, so each limb is taken as two halves of nine digits.
constexpr Limb half_base = 1'000'000'000;

constexpr I64 lanes = lane_count;
constexpr I64 block_columns = 2 * lanes;  ///< Summed together, to share the loads from b.
constexpr I64 run_columns = 256;          ///< Summed from one piece of a.

/// The halves of up to `Capacity` limbs, with zeros on both sides.
template <std::size_t Capacity>
struct Halves {
  alignas(64) Limb lows[Capacity + 2 * block_columns];
  alignas(64) Limb highs[Capacity + 2 * block_columns];
  I64 size;

  HWY_INLINE const Limb* low() const { return lows + block_columns; }
  HWY_INLINE const Limb* high() const { return highs + block_columns; }

  HWY_INLINE explicit Halves(Limbs x) : size(std::ssize(x)) {
    HWY_UNROLL(2)
    for (I64 at = 0; at < block_columns; at += lanes) {
      store(splat(0), lows + at);
      store(splat(0), highs + at);
      store(splat(0), lows + block_columns + size + at);
      store(splat(0), highs + block_columns + size + at);
    }
    if (size < lanes) {
      for (I64 i = 0; i < size; ++i) {
        lows[block_columns + i] = x[i] % half_base;
        highs[block_columns + i] = x[i] / half_base;
      }
      return;
    }
    for (I64 i = 0; i < size; i += lanes) {
      const I64 at = std::min(i, size - lanes);
      const auto [upper, lower] = LaneDivider<true>(detail::power_factor(9)).divide(load(&x[at]));
      store(lower, lows + block_columns + at);
      store(upper, highs + block_columns + at);
    }
  }
};

/// A vector of columns, each even + odd * half_base. The product of two high halves counts as even
/// in the column above. A sum is held as low + high * 2^32.
class Columns {
 public:
  /// `low` is below 2^32 after a fold, and then has room for 18 products.
  static constexpr I64 steps_between_folds = 9;

  HWY_INLINE Columns() { even_low_ = even_high_ = odd_low_ = odd_high_ = splat(0); }

  HWY_INLINE void add(const Limb* a_low, const Limb* a_high, LimbVector b_low, LimbVector b_high,
                      LimbVector b_high_below) {
    const LimbVector low = in_register(load(a_low));
    const LimbVector high = in_register(load(a_high));
    even_low_ += multiply_halves(low, b_low) + multiply_halves(high, b_high_below);
    odd_low_ += multiply_halves(low, b_high) + multiply_halves(high, b_low);
  }

  HWY_INLINE void fold() {
    even_high_ += shift_down(even_low_, 32);
    odd_high_ += shift_down(odd_low_, 32);
    even_low_ &= splat(0xffff'ffff);
    odd_low_ &= splat(0xffff'ffff);
  }

  /// Needs a fold first.
  HWY_INLINE RoughColumns rough() const {
    // The quotient by the base in sixteenths, which any rounding mode gives to within 1.1.
    const auto part = [](LimbVector x, double weight)
                          HWY_ATTR { return from_integers(x) * all(16 * weight / 1e18); };
    const LimbVector sixteenths =
        to_integers(part(odd_high_, 0x1p32 * half_base) +
                    (part(odd_low_, half_base) + part(even_high_, 0x1p32)));
    const LimbVector odd = odd_low_ + hn::ShiftLeft<32>(odd_high_);
    return {even_low_ + hn::ShiftLeft<32>(even_high_) + multiply_by_half(odd, splat(half_base)),
            shift_down(sixteenths + splat(8), 4) - splat(1)};
  }

 private:
  LimbVector even_low_;
  LimbVector even_high_;
  LimbVector odd_low_;
  LimbVector odd_high_;
};

using LeftHalves = Halves<tallest_column + run_columns>;
using RightHalves = Halves<tallest_column>;

/// Sums one block of columns from column k on.
HWY_INLINE void sum_block(RoughColumns* out, const LeftHalves& a, const RightHalves& b, I64 k) {
  Columns lower;
  Columns upper;
  // One step more than b has limbs, for its top half.
  const I64 last = std::min(k + block_columns, b.size + 1);
  for (I64 j = std::max<I64>(k + 1 - a.size, 0); j < last;) {
    LimbVector below = splat(b.high()[j - 1]);
    for (const I64 stop = std::min(j + Columns::steps_between_folds, last); j < stop; ++j) {
      const LimbVector low = splat(b.low()[j]);
      const LimbVector high = splat(b.high()[j]);
      lower.add(a.low() + (k - j), a.high() + (k - j), low, high, below);
      upper.add(a.low() + (k - j + lanes), a.high() + (k - j + lanes), low, high, below);
      below = high;
    }
    lower.fold();
    upper.fold();
  }
  out[0] = lower.rough();
  out[1] = upper.rough();
}

HWY_NOINLINE void sum_columns(std::span<Limb> out, Limbs a, Limbs b, I64 first) noexcept {
  const RightHalves right(b);
  LimbWriter writer(out);
  RoughColumns run[run_columns / lanes];
  const I64 end = first + std::ssize(out);
  for (I64 start = first; start < end; start += run_columns) {
    const I64 stop = std::min(start + run_columns, end);
    const I64 top = std::min(stop, std::ssize(a));
    const I64 bottom = std::clamp(start - std::ssize(b), I64{0}, top);
    const LeftHalves left(a.subspan(bottom, top - bottom));
    for (I64 k = start; k < stop; k += block_columns) {
      sum_block(run + (k - start) / lanes, left, right, k - bottom);
    }
    for (I64 i = 0; start + i * lanes < stop; ++i) writer.write(run[i]);
  }
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

void sum_columns(std::span<detail::Limb> out, detail::Limbs a, detail::Limbs b,
                 detail::I64 first) noexcept {
  assert(b.size() <= tallest_column && first > -static_cast<detail::I64>(widest_block));
  DECADIC_DISPATCH(sum_columns)(out, a, b, first);
}

}  // namespace decadic::kernel
#endif
