#pragma once

#include <string_view>

#include "audit/events/event.hpp"
#include "audit/model/verdict.hpp"

namespace decadic::audit::events {

/// `id` names the row in `dectest`. The command is left for the caller.
Fault make_fault(FailureKind kind, std::string_view id, const Case& question,
                 const Outcome& expected, const Outcome& actual);

}  // namespace decadic::audit::events
