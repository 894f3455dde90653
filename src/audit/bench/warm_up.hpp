#pragma once

#include <cstddef>
#include <vector>

#include "audit/events/event.hpp"

namespace decadic::audit::bench {

/// Tells when the processes of a subject with a JIT have reached their speed. They run short slices
/// in turn, so that one's compiler works while the others run.
class WarmUp {
 public:
  static constexpr double slice_seconds = 0.008;

  WarmUp(std::size_t processes, const events::Method& method)
      : method_(method), best_pass_(processes) {}

  /// Notes a slice of `seconds` whose quickest pass took `pass`.
  void add(std::size_t process, double seconds, double pass);
  /// Needs a slice of each process.
  bool is_over() const;

 private:
  const events::Method& method_;
  std::vector<double> best_pass_;  ///< By process, as of its last gain.
  double seconds_ = 0;
  double calm_seconds_ = 0;  ///< Since any process last gained.
  std::size_t calm_slices_ = 0;
};

}  // namespace decadic::audit::bench
