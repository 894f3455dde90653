#include "cli/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

namespace decadic::cli {

Progress::Progress() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

void Progress::show(std::string_view text) {
  if (!on_terminal_) return;
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (visible_ && now - shown_at_ < std::chrono::milliseconds(100)) return;
  // Wrapping is off while the line is written: a wrapped line could not be erased.
  fmt::print(stderr, "\r\033[K\033[?7l{}\033[?7h", text);
  visible_ = true;
  shown_at_ = now;
}

void Progress::clear() {
  const std::lock_guard lock(mutex_);
  if (visible_) std::fputs("\r\033[K", stderr);
  visible_ = false;
}

}  // namespace decadic::cli
