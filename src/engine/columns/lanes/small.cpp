// Arithmetic on values that fit a lane: exactly in integers, and where it rounds, in doubles.

#include "engine/kernel/nearest.hpp"
#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/columns/lanes/small.cpp"
#include <hwy/foreach_target.h>

#include "engine/columns/lanes/result-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

using columns::internal::bits_of_power;
using detail::double_powers;

/// An operand times a power of ten, which a lane must hold.
class Shifted {
 public:
  HWY_INLINE Shifted(Surveyed x, int shift)
      : low_(x.low), shift_(shift), power_(splat(detail::power_of_ten<U64>(shift))) {}

  HWY_INLINE LimbVector at(std::size_t row) const {
    const LimbVector x = hn::LoadU(LimbLanes{}, low_ + row);
    return shift_ == 0 ? x : x * power_;
  }

 private:
  const I64* low_;
  int shift_;
  LimbVector power_;
};

template <Operation What>
HWY_INLINE LimbVector exactly(LimbVector a, LimbVector b) {
  if constexpr (What == Operation::add) return a + b;
  if constexpr (What == Operation::subtract) return a - b;
  if constexpr (What == Operation::multiply) return a * b;
  return hn::Abs(a);
}

template <Operation What>
HWY_NOINLINE bool exact_rows(Block& block, const Plan& plan, const Fit& fit, Surveyed a,
                             Surveyed b) {
  const Shifted x(a, plan.shift_a);
  const Shifted y(b, plan.shift_b);
  const LaneResult result(block, fit, plan.raise);
  LimbVector misfit = splat(0);
  for_each_vector(block.rows, block.valid, [&](std::size_t row, LimbVector valid) DECADIC_LANES {
    misfit |= result.put(row, exactly<What>(x.at(row), y.at(row)), valid);
  });
  return !is_any(misfit);
}

/// Each row is x * y / divisor, for whole numbers of which the divisor is at most 2^51.
///
/// The product is `high + low` exactly. Its estimated quotient is rounded at most twice before it
/// is made whole, so below 2^50 it is off by less than one. What that leaves of `high` is a whole
/// number below 2^53, so the fused remainder is exact.
template <Operation What>
HWY_NOINLINE bool divided_rows(Block& block, const Plan& plan, const Fit& fit, Surveyed a,
                               Surveyed b) {
  constexpr bool by_column = What == Operation::divide || What == Operation::remainder;
  constexpr bool has_product = by_column || What == Operation::multiply;
  const Shifted first(a, by_column ? 0 : plan.shift_a);
  const Shifted second(b, plan.shift_b);
  const RealVector power = all(double_powers.values[by_column ? plan.shift_a : plan.drop]);
  const RealVector inverse = all(1) / power;
  const LaneResult result(block, fit, plan.raise);
  LimbVector misfit = splat(0);
  for_each_vector(block.rows, block.valid, [&](std::size_t row, LimbVector valid) DECADIC_LANES {
    const LimbVector p = has_product ? first.at(row) : exactly<What>(first.at(row), second.at(row));
    const LimbVector q = has_product ? second.at(row) : splat(0);
    const LimbVector negative = is_negative(What == Operation::remainder ? p : p ^ q);
    const RealVector x = hn::Abs(to_reals(p));
    const RealVector y = by_column ? power : hn::Abs(to_reals(q));
    const RealVector divisor = by_column ? hn::Abs(to_reals(q)) : power;
    const RealVector high = has_product ? x * y : x;
    const Whole estimate = Whole::of(by_column ? high / divisor + all(rounder)
                                               : hn::MulAdd(high, inverse, all(rounder)));
    RealVector rest = hn::NegMulAdd(estimate.real, divisor, high);
    if constexpr (has_product) rest += hn::MulSub(x, y, high);
    const auto is_over = rest < all(0);
    rest += hn::IfThenElseZero(is_over, divisor);
    // A zero divisor gives an infinity or a NaN, which fails this too.
    LimbVector wrong = hn::Not(truth<RealLanes>(estimate.real < all(0x1p50)));
    LimbVector value;
    if constexpr (What == Operation::remainder) {
      value = negated_if(negative, Whole::of(rest + all(rounder)).integer);
    } else {
      const LimbVector residue =
          hn::Neg(truth<RealLanes>(rest > all(0)) + truth<RealLanes>(rest + rest >= divisor) +
                  truth<RealLanes>(rest + rest > divisor));
      value = result.rounded(estimate.integer + truth<RealLanes>(is_over), residue, negative);
      wrong |= result.is_refused(residue);
    }
    misfit |= (wrong & valid) | result.put(row, value, valid);
  });
  return !is_any(misfit);
}

template <Operation What>
bool compute_as(Block& block, const Plan& plan, const Fit& fit, Surveyed a, Surveyed b) {
  const int bits = plan.bits(a.bits, b.bits);
  if (plan.raise > 18) return false;
  bool suits_doubles = false;
  if constexpr (What == Operation::divide || What == Operation::remainder) {
    suits_doubles = plan.drop == 0 && plan.shift_a <= 22 &&
                    std::max(a.bits, b.bits + bits_of_power(plan.shift_b)) <= 51;
  } else if (plan.drop == 0) {
    return bits + bits_of_power(plan.raise) <= 62 && exact_rows<What>(block, plan, fit, a, b);
  } else {
    // Quotients that are likely to be too long are not worth the try.
    suits_doubles = plan.drop <= 15 && bits - bits_of_power(plan.drop) <= 51 &&
                    (What == Operation::multiply ? std::max(a.bits, b.bits) : bits) <= 51;
  }
  if constexpr (has_fused_product) {
    if (suits_doubles) {
      const RoundToNearest mode;
      return divided_rows<What>(block, plan, fit, a, b);
    }
  }
  return false;
}

bool compute_small(Block& block, const Plan& plan, const Fit& fit, Surveyed a, Surveyed b) {
  return columns::internal::with_operation(
      plan.operation, [&](auto what) { return compute_as<what>(block, plan, fit, a, b); });
}

HWY_NOINLINE Mask compare_small(const Block& block, Relation relation, const Plan& plan, Surveyed a,
                                Surveyed b) {
  const Shifted x(a, plan.shift_a);
  const Shifted y(b, plan.shift_b);
  return rows_where(block.rows, block.valid, [&](std::size_t row, LimbVector) DECADIC_LANES {
    return truth(relation == Relation::less ? x.at(row) < y.at(row) : x.at(row) == y.at(row));
  });
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

bool compute_small(Block& block, const Plan& plan, const Fit& fit, Surveyed a, Surveyed b) {
  return DECADIC_DISPATCH(compute_small)(block, plan, fit, a, b);
}

Mask compare_small(const Block& block, Relation relation, const Plan& plan, Surveyed a,
                   Surveyed b) {
  return DECADIC_DISPATCH(compare_small)(block, relation, plan, a, b);
}

}  // namespace decadic::kernel
#endif
