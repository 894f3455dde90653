#pragma once

// The vector loops of columns. One that gives false declines the block, and may have written to it.

#include "engine/columns/executor/plan.hpp"
#include "engine/columns/executor/values.hpp"

namespace decadic::kernel {

using columns::internal::Block;
using columns::internal::Fit;
using columns::internal::Mask;
using columns::internal::Operation;
using columns::internal::Plan;
using columns::internal::Relation;
using columns::internal::Values;

// On values as they are stored, of any size. Two operands need the same words, which must hold them
// when they are shifted.

/// The powers of ten that bring two operands to one scale.
struct Shifts {
  int a = 0;
  int b = 0;
};

/// n such that no valid row exceeds 2^n in size.
int survey(const Block& block, const Values& a);
/// A sum, a difference or a copy with no drop or raise, into the operands' words.
bool add_planes(Block& block, const Plan& plan, const Values& a, const Values& b, int precision);
/// The valid rows in which a has that relation to b.
Mask compare_planes(const Block& block, Relation relation, const Values& a, const Values& b,
                    Shifts shifts = {});
/// The sum of the valid rows, in two's complement.
detail::Words<5> total(const Block& block, const Values& a);

// On values that fit a lane. These find out as they go whether the values do.

/// Whether operands of at most 2^a and 2^b in size are worth giving to `compute_small`.
bool suits_lanes(const Plan& plan, int bits_a, int bits_b);
bool compute_small(Block& block, const Plan& plan, const Fit& fit, const Values& a,
                   const Values& b);
/// Needs a plan that suits lanes for some values, with no drop.
std::optional<Mask> compare_small(const Block& block, Relation relation, const Plan& plan,
                                  const Values& a, const Values& b);
/// The sum of the valid rows' products.
std::optional<detail::Words<5>> dot_small(const Block& block, const Values& a, const Values& b);

inline constexpr std::size_t few_groups = 8;

struct GroupSums {
  std::array<detail::I64, few_groups> sums;
  detail::U64 present;  ///< A bit for each group that has a row.
};

/// Declines a group that is not below `count`, which is at most `few_groups`.
std::optional<GroupSums> sum_by_small(const Block& block, const Values& a, const Values& groups,
                                      std::size_t count);

// These return the valid rows that they decline.

/// Whether operands of at most 2^a and 2^b in size suit `compute_medium`, which needs that.
bool suits_pairs(const Plan& plan, const Fit& fit, int bits_a, int bits_b);
Mask compute_medium(Block& block, const Plan& plan, const Fit& fit, const Values& a,
                    const Values& b);

Mask to_doubles(Block& block, const Values& a, int scale);
Mask from_doubles(Block& block, const Fit& fit, const Values& doubles);

}  // namespace decadic::kernel
