#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "audit/bench/suite.hpp"

namespace decadic::audit::bench {

/// Cases of one operation and context, with the oracle's answers.
struct Dataset {
  std::vector<Case> cases;
  std::vector<Outcome> expected;
  std::string sha256;  ///< Of the operation, the context and the operands.
  Columns columns{};   ///< With no rows unless the cases are timed as whole columns.

  bool is_of_columns() const { return columns.rows > 0; }
  /// What one pass computes.
  std::uint64_t operations() const { return is_of_columns() ? columns.rows : cases.size(); }
};

/// Dataset `index` of a workload. Throws if the oracle has no finite answer to a case, or a rounded
/// one in a suite of exact results. Any thread may call it.
Dataset make_dataset(const Workload& workload, std::size_t index, std::uint64_t seed);

}  // namespace decadic::audit::bench
