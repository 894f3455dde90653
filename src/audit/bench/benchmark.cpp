#include "audit/bench/benchmark.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "audit/subject/command_line.hpp"

namespace decadic::audit::bench {
namespace {

/// A start can hang until its deadline, so it is not tried anew for every workload.
constexpr int most_failed_starts = 3;

/// Stands for the same input at every size.
events::WorkloadId series_of(events::WorkloadId workload) {
  workload.digits = 0;
  return workload;
}

/// Does untimed `work` for each trial. Those with a JIT, which take long to warm up, do it at once.
template <class Work>
void for_each_untimed(std::span<Trial> trials, Work work) {
  std::vector<std::future<void>> jits;
  for (Trial& trial : trials) {
    if (!trial.has_jit()) work(trial);
  }
  for (Trial& trial : trials) {
    if (trial.has_jit()) jits.push_back(std::async(std::launch::async, work, std::ref(trial)));
  }
  for (std::future<void>& jit : jits) jit.get();
}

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

}  // namespace

void Benchmark::measure(const Workload& workload, bool with_jits) {
  // Fresh processes keep one operation's heap and compiled code from shaping the next one's time.
  if (last_series_ != nullptr && last_series_->operation != workload.series->operation) {
    for (Contender& contender : contenders_) contender.end_processes();
  }
  last_series_ = workload.series;

  const std::vector<Dataset> datasets = make_datasets(workload);
  std::vector<Trial> trials;
  trials.reserve(contenders_.size());
  for (Contender& contender : contenders_) {
    Trial& trial = trials.emplace_back(contender, datasets, setup_.method);
    if (trial.has_jit() && !with_jits && trials.size() > 1) {
      trial.withhold(events::Reason::left_out, "the budget had no room for a JIT's warm-up");
    }
    if (failed_starts_[contender.id()] >= most_failed_starts) {
      trial.withhold(events::Reason::left_out, "it kept failing to start");
    }
    validate(workload, trial);
  }
  for (const Scope scope : setup_.scopes) time(workload, scope, trials);
  // Ctrl-C may have ended the adapters too, which is no fault of theirs.
  if (setup_.interrupted()) return;
  for (const Trial& trial : trials) conclude(workload, trial);
  setup_.emit(events::Measured{workload.id(), setup_.scopes});
}

void Benchmark::remember(const events::Withheld& withheld) {
  const auto& [workload, subject, reason, detail, faults, scopes] = withheld;
  if (!faults.empty()) saved_.emplace(subject, workload.operation);
  if (reason != events::Reason::crashed && reason != events::Reason::timed_out) return;
  const auto ceiling = ceilings_.try_emplace({subject, series_of(workload)}, workload.digits).first;
  ceiling->second = std::min(ceiling->second, workload.digits);
}

std::vector<Dataset> Benchmark::make_datasets(const Workload& workload) {
  std::vector<Dataset> datasets;
  for (std::size_t index = 0; index < datasets_per_workload; ++index) {
    const Dataset& made =
        datasets.emplace_back(make_dataset(workload, index, setup_.seed, oracle_));
    setup_.emit(events::DatasetMade{workload.id(), index, made.cases.size(),
                                    made.cases.front().context.precision, made.sha256});
  }
  return datasets;
}

void Benchmark::validate(const Workload& workload, Trial& trial) {
  const auto ceiling = ceilings_.find({trial.contender().id(), series_of(workload.id())});
  if (ceiling != ceilings_.end() && ceiling->second < workload.digits) {
    trial.withhold(events::Reason::above_ceiling,
                   fmt::format("stopped at {} digits", ceiling->second));
  }
  for (std::size_t index = 0; index < datasets_per_workload && !setup_.interrupted(); ++index) {
    trial.validate(index);
    if (trial.withheld()) return;
    setup_.emit(events::Validated{workload.id(), trial.contender().id(), index});
  }
}

void Benchmark::time(const Workload& workload, Scope scope, std::span<Trial> trials) {
  for_each_untimed(trials, [&](Trial& trial) {
    if (!setup_.interrupted()) trial.begin(scope);
  });
  std::vector<Trial*> running;
  double block_seconds = 0;
  for (Trial& trial : trials) {
    if (trial.withheld()) continue;
    block_seconds += trial.pass_seconds();
    running.push_back(&trial);
  }
  const std::vector<Round> rounds = schedule(setup_.method, block_seconds);
  for_each_untimed(trials, [&](Trial& trial) {
    for (std::size_t process = 1; process < rounds.size() && trial.has_jit(); ++process) {
      if (!setup_.interrupted()) trial.warm_up_jit(process);
    }
  });
  std::size_t block = 0;
  for (unsigned process = 0; process < rounds.size() && !setup_.interrupted(); ++process) {
    play(rounds[process], process, running, block);
    for (Trial* trial : running) {
      if (trial->withheld()) continue;
      setup_.emit(events::Samples{workload.id(), scope, trial->contender().id(), process,
                                  trial->take_batches()});
    }
  }
}

void Benchmark::conclude(const Workload& workload, const Trial& trial) {
  if (!trial.withheld()) return;
  Contender& contender = trial.contender();
  events::Withheld withheld = *trial.withheld();
  withheld.workload = workload.id();
  withheld.subject = contender.id();
  // Whatever went wrong may have left state behind.
  if (withheld.reason <= events::Reason::timed_out || trial.failed_to_start()) {
    contender.end_processes();
  }
  if (trial.failed_to_start()) {
    ++failed_starts_[withheld.subject];
    if (setup_.on_failed_start) setup_.on_failed_start(withheld.subject, withheld.detail);
  }
  for (events::Fault& fault : withheld.faults) {
    fault.command =
        fmt::format("decadic bench --subjects {} --suite {} --ops {} --digits {} --seed {}",
                    shell_word(contender.name()), workload.suite->name, withheld.workload.operation,
                    workload.digits, setup_.seed);
    if (saved_.contains({withheld.subject, withheld.workload.operation})) fault.dectest.clear();
  }
  remember(withheld);
  setup_.emit(withheld);
}

}  // namespace decadic::audit::bench
