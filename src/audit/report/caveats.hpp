#pragma once

#include "audit/report/results.hpp"

namespace decadic::audit::report {

/// Warns of unfinished runs, missing shards, and runs on other machines or with other seeds or
/// versions.
void add_caveats(Results& results);

}  // namespace decadic::audit::report
