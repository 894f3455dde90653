#pragma once

#include <string>
#include <vector>

#include "audit/bench/contender.hpp"
#include "audit/events/event.hpp"
#include "cli/subject_registry.hpp"

namespace decadic::cli {

/// Starts each subject. A name given again is told apart as `NAME#2`.
std::vector<audit::bench::Contender> start_contenders(const std::vector<std::string>& names,
                                                      Timeout timeout);

audit::events::SubjectSeen sighting_of(const audit::bench::Contender& contender);

}  // namespace decadic::cli
