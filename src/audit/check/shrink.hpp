#pragma once

#include <functional>

#include "audit/check/example.hpp"

namespace decadic::audit::check {

struct ShrinkOptions {
  std::function<bool()> has_time;
  bool draws_afresh = false;  ///< Also tries new cases, which costs thousands of answers.
  bool keeps_precision = false;
  /// Is shown each simpler case that fails, whatever its cause.
  std::function<void(const Example&)> on_failure = [](const Example&) {};
};

/// Replaces `example` by simpler ones that fail in `subject` with the same cause, and with no more
/// right digits, until none is left to try or the time is up.
void shrink(Subject& subject, Example& example, const ShrinkOptions& options);

}  // namespace decadic::audit::check
