#include "cli/interrupt.hpp"

#include <csignal>

namespace decadic::cli {
namespace {

std::atomic<bool> interrupt_seen{false};

}  // namespace

const std::atomic<bool>& catch_interrupt() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { interrupt_seen = true; };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
  return interrupt_seen;
}

const std::atomic<bool>& interrupt_flag() { return interrupt_seen; }

}  // namespace decadic::cli
