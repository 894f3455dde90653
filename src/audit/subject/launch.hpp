#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace decadic::audit {

using Seconds = std::chrono::duration<double>;

/// How to run an adapter.
struct Launch {
  std::vector<std::string> command;
  Seconds timeout{5};  ///< The deadline for one case.
  std::size_t memory_cap = std::size_t{2} << 30;
  /// Once set, what is still unanswered is `not_run`.
  const std::atomic<bool>* stop = nullptr;
  /// Is told, in words, of the first stray text on each stream of each process.
  std::function<void(const std::string&)> on_noise = [](const std::string&) {};
};

}  // namespace decadic::audit
