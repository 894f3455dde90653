#pragma once

#include <atomic>

namespace decadic::cli {

/// From now on the first Ctrl-C or SIGTERM only sets the returned flag, so that a run can stop and
/// report what it has. A second one ends the process.
const std::atomic<bool>& catch_interrupt();

/// The same flag, which stays clear unless `catch_interrupt` is called.
const std::atomic<bool>& interrupt_flag();

}  // namespace decadic::cli
