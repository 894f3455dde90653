#include "audit/bench/cell.hpp"

#include <algorithm>
#include <cmath>
#include <future>
#include <map>
#include <set>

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

/// An interpreter takes far longer to start than to be timed, so the subjects start side by side.
void start_processes(std::span<Trial* const> trials, std::size_t processes) {
  std::vector<std::future<void>> starting;
  for (Trial* trial : trials) {
    starting.push_back(std::async(std::launch::async, &Trial::start, trial, processes));
  }
  for (std::future<void>& started : starting) started.get();
}

double middle(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double time_per_operation(const events::Batch& batch) {
  return static_cast<double>(batch.nanoseconds) / static_cast<double>(batch.operations);
}

// The next two take one subject's times over another's, by process.

/// Noise alone does not put every process a tenth off on one side, so to stop once it has adds no
/// false alarm.
bool may_be_close(const std::vector<double>& ratios) {
  constexpr double far = 1.1;
  return std::ranges::min(ratios) <= far && std::ranges::max(ratios) >= 1 / far;
}

/// Whether the difference is worth a verdict, but too many processes deny it for one.
bool is_in_doubt(const std::vector<double>& ratios) {
  const double difference = middle(ratios) - 1;
  const auto denials = std::ranges::count_if(
      ratios, [&](double ratio) { return (difference > 0 ? ratio - 1 : 1 - ratio) < 0.02; });
  return std::abs(difference) >= 0.04 && denials > std::ssize(ratios) / 10;
}

/// Those whose order with some rival `is_open`. One with a JIT is not among them, for what its
/// processes cost.
std::vector<Trial*> undecided(std::vector<Trial*> trials, const ProcessTimes& times,
                              bool (*is_open)(const std::vector<double>&)) {
  std::erase_if(trials, [](const Trial* trial) { return trial->withheld() || trial->has_jit(); });
  std::set<const Trial*> open;
  for (std::size_t later = 0; later < trials.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      std::vector<double> ratios = times.at(trials[later]);
      std::ranges::transform(ratios, times.at(trials[earlier]), ratios.begin(), std::divides{});
      if (is_open(ratios)) open.insert({trials[earlier], trials[later]});
    }
  }
  std::erase_if(trials, [&](const Trial* trial) { return !open.contains(trial); });
  return trials;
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
  start_processes(running, least_processes);
  ProcessTimes times;
  std::size_t block = 0;
  // A cell that is cut down to the fewest processes has no time for more.
  const std::size_t most = rounds.size() > least_processes ? 2 * rounds.size() : rounds.size();
  for (unsigned process = 0; process < most && !setup.interrupted(); ++process) {
    if (process == least_processes) {
      if (setup.method.brisk) running = undecided(running, times, may_be_close);
      start_processes(running, rounds.size());
      for (Trial* trial : running) trial->warm_up_jit(rounds.size());
    }
    if (process == rounds.size()) running = undecided(running, times, is_in_doubt);
    play(rounds[process % rounds.size()], process, running, block);
    for (Trial* trial : running) {
      if (trial->withheld()) continue;
      const events::Samples samples{workload.id(), scope, trial->contender().id(), process,
                                    trial->take_batches()};
      std::vector<double> own(samples.batches.size());
      std::ranges::transform(samples.batches, own.begin(), time_per_operation);
      times[trial].push_back(middle(own));
      setup.emit(samples);
    }
  }
}

}  // namespace decadic::audit::bench
