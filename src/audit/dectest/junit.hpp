#pragma once

#include <ostream>

#include "audit/dectest/summary.hpp"

namespace decadic::audit::dectest {

/// Writes JUnit XML that fits junit-10.xsd: one suite, with a test case for each row and each
/// problem. What makes the run fail is a failure or an error, and a known failure counts as
/// skipped. Needs a summary with its `rows`.
void write_junit(std::ostream& out, const Summary& summary);

}  // namespace decadic::audit::dectest
