#pragma once

#include <span>
#include <string>
#include <vector>

#include "audit/report/pace.hpp"
#include "audit/report/results.hpp"
#include "audit/report/table.hpp"

namespace decadic::audit::report {

/// A row for each library: its standing, what it was asked, and its pace.
Table overview_table(const Results& results);
/// The winner of each showcased cell.
Table fastest_table(const Results& results, Operands operands);

/// The official rows by disposition, for each of `libraries`: all together, then by operation.
Table conformance_table(std::span<const Library> libraries);
/// The official rows that each limit of a library's claims kept from being asked, or let pass.
Table excuses_table(std::span<const Library> libraries);
/// An example of each cause in each operation.
Table faults_table(const Results& results);
/// One example of each cause.
Table causes_table(const Results& results);
Table hunts_table(const Results& results);

Table versions_table(const Results& results);
Table runs_table(const Results& results);
Table fingerprints_table(const Results& results);

/// What the figures under "time" mean.
std::string pace_caption(const Results& results);

/// The whole report but for its charts and fingerprints.
std::string to_markdown(const Results& results);

/// The faults of the hunt and the benchmark, for `conform` to replay; empty if there are none.
std::string to_dectest(const Results& results);

}  // namespace decadic::audit::report
