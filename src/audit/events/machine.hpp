#pragma once

#include "audit/events/event.hpp"

namespace decadic::audit::events {

Machine this_machine();

/// "AMD EPYC, 2 cores, Linux 6.1 x86_64, host 1f3a9c0e"
std::string to_string(const Machine& machine);

}  // namespace decadic::audit::events
