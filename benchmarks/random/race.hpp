#pragma once

#include <algorithm>
#include <chrono>
#include <span>

#include "cell.hpp"

namespace benchmarks {

/// Each contender's nanoseconds a case, in the fastest of its turns, which are taken in rotation.
/// A slow cell gets fewer.
inline std::vector<double> race(std::span<const std::unique_ptr<Contender>> contenders,
                                const Cell& cell, bool fresh, int turns) {
  using Clock = std::chrono::steady_clock;
  const auto cases = static_cast<double>(cell.operands.size());
  std::vector<double> best(contenders.size(), 1e300);
  // A turn of a few quick cases is repeated, lest reading the clock be much of its time.
  int passes = 1;
  const Clock::time_point deadline = Clock::now() + turns * std::chrono::milliseconds(1);
  for (int turn = 0; turn < turns && (turn == 0 || Clock::now() < deadline); ++turn) {
    for (std::size_t i = 0; i < contenders.size(); ++i) {
      const Clock::time_point start = Clock::now();
      contenders[i]->run({0, cell.operands.size(), fresh, passes});
      const std::chrono::duration<double, std::nano> elapsed = Clock::now() - start;
      best[i] = std::min(best[i], elapsed.count() / passes / cases);
    }
    passes = static_cast<int>(1 + 5'000 / (cases * std::ranges::min(best)));
  }
  return best;
}

inline bool agree(Contender& a, Contender& b, const Cell& cell) {
  for (std::size_t i = 0; i < cell.operands.size(); ++i) {
    if (a.answer(i) != b.answer(i)) return false;
  }
  return true;
}

}  // namespace benchmarks
