#include "audit/bench/cell.hpp"

#include <algorithm>
#include <map>

#include "audit/bench/schedule.hpp"

namespace decadic::audit::bench {
namespace {

/// Each trial's time for one operation in each process so far.
using ProcessTimes = std::map<const Trial*, std::vector<double>>;

/// Times `round` in process number `process` of each subject; `block` counts the cell's blocks.
void play(const Round& round, std::size_t process, std::span<Trial* const> trials,
          std::size_t& block) {
  for (const std::size_t dataset : round.datasets) {
    // Warming up in the order of the first block gives each subject the same wait after it.
    for (const std::size_t next : balanced_order(trials.size(), block)) {
      trials[next]->prepare(process, dataset);
    }
    for (unsigned repetition = 0; repetition < round.repetitions; ++repetition) {
      for (const std::size_t next : balanced_order(trials.size(), block++)) trials[next]->sample();
    }
    for (Trial* trial : trials) trial->verify();
  }
}

double middle_time(std::span<const events::Batch> batches) {
  std::vector<double> times;
  for (const events::Batch& batch : batches) {
    times.push_back(static_cast<double>(batch.nanoseconds) / static_cast<double>(batch.operations));
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

/// Those that have a close rival. One with a JIT is not among them, for what its processes cost.
std::vector<Trial*> undecided(std::vector<Trial*> trials, const ProcessTimes& times) {
  std::erase_if(trials, [](const Trial* trial) { return trial->withheld() || trial->has_jit(); });
  std::vector<Trial*> close;
  std::ranges::copy_if(trials, std::back_inserter(close), [&](const Trial* trial) {
    return std::ranges::any_of(trials, [&](const Trial* rival) {
      return rival != trial && !are_far_apart(times.at(trial), times.at(rival));
    });
  });
  return close;
}

}  // namespace

void time_cell(const Workload& workload, Scope scope, std::span<Trial> trials, const Setup& setup) {
  std::vector<Trial*> running;
  double slowest_pass = 0;
  for (Trial& trial : trials) {
    if (trial.withheld() || setup.interrupted() || !trial.begin(scope)) continue;
    slowest_pass = std::max(slowest_pass, trial.pass_seconds());
    running.push_back(&trial);
  }
  const std::vector<Round> rounds = schedule(setup.method, *workload.suite, slowest_pass);
  ProcessTimes times;
  std::size_t block = 0;
  for (unsigned process = 0; process < rounds.size() && !setup.interrupted(); ++process) {
    if (process == least_processes) {
      if (setup.method.brisk) running = undecided(running, times);
      for (Trial* trial : running) trial->warm_up_jit(rounds.size());
    }
    play(rounds[process], process, running, block);
    for (Trial* trial : running) {
      if (trial->withheld()) continue;
      const events::Samples samples{workload.id(), scope, trial->contender().id(), process,
                                    trial->take_batches()};
      times[trial].push_back(middle_time(samples.batches));
      setup.emit(samples);
    }
  }
}

}  // namespace decadic::audit::bench
