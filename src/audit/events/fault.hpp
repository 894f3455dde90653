#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "audit/events/event.hpp"
#include "audit/model/verdict.hpp"

namespace decadic::audit::events {

/// `id` names the row in `dectest`. The command is left for the caller.
Fault make_fault(FailureKind kind, std::string_view id, const Case& question,
                 const Outcome& expected, const Outcome& actual);

/// The causes of `faults`, the worst first. Their members index `faults`.
std::vector<RankedCause> rank(std::span<const Fault> faults);

}  // namespace decadic::audit::events
