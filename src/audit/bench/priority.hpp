#pragma once

#include <vector>

#include "audit/bench/suite.hpp"

namespace decadic::audit::bench {

/// Every workload of every suite, those that tell the most first, so that a run which ends at any
/// point has covered the common operations broadly.
std::vector<Workload> by_priority();

}  // namespace decadic::audit::bench
