#pragma once

#include <string>
#include <vector>

#include "audit/report/results.hpp"
#include "audit/report/table.hpp"

// What the benchmark did not time, and why.
namespace decadic::audit::report {

/// Those that a run planned and none measured.
std::vector<events::WorkloadId> unreached_workloads(const Results& results);

/// Why there are any: "the time budget ran out first".
std::string unreached_reason(const Results& results);

/// How many workloads were measured, out of how many.
std::string coverage_text(const Results& results);

/// The unreached workloads. Operations of a suite that lack the same sizes share a row.
Table unreached_table(const Results& results);

/// For each library, the measured workloads by what became of it in them.
Table workloads_table(const Results& results);

}  // namespace decadic::audit::report
