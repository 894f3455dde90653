#pragma once

#include <memory>

#include "audit/subject/launch.hpp"
#include "audit/subject/subject.hpp"

namespace decadic::audit {

/// After this many time-outs, a subject is hurried in each operation that has had one.
inline constexpr int timeouts_before_hurry = 5;

/// Starts an adapter and reads its claims; throws, saying why, if that fails. The subject starts
/// the program again whenever a case has cost it its process.
std::unique_ptr<TimedSubject> start_adapter(Launch launch);

}  // namespace decadic::audit
