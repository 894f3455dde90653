#pragma once

#include <ostream>

#include "audit/dectest/summary.hpp"

namespace decadic::audit::dectest {

/// Writes JUnit XML: one suite, with a test case for each row and an error for each problem. A
/// known failure counts as skipped. Needs a summary with its `rows`.
void write_junit(std::ostream& out, const Summary& summary);

}  // namespace decadic::audit::dectest
