// Arithmetic on values that fit a lane: exactly in integers, and where it rounds, in doubles.

#include "engine/kernel/nearest.hpp"
#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/columns/lanes/small.cpp"
#include <hwy/foreach_target.h>

#include "engine/columns/lanes/rounder-inl.hpp"
#include "engine/columns/lanes/small-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

using detail::double_powers;

template <Operation What, bool Usual, class Range>
HWY_NOINLINE bool exact_rows(Range rows, Block& block, const Plan& plan, const Fit& fit,
                             const Values& a, const Values& b) {
  LaneOperands<What, Usual> operands(plan, a, b);
  const LaneWriter<Usual> writer(block, fit, plan.raise, INT64_MAX);
  LimbVector misfit = splat(0);
  rows.for_each([&](std::size_t row, LimbVector valid) DECADIC_LANES {
    misfit |= writer.put(row, operands.exact(row, valid), valid);
  });
  return !is_any(misfit) && operands.suited(plan);
}

/// Each row is x * y / divisor, for whole numbers of which the divisor is at most 2^51.
///
/// The product is `high + low` exactly. The estimate of how many units it holds is rounded twice
/// before it is made whole, so below 2^51 it is off by less than one. What that leaves of `high` is
/// a multiple of a half below 2^52, so the fused remainder is exact. The unit is half the divisor,
/// which tells how to round, or for a remainder the whole.
template <Operation What, bool Usual, class Range>
HWY_NOINLINE bool divided_rows(Range rows, Block& block, const Plan& plan, const Fit& fit,
                               const Values& a, const Values& b) {
  constexpr bool by_column = is_division(What);
  constexpr bool is_remainder = What == Operation::remainder;
  LaneOperands<What, Usual> operands(plan, a, b);
  const LaneRounder rule(fit.mode);
  const LaneWriter<Usual> writer(block, fit, plan.raise, LaneRounder::largest);
  // A dividend is doubled, where a power of ten is halved.
  const double power = double_powers.values[by_column ? plan.shift_a : plan.drop];
  const RealVector factor = all(is_remainder ? power : by_column ? 2 * power : power / 2);
  const RealVector inverse = all(1) / factor;
  const LimbVector refused = splat(fit.may_round ? 0 : 3);
  LimbVector misfit = splat(0);
  rows.for_each([&](std::size_t row, LimbVector valid) DECADIC_LANES {
    const LimbVector p = is_sum(What) ? operands.exact(row, valid) : operands.first(row, valid);
    const RealVector q = is_sum(What) ? factor : to_reals(operands.second(row, valid));
    const RealVector x = is_remainder ? hn::Abs(to_reals(p)) : to_reals(p);
    const RealVector y = by_column ? factor : q;
    const RealVector unit = is_remainder ? hn::Abs(q) : by_column ? q : factor;
    const RealVector high = is_sum(What) ? x : x * y;
    const RealVector units =
        by_column ? high / unit + all(rounder) : hn::MulAdd(high, inverse, all(rounder));
    RealVector rest = hn::NegMulAdd(units - all(rounder), unit, high);
    if constexpr (!is_sum(What)) rest += hn::MulSub(x, y, high);
    // The exponent changes past 2^51, and for what a zero divisor gives.
    LimbVector wrong = shift_down(as<I64>(units) ^ as<I64>(all(rounder)), is_remainder ? 50 : 52);
    LimbVector value;
    if constexpr (is_remainder) {
      rest += hn::IfThenElseZero(rest < all(0), unit);
      value = negated_if(is_negative(p), as<I64>(rest + all(rounder)) - as<I64>(all(rounder)));
    } else {
      if constexpr (by_column) rest *= unit;
      const LimbVector quarters =
          rule.quarters(units, truth<RealLanes>(rest > all(0)), truth<RealLanes>(rest < all(0)));
      value = rule.rounded(quarters);
      if constexpr (What == Operation::copy) wrong |= quarters & refused;
    }
    misfit |= (wrong & valid) | writer.put(row, value, valid);
  });
  return !is_any(misfit) && operands.suited(plan);
}

bool compute_small(Block& block, const Plan& plan, const Fit& fit, const Values& a,
                   const Values& b) {
  assert(fit.may_round || plan.operation == Operation::copy);
  const bool is_plain = is_usual(a) && is_usual(b) && fit.bytes == 16 && plan.raise == 0;
  return on_rows(block, is_plain, [&](auto usual, auto rows) {
    return columns::internal::with_operation(plan.operation, [&](auto what) {
      constexpr Operation operation = what;
      constexpr bool quick = decltype(usual)::value;
      if constexpr (!is_division(operation)) {
        if (plan.drop == 0) return exact_rows<operation, quick>(rows, block, plan, fit, a, b);
      }
      if constexpr (has_fused_product) {
        const RoundToNearest mode;
        return divided_rows<operation, quick>(rows, block, plan, fit, a, b);
      }
      return false;
    });
  });
}

HWY_NOINLINE std::optional<Mask> compare_small(const Block& block, Relation relation,
                                               const Plan& plan, const Values& a, const Values& b) {
  return on_rows(block, is_usual(a) && is_usual(b), [&](auto usual, auto rows) DECADIC_LANES {
    LaneOperands<Operation::subtract, usual> operands(plan, a, b);
    const Mask holds = rows.where([&](std::size_t row, LimbVector valid) DECADIC_LANES {
      const LimbVector x = operands.first(row, valid);
      const LimbVector y = operands.second(row, valid);
      return truth(relation == Relation::less ? x < y : x == y);
    });
    return operands.suited(plan) ? std::optional(holds) : std::nullopt;
  });
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

bool suits_lanes(const Plan& plan, int bits_a, int bits_b) {
  using columns::internal::bits_of_power;
  const int bits = plan.bits(bits_a, bits_b);
  if (plan.raise > 18) return false;
  if (is_division(plan.operation)) {
    return plan.drop == 0 && plan.shift_a <= 22 &&
           std::max(bits_a, bits_b + bits_of_power(plan.shift_b)) <= 51;
  }
  if (plan.drop == 0) return bits + bits_of_power(plan.raise) <= 62;
  // A quotient that is likely to be too long is not worth the try.
  return plan.drop <= 15 && bits - bits_of_power(plan.drop) <= 51 &&
         (is_sum(plan.operation) ? bits : std::max(bits_a, bits_b)) <= 51;
}

bool compute_small(Block& block, const Plan& plan, const Fit& fit, const Values& a,
                   const Values& b) {
  return DECADIC_DISPATCH(compute_small)(block, plan, fit, a, b);
}

std::optional<Mask> compare_small(const Block& block, Relation relation, const Plan& plan,
                                  const Values& a, const Values& b) {
  return DECADIC_DISPATCH(compare_small)(block, relation, plan, a, b);
}

}  // namespace decadic::kernel
#endif
