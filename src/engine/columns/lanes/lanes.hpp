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

// On values as they are stored, of any size. Two operands need the same words and scale.

/// Copies each row's low word, or zero for a null, and returns n such that none exceeds 2^n in
/// size.
int survey(detail::I64* low, const Values& a, std::size_t rows, const Mask& valid);
/// A sum, a difference or a magnitude, into the operands' words.
bool add_aligned(Block& block, Operation operation, const Values& a, const Values& b,
                 int precision);
/// The valid rows in which a has that relation to b.
Mask compare_aligned(const Block& block, Relation relation, const Values& a, const Values& b);
/// The sum of the valid rows, in two's complement.
detail::Words<5> total(const Block& block, const Values& a);

// On the low words that `survey` gives.

struct Surveyed {
  const detail::I64* low;
  int bits;
};

bool compute_small(Block& block, const Plan& plan, const Fit& fit, Surveyed a, Surveyed b);
/// Needs a plan whose bits are at most 62.
Mask compare_small(const Block& block, Relation relation, const Plan& plan, Surveyed a, Surveyed b);

// Conversions. Each returns the valid rows that it declines.

Mask to_doubles(Block& block, const Values& a, Surveyed surveyed, int scale);
Mask from_doubles(Block& block, const Fit& fit, const Values& doubles);

}  // namespace decadic::kernel
