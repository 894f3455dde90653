// Columns to and from doubles.

#include <cmath>

#include "engine/kernel/nearest.hpp"
#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/columns/lanes/doubles.cpp"
#include <hwy/foreach_target.h>

#include "engine/columns/lanes/result-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

using detail::double_powers;

HWY_INLINE void store_reals(RealVector x, std::byte* out, std::size_t row) {
  store_planes(Planes<1>{as<I64>(x)}, out + 8 * row);
}

/// Both operands are exact, so the processor rounds the true quotient.
HWY_NOINLINE void short_to_doubles(Block& block, const I64* low, int scale) {
  const RealVector power = all(double_powers.values[scale]);
  std::byte* const out = block.out;
  for_each_vector(block.rows, block.valid, [&](std::size_t row, LimbVector) DECADIC_LANES {
    store_reals(to_reals(hn::LoadU(LimbLanes{}, low + row)) / power, out, row);
  });
}

/// Multiplies by 10^-scale in pairs of doubles, to within 2^-100 of the value, and declines a row
/// where that could round either way. Needs values of at most 2^127, and a scale of at most 44.
template <int W>
HWY_NOINLINE Mask long_to_doubles(Block& block, Values a, int scale) {
  const RealVector first = all(double_powers.values[scale / 2]);
  const RealVector second = all(double_powers.values[scale - scale / 2]);
  const RealVector power = first * second;
  const RealVector inverse = all(1) / power;
  const RealVector inverse_rest = inverse * hn::NegMulAdd(inverse, hn::MulSub(first, second, power),
                                                          hn::NegMulAdd(inverse, power, all(1)));
  std::byte* const out = block.out;
  return rows_where(block.rows, block.valid, [&](std::size_t row, LimbVector valid) DECADIC_LANES {
    const Planes<W> x = load_planes<W>(a, row);
    const LimbVector negative = is_negative(x.top());
    const LimbVector low = x[0] ^ negative;
    const LimbVector high = W == 1 ? splat(0) : x[W > 1] ^ negative;
    // The magnitude, in three parts of 44 bits.
    const LimbVector part = splat((U64{1} << 44) - 1);
    const RealVector top = to_reals(shift_down(high, 24)) * all(0x1p88);
    const RealVector middle =
        to_reals((hn::ShiftLeft<20>(high) | shift_down(low, 44)) & part) * all(0x1p44);
    const RealVector bottom = to_reals((low & part) - negative);
    const RealVector upper = top + middle;
    const RealVector size = upper + bottom;
    const RealVector size_rest = (middle - (upper - top)) + (bottom - (size - upper));
    const RealVector value = size * inverse;
    const RealVector rest = hn::MulAdd(
        size_rest, inverse, hn::MulAdd(size, inverse_rest, hn::MulSub(size, inverse, value)));
    const RealVector above = value + hn::MulAdd(value, all(0x1p-96), rest);
    const RealVector below = value + hn::NegMulAdd(value, all(0x1p-96), rest);
    store_reals(as<double>((as<I64>(above) | hn::ShiftLeft<63>(negative)) & valid), out, row);
    return hn::Not(truth<RealLanes>(above == below));
  });
}

Mask to_doubles(Block& block, const Values& a, Surveyed surveyed, int scale) {
  if (scale >= 0 && scale <= 22 && surveyed.bits <= 51) {
    short_to_doubles(block, surveyed.low, scale);
    return {};
  }
  if (!has_fused_product || scale < 0 || scale > 44 || surveyed.bits > 127) return block.valid;
  return columns::internal::with_words(a.words,
                                       [&](auto w) { return long_to_doubles<w>(block, a, scale); });
}

/// Finds the nearest count of half units. If that converts back to the double and has at most 15
/// digits, it is what the double prints as. If it converts to another, the printed number lies on
/// the same side of it as the double does.
HWY_NOINLINE Mask from_doubles(Block& block, const Fit& fit, const Values& source) {
  if (!has_fused_product || fit.scale < 0 || fit.scale > 22) return block.valid;
  const Values doubles = source;
  const RealVector halves_in_one = all(2 * double_powers.values[fit.scale]);
  const LaneResult result(block, fit, 0);
  return rows_where(block.rows, block.valid, [&](std::size_t row, LimbVector valid) DECADIC_LANES {
    const LimbVector bits = load_planes<1>(doubles, row)[0];
    const RealVector size = hn::Abs(as<double>(bits));
    const Whole halves = Whole::of(hn::MulAdd(size, halves_in_one, all(rounder)));
    const RealVector nearest = halves.real / halves_in_one;
    const LimbVector quarters = halves.integer + halves.integer - truth<RealLanes>(size > nearest) +
                                truth<RealLanes>(size < nearest);
    const LimbVector residue = quarters & splat(3);
    const RealVector bound =
        hn::IfThenElse(hn::RebindMask(RealLanes{}, residue == splat(2)), all(2e14), all(2e15));
    const LimbVector value = result.rounded(shift_down(quarters, 2), residue, is_negative(bits));
    return result.put(row, value, valid) | result.is_refused(residue) |
           hn::Not(truth<RealLanes>(halves.real < bound));
  });
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

Mask to_doubles(Block& block, const Values& a, Surveyed surveyed, int scale) {
  const RoundToNearest mode;
  return DECADIC_DISPATCH(to_doubles)(block, a, surveyed, scale);
}

Mask from_doubles(Block& block, const Fit& fit, const Values& doubles) {
  const RoundToNearest mode;
  return DECADIC_DISPATCH(from_doubles)(block, fit, doubles);
}

}  // namespace decadic::kernel
#endif
