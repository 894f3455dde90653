#pragma once

#include <span>

#include "audit/bench/trial.hpp"

namespace decadic::audit::bench {

/// Times the trials of a validated workload side by side in one scope, and emits their samples.
void time_cell(const Workload& workload, Scope scope, std::span<Trial> trials, const Setup& setup);

}  // namespace decadic::audit::bench
