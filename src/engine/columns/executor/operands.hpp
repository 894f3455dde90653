#pragma once

#include "engine/columns/executor/reader.hpp"
#include "engine/columns/lanes/lanes.hpp"

namespace decadic::columns::internal {

/// The two operands of a function, read in step.
struct Operands {
  Reader a;
  Reader b;

  /// If `aligns`, a constant takes the column's words and scale where it can.
  Operands(const Operand& x, const Operand& y, bool aligns, const Block& block)
      : a(x, (aligns ? y : x).type(), block), b(y, (aligns ? x : y).type(), block) {}

  /// Moves the block and both operands on; false at the end.
  bool next(Block& block) {
    if (!block.next()) return false;
    a.next(block);
    b.next(block);
    return true;
  }

  bool are_aligned() const {
    return a.scale() == b.scale() && a.values().words == b.values().words;
  }

  std::pair<kernel::Surveyed, kernel::Surveyed> survey(const Block& block) {
    return {{a.low(), a.survey(block)}, {b.low(), b.survey(block)}};
  }
};

}  // namespace decadic::columns::internal
