#include "audit/bench/schedule.hpp"

#include <algorithm>
#include <numeric>

#include "audit/bench/suite.hpp"

namespace decadic::audit::bench {
namespace {

std::vector<Round> spread(unsigned repetitions, unsigned processes) {
  std::vector<std::size_t> every_dataset(datasets_per_workload);
  std::iota(every_dataset.begin(), every_dataset.end(), 0);
  std::vector<Round> rounds(std::min(processes, repetitions), {every_dataset});
  for (unsigned done = 0; done < repetitions; ++done) ++rounds[done % rounds.size()].repetitions;
  return rounds;
}

/// Counts a block of warm-up for each dataset that is loaded.
double blocks_in(const std::vector<Round>& rounds) {
  std::size_t blocks = 0;
  for (const Round& round : rounds) blocks += round.datasets.size() * (round.repetitions + 1);
  return static_cast<double>(blocks);
}

}  // namespace

std::vector<Round> schedule(const events::Method& method, double block_seconds) {
  const auto fits = [&](const std::vector<Round>& rounds) {
    return blocks_in(rounds) * block_seconds <= method.cell_budget;
  };
  std::vector<Round> rounds = spread(method.repetitions, method.processes);
  if (fits(rounds)) return rounds;
  rounds = spread(least_processes, least_processes);
  if (fits(rounds)) return rounds;
  for (std::size_t process = 0; process < rounds.size(); ++process) {
    rounds[process].datasets = {process % datasets_per_workload};
  }
  return rounds;
}

std::vector<std::size_t> balanced_order(std::size_t count, std::size_t block) {
  std::vector<std::size_t> order(count);
  for (std::size_t place = 0; place < count; ++place) {
    const std::size_t offset = place % 2 == 1 ? (place + 1) / 2 : count - place / 2;
    order[place] = (block / 2 + offset) % count;
  }
  if (block % 2 == 1) std::ranges::reverse(order);
  return order;
}

}  // namespace decadic::audit::bench
