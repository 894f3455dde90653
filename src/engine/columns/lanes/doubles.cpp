// Columns to and from doubles.

#include <cmath>

#include "engine/kernel/nearest.hpp"
#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/columns/lanes/doubles.cpp"
#include <hwy/foreach_target.h>

#include "engine/columns/lanes/pairs-inl.hpp"
#include "engine/columns/lanes/small-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

using detail::double_powers;

HWY_INLINE void store_reals(RealVector x, std::byte* out, std::size_t row) {
  store_planes(Planes<1>{as<I64>(x)}, out + 8 * row);
}

/// Both operands are exact, so the processor rounds the true quotient.
HWY_NOINLINE bool short_to_doubles(Block& block, const Values& a, int scale) {
  const RealVector power = all(double_powers.values[scale]);
  std::byte* const out = block.out;
  return on_rows(block, is_usual(a), [&](auto usual, auto rows) DECADIC_LANES {
    LaneReader<usual> reader(a);
    // Long first rows save the try.
    reader.at(0, splat(-(block.valid[0] & 1)));
    if (reader.bits() > 51) return false;
    rows.for_each([&](std::size_t row, LimbVector valid) DECADIC_LANES {
      store_reals(to_reals(reader.at(row, valid) & valid) / power, out, row);
    });
    return reader.bits() <= 51;
  });
}

/// Divides by 10^scale in pairs of doubles, to within 2^-98 of the value, and declines a row
/// where that could round either way. Needs a scale of at most 44.
template <int W>
HWY_NOINLINE Mask long_to_doubles(Block& block, Values a, int scale) {
  const Pair power = Pair::power(scale);
  const RealVector inverse = all(1) / power.high;
  std::byte* const out = block.out;
  return Rows<false>{block.rows, block.valid}.where([&](std::size_t row,
                                                        LimbVector valid) DECADIC_LANES {
    const Planes<W> x = load_planes<W>(a, row);
    const LimbVector negative = is_negative(x.top());
    // The magnitude is added up in parts of 44 bits, from the top, and what each sum loses is kept.
    Pair size{all(0), all(0)};
#pragma GCC unroll 6
    for (int at = (64 * W - 1) / 44 * 44; at >= 0; at -= 44) {
      LimbVector bits = shift_down(x[at / 64] ^ negative, at % 64);
      if (at % 64 > 20 && at / 64 + 1 < W) {
        bits |= hn::ShiftLeftSame(x[(at / 64 + 1) % W] ^ negative, 64 - at % 64);
      }
      bits &= splat((U64{1} << 44) - 1);
      const RealVector part = to_reals(at == 0 ? bits - negative : bits) * all(std::ldexp(1.0, at));
      const Pair sum = Pair::sum(size.high, part);
      size = {sum.high, size.low + sum.low};
    }
    const auto [value, rest] = quotient(size, power, inverse);
    const RealVector above = value + hn::MulAdd(value, all(0x1p-96), rest);
    const RealVector below = value + hn::NegMulAdd(value, all(0x1p-96), rest);
    store_reals(as<double>((as<I64>(above) | hn::ShiftLeft<63>(negative)) & valid), out, row);
    return hn::Not(truth<RealLanes>(above == below));
  });
}

Mask to_doubles(Block& block, const Values& a, int scale) {
  if (scale >= 0 && scale <= 22 && short_to_doubles(block, a, scale)) return {};
  if (!has_fused_product || scale < 0 || scale > 44) return block.valid;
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
  const LaneRounder rule(fit.mode);
  const LaneWriter<false> writer(block, fit, 0, LaneRounder::largest);
  const LimbVector allowed = splat(fit.may_round ? 3 : 0);
  return Rows<false>{block.rows, block.valid}.where(
      [&](std::size_t row, LimbVector valid) DECADIC_LANES {
        const RealVector x = as<double>(load_planes<1>(doubles, row)[0]);
        const RealVector sum = hn::MulAdd(x, halves_in_one, all(rounder));
        const RealVector halves = sum - all(rounder);
        const RealVector nearest = halves / halves_in_one;
        const LimbVector quarters =
            rule.quarters(sum, truth<RealLanes>(x > nearest), truth<RealLanes>(x < nearest));
        const LimbVector residue = quarters & splat(3);
        const RealVector bound =
            hn::IfThenElse(hn::RebindMask(RealLanes{}, residue == splat(2)), all(2e14), all(2e15));
        return writer.put(row, rule.rounded(quarters), valid) | truth(residue > allowed) |
               hn::Not(truth<RealLanes>(hn::Abs(halves) < bound));
      });
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

Mask to_doubles(Block& block, const Values& a, int scale) {
  const RoundToNearest mode;
  return DECADIC_DISPATCH(to_doubles)(block, a, scale);
}

Mask from_doubles(Block& block, const Fit& fit, const Values& doubles) {
  const RoundToNearest mode;
  return DECADIC_DISPATCH(from_doubles)(block, fit, doubles);
}

}  // namespace decadic::kernel
#endif
