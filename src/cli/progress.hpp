#pragma once

#include <chrono>
#include <mutex>
#include <string_view>

namespace decadic::cli {

/// One line on standard error that is rewritten in place. It shows only on a terminal, and goes
/// with the object. Threads may share it.
class Progress {
 public:
  Progress();
  ~Progress() { clear(); }

  /// Replaces the line, at most ten times a second.
  void show(std::string_view text);
  /// Erases the line, so that other output can take its place.
  void clear();

 private:
  bool on_terminal_;
  std::mutex mutex_;
  bool visible_ = false;
  std::chrono::steady_clock::time_point shown_at_;
};

}  // namespace decadic::cli
