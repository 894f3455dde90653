#include "audit/bench/schedule.hpp"

#include <algorithm>
#include <utility>

namespace decadic::audit::bench {
namespace {

/// Gives each process `datasets` of the datasets, and shares out the repetitions.
std::vector<Round> spread(unsigned repetitions, unsigned processes, std::size_t datasets) {
  std::vector<Round> rounds(std::min(processes, repetitions));
  for (std::size_t process = 0; process < rounds.size(); ++process) {
    for (std::size_t turn = 0; turn < datasets; ++turn) {
      rounds[process].datasets.push_back(first_dataset(process + turn));
    }
  }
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

std::vector<Round> schedule(const events::Method& method, const Suite& suite, double pass_seconds) {
  // Where the datasets are alike, one gives a process as many samples for a third of the loads.
  const bool one_each = method.brisk && suite.alike_datasets;
  const unsigned datasets = one_each ? 1 : datasets_per_workload;
  const unsigned turns = datasets_per_workload / datasets;
  for (const auto& [repetitions, processes] : {std::pair{method.repetitions, method.processes},
                                               std::pair{least_processes, least_processes}}) {
    std::vector<Round> rounds = spread(turns * repetitions, processes, datasets);
    if (blocks_in(rounds) * pass_seconds <= method.cell_budget) return rounds;
  }
  return spread(least_processes, least_processes, 1);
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
