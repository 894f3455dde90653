#pragma once

#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace programs {

/// The median seconds of each entrant, over rounds in which they take turns to go first. Throws if
/// their outputs differ.
template <class Output>
std::vector<double> race(const std::string& name, int rounds,
                         const std::vector<std::function<Output()>>& entrants) {
  using Clock = std::chrono::steady_clock;
  std::vector<std::vector<double>> times(entrants.size());
  std::vector<Output> outputs(entrants.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t turn = 0; turn < entrants.size(); ++turn) {
      const std::size_t i = (round + turn) % entrants.size();
      malloc_trim(0);  // Or this entrant would pay for merging the blocks that the last one freed.
      const Clock::time_point start = Clock::now();
      outputs[i] = entrants[i]();
      times[i].push_back(std::chrono::duration<double>(Clock::now() - start).count());
    }
    if (std::count(outputs.begin(), outputs.end(), outputs[0]) != std::ssize(outputs)) {
      throw std::runtime_error(name + ": the results differ");
    }
  }
  std::vector<double> medians;
  for (std::vector<double>& samples : times) {
    std::sort(samples.begin(), samples.end());
    medians.push_back(samples[samples.size() / 2]);
  }
  return medians;
}

}  // namespace programs
