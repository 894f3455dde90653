#pragma once

#include <cstddef>
#include <vector>

#include "audit/bench/suite.hpp"
#include "audit/events/event.hpp"

namespace decadic::audit::bench {

/// The fewest medians that give a distribution-free 95 % interval.
inline constexpr unsigned least_processes = 6;

/// The share of a cell that one process of each subject times.
struct Round {
  std::vector<std::size_t> datasets;
  unsigned repetitions = 0;
};

/// The dataset with which a process's round begins, however the cell is scheduled.
constexpr std::size_t first_dataset(std::size_t process) { return process % datasets_per_workload; }

/// The rounds of a cell in which the slowest subject's pass takes `pass_seconds`. They are thinned
/// to fit the cell's budget, down to one sample in each of six processes.
std::vector<Round> schedule(const events::Method& method, const Suite& suite, double pass_seconds);

/// The order of `count` subjects in block number `block`: a row of a Williams square. Over
/// 2 * `count` blocks, each subject takes each place and follows each other one equally often.
std::vector<std::size_t> balanced_order(std::size_t count, std::size_t block);

}  // namespace decadic::audit::bench
