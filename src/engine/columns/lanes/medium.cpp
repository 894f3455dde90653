// Quotients, and rounded products and copies, of values of up to 30 digits, in pairs of doubles.

#include "engine/kernel/nearest.hpp"
#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/columns/lanes/medium.cpp"
#include <hwy/foreach_target.h>

#include "engine/columns/lanes/pairs-inl.hpp"
#include "engine/columns/lanes/planes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

/// A whole number, and its low word.
struct Medium {
  Pair size;
  LimbVector word;

  HWY_INLINE static Medium power(int count) {
    U64 word = 1;
    for (int i = 0; i < count; ++i) word *= 10;
    return {Pair::power(count), splat(word)};
  }

  /// Needs values of at most 2^102 in size.
  HWY_INLINE static Medium at(const Values& a, std::size_t row) {
    const Planes<2> x = low_planes(a.data + row * a.stride, a.words);
    const RealVector upper = to_reals(hn::ShiftLeft<13>(x[1]) | shift_down(x[0], 51));
    const RealVector lower = to_reals(x[0] & splat((U64{1} << 51) - 1));
    return {Pair::sum(upper * all(0x1p51), lower), x[0]};
  }
};

/// upper * 2^47 + lower. Needs both at most 2^51 in size.
[[maybe_unused]] HWY_INLINE Planes<2> joined_planes(LimbVector upper, LimbVector lower) {
  const LimbVector bias = splat(U64{1} << 52);
  const LimbVector top = upper + shift_down(lower + bias, 47) + (bias - shift_down(bias, 47));
  return {hn::ShiftLeft<47>(upper) + lower, shift_down(top, 17) - shift_down(bias, 17)};
}

/// Each row is x * y / divisor, whose count of halves is estimated to within 2^-100 of itself, and
/// so below 2^98 is made whole to within one. The estimate tells on which side of that whole number
/// the true count lies, unless they are closer than its error. Then twice the product, less that
/// many divisors, is under 2^-98 of the product, so for a product below 2^160 the low words give
/// it.
template <Operation What>
HWY_NOINLINE Mask medium_rows(Block& block, const Plan& plan, const Fit& fit, const Values a,
                              const Values b) {
  constexpr bool by_column = What == Operation::divide;
  const Medium up = Medium::power(plan.shift_a);
  const Medium down = Medium::power(plan.drop);
  const RealVector down_inverse = all(1) / down.size.high;
  const RealVector most = Pair::power(std::min(fit.precision, 44)).high * all(1 - 0x1p-40) - all(1);
  const RealVector bound = hn::Min(most, all(0x1p97));
  const LaneRounder rule(fit.mode);
  const LimbVector allowed = splat(fit.may_round ? 3 : 0);
  std::byte* const out = block.out;
  const std::size_t bytes = fit.bytes;
  const Rows<false> rows{block.rows, block.valid};
  return rows.where([&](std::size_t row, LimbVector valid) DECADIC_LANES {
    const Medium x = Medium::at(a, row);
    const Medium y = What == Operation::multiply ? Medium::at(b, row) : up;
    const Medium divisor = by_column ? Medium::at(b, row) : down;
    const Pair dividend = What == Operation::copy ? x.size : product(x.size, y.size);
    const Pair ratio =
        quotient(dividend, divisor.size, by_column ? all(1) / divisor.size.high : down_inverse);

    const RealVector upper = hn::MulAdd(ratio.high, all(0x1p-47), all(rounder));
    const RealVector middle = hn::NegMulAdd(upper - all(rounder), all(0x1p47), ratio.high);
    const RealVector halves = hn::MulAdd(middle + ratio.low, all(2), all(rounder));
    const RealVector excess = hn::NegMulAdd(halves - all(rounder), all(0.5), middle) + ratio.low;
    const LimbVector upper_part = as<I64>(upper) - as<I64>(all(rounder));

    const RealVector size = hn::Abs(ratio.high);
    const auto is_near = hn::Abs(excess) <= size * all(0x1p-100);
    LimbVector declined = hn::Not(truth<RealLanes>(size < bound));
    LimbVector above = truth<RealLanes>(excess > all(0));
    LimbVector below = hn::Not(above);
    if (!hn::AllFalse(RealLanes{}, is_near)) {
      const LimbVector count =
          hn::ShiftLeft<48>(upper_part) + as<I64>(halves) - as<I64>(all(rounder));
      const LimbVector rest = negated_if(is_negative(as<I64>(divisor.size.high)),
                                         hn::ShiftLeft<1>(x.word * y.word) - count * divisor.word);
      const auto near = hn::RebindMask(LimbLanes{}, is_near);
      above = hn::IfThenElse(near, truth(rest > splat(0)), above);
      below = hn::IfThenElse(near, is_negative(rest), below);
      declined |= truth(near) & truth<RealLanes>(hn::Abs(dividend.high) >= all(0x1p160));
    }
    const LimbVector quarters = rule.quarters(halves, above, below);
    if constexpr (What == Operation::copy) declined |= truth((quarters & splat(3)) > allowed);
    const LimbVector lower = rule.rounded(quarters, is_negative(as<I64>(ratio.high)));
    const Planes<2> result = joined_planes(upper_part & valid, lower & valid);
    if (bytes == 16) [[likely]] {
      store_planes(result, out + 16 * row);
    } else {
      const LimbVector sign = is_negative(result[1]);
      store_planes(Planes<4>{result[0], result[1], sign, sign}, out + 32 * row);
    }
    return declined;
  });
}

Mask compute_medium(Block& block, const Plan& plan, const Fit& fit, const Values& a,
                    const Values& b) {
  if constexpr (has_fused_product) {
    const RoundToNearest mode;
    return (plan.operation == Operation::multiply ? medium_rows<Operation::multiply>
            : plan.operation == Operation::divide
                ? medium_rows<Operation::divide>
                : medium_rows<Operation::copy>)(block, plan, fit, a, b);
  }
  return block.valid;
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

bool suits_pairs(const Plan& plan, const Fit& fit, int bits_a, int bits_b) {
  const Operation what = plan.operation;
  const bool is_known =
      what == Operation::divide ||
      (plan.drop != 0 && (what == Operation::multiply || what == Operation::copy) &&
       !plan.clears_sign && !plan.flips_sign);
  // Results that are likely to be too long are not worth the try.
  const int divisor_bits =
      what == Operation::divide ? bits_b : columns::internal::bits_of_power(plan.drop);
  return is_known && std::max(bits_a, bits_b) <= 102 &&
         plan.bits(bits_a, bits_b) - divisor_bits <= 99 &&
         std::max(plan.shift_a, plan.drop) <= 44 && plan.raise == 0 && plan.shift_b == 0 &&
         fit.bytes >= 16 && fit.mode != Rounding::zero_five_up;
}

Mask compute_medium(Block& block, const Plan& plan, const Fit& fit, const Values& a,
                    const Values& b) {
  return DECADIC_DISPATCH(compute_medium)(block, plan, fit, a, b);
}

}  // namespace decadic::kernel
#endif
