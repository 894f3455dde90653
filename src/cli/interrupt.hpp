#pragma once

#include <atomic>

namespace decadic::cli {

/// From now on the first Ctrl-C or SIGTERM only sets the returned flag, so that a run can stop and
/// report what it has. A second one ends the process.
const std::atomic<bool>& catch_interrupt();

}  // namespace decadic::cli
