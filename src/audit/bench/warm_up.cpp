#include "audit/bench/warm_up.hpp"

#include <algorithm>

namespace decadic::audit::bench {
namespace {

/// A pass that is quicker than the process's best by this factor shows a compiler at work.
constexpr double gain_factor = 1.05;
/// Processes that run the same compiled code are within this factor of each other.
constexpr double level_factor = 1.25;
/// The seconds without a gain that end a warm-up: longer than a compilation takes, and longer
/// still if one process lags.
constexpr double calm_when_level = 0.15;
constexpr double calm_when_uneven = 0.4;

}  // namespace

void WarmUp::add(std::size_t process, double seconds, double pass) {
  seconds_ += seconds;
  calm_seconds_ += seconds;
  ++calm_slices_;
  double& best = best_pass_[process];
  if (best != 0 && pass * gain_factor >= best) return;
  best = pass;
  calm_seconds_ = 0;
  calm_slices_ = 0;
}

bool WarmUp::is_over() const {
  const double each = seconds_ / static_cast<double>(best_pass_.size());
  if (each >= 2 * method_.jit_warm_up) return true;
  if (each < method_.jit_warm_up && !method_.brisk) return false;
  const auto [quickest, slowest] = std::ranges::minmax(best_pass_);
  const bool level = slowest <= quickest * level_factor;
  return calm_slices_ >= best_pass_.size() &&
         calm_seconds_ >= (level ? calm_when_level : calm_when_uneven);
}

}  // namespace decadic::audit::bench
