#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "audit/report/results.hpp"
#include "audit/report/table.hpp"

namespace decadic::audit::report {

/// One subject's time over another's, in the cells of one suite and scope where they were timed
/// together and neither is contradicted.
struct Mean {
  std::string suite;
  Scope scope = Scope::arithmetic_only;
  std::string subject;
  std::string baseline;
  std::size_t cells = 0;
  double ratio = 0;  ///< The geometric mean.
  double lowest = 0;
  double highest = 0;
};

enum class Pairs : std::uint8_t { with_baseline, all };

std::vector<Mean> means(const Results& results, Pairs which = Pairs::with_baseline);
Table means_table(const Results& results);

/// Explains the mark on contradicted times; empty if there are none.
std::string contradictions_note(const Results& results);

/// For reading: a table for each suite and scope, with the subjects side by side.
std::vector<Table> speed_tables(const Results& results);

/// For programs: a row for each subject in each cell, with every figure.
Table timings_table(const Results& results);

}  // namespace decadic::audit::report
