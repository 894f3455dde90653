#include "audit/bench/warm_up.hpp"

#include <algorithm>

namespace decadic::audit::bench {
namespace {

/// A pass that is quicker than the process's best by this factor shows a compiler at work.
constexpr double gain_factor = 1.05;

/// The seconds without a gain that end a warm-up, given the slowest process's time over the
/// quickest's. One that lags is likely to be waiting for a long compilation.
double calm_needed(double spread) {
  if (spread <= 1.25) return 0.15;
  return spread <= 1.5 ? 0.4 : 1.2;
}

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
  return calm_slices_ >= best_pass_.size() && calm_seconds_ >= calm_needed(slowest / quickest);
}

}  // namespace decadic::audit::bench
