#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "audit/report/results.hpp"
#include "audit/report/table.hpp"

namespace decadic::audit::report {

/// A subject's time over its baseline's, in the cells of one suite and scope where both have one.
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

std::vector<Mean> means(const Results& results);
Table means_table(const Results& results);

/// For reading: a table for each suite and scope, with the subjects side by side.
std::vector<Table> speed_tables(const Results& results);

/// For programs: a row for each subject in each cell, with every figure.
Table timings_table(const Results& results);

}  // namespace decadic::audit::report
