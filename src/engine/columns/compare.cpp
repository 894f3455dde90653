#include "decadic/operators.hpp"
#include "engine/columns/executor/operands.hpp"
#include "engine/columns/executor/rows.hpp"

namespace decadic::columns {
namespace internal {
namespace {

template <int N>
[[gnu::noinline, gnu::flatten]] Mask compare_rows(const Block& block, Relation relation,
                                                  const Plan plan, const Values a, const Values b) {
  Mask holds{};
  for_each_row(block.valid, [&](std::size_t row) {
    const Words<N> difference =
        shifted(a.at<N>(row), plan.shift_a) - shifted(b.at<N>(row), plan.shift_b);
    const bool answer = relation == Relation::less ? has_top_bit(difference) : is_zero(difference);
    holds[row / 64] |= U64{answer} << row % 64;
  });
  return holds;
}

/// The valid rows in which the relation holds.
Mask compare_block(const Block& block, Relation relation, const Plan& plan, Operands& operands) {
  const Values& a = operands.a.values();
  const Values& b = operands.b.values();
  Mask holds{};
  const auto in_planes = [&] {
    holds = kernel::compare_planes(block, relation, a, b, {plan.shift_a, plan.shift_b});
    return true;
  };
  // With nothing to shift, planes are quicker even for small values.
  if (plan.shift_a == plan.shift_b && operands.have_one_width() && in_planes()) return holds;
  const auto in_lanes = [&] {
    const auto answers = kernel::compare_small(block, relation, plan, a, b);
    holds = answers.value_or(Mask{});
    return answers.has_value();
  };
  const auto in_rows = [&](int x, int y) {
    return in_words(plan, x, y, 0,
                    [&](auto n) { holds = compare_rows<n>(block, relation, plan, a, b); });
  };
  if (operands.work(block, plan, in_lanes, in_planes, in_rows)) return holds;
  for_each_row(block.valid, [&](std::size_t row) {
    count_use(Tier::general);
    const auto order = operands.a.at(row) <=> operands.b.at(row);
    if (relation == Relation::less ? std::is_lt(order) : std::is_eq(order)) flip_row(holds, row);
  });
  return holds;
}

std::size_t compare(Bits out, const Operand& a, const Operand& b, Relation relation, bool wanted) {
  Block block(rows_of(a, b), {std::as_writable_bytes(out.values), out.validity}, 1);
  Operands operands(a, b, true, block);
  const int scale = std::max(operands.a.scale(), operands.b.scale());
  const Plan plan(Operation::subtract, operands.a.scale(), operands.b.scale(), scale, scale);
  while (operands.next(block)) {
    Mask answers = compare_block(block, relation, plan, operands);
    for (std::size_t i = 0; !wanted && i < answers.size(); ++i) answers[i] ^= block.valid[i];
    std::memcpy(block.out, answers.data(), (block.rows + 7) / 8);
  }
  return block.nulls();
}

}  // namespace
}  // namespace internal

using internal::compare;
using internal::Relation;

std::size_t less(Bits out, const Operand& a, const Operand& b) {
  return compare(out, a, b, Relation::less, true);
}

std::size_t less_equal(Bits out, const Operand& a, const Operand& b) {
  return compare(out, b, a, Relation::less, false);
}

std::size_t greater(Bits out, const Operand& a, const Operand& b) {
  return compare(out, b, a, Relation::less, true);
}

std::size_t greater_equal(Bits out, const Operand& a, const Operand& b) {
  return compare(out, a, b, Relation::less, false);
}

std::size_t equal(Bits out, const Operand& a, const Operand& b) {
  return compare(out, a, b, Relation::equal, true);
}

std::size_t not_equal(Bits out, const Operand& a, const Operand& b) {
  return compare(out, a, b, Relation::equal, false);
}

}  // namespace decadic::columns
