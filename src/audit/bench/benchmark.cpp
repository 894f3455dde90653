#include "audit/bench/benchmark.hpp"

#include <fmt/core.h>

#include "audit/subject/command_line.hpp"

namespace decadic::audit::bench {
namespace {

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

void Benchmark::measure(const Workload& workload) {
  // Fresh processes keep one operation's heap and compiled code from shaping the next one's time.
  if (last_series_ != nullptr && last_series_->operation != workload.series->operation) {
    for (Contender& contender : contenders_) contender.end_processes();
  }
  last_series_ = workload.series;

  const std::vector<Dataset> datasets = make_datasets(workload);
  std::vector<Trial> trials;
  trials.reserve(contenders_.size());
  for (Contender& contender : contenders_) {
    validate(workload, trials.emplace_back(contender, datasets, setup_.method));
  }
  for (const Scope scope : setup_.scopes) time(workload, scope, trials);
  // Ctrl-C may have ended the adapters too, which is no fault of theirs.
  if (setup_.interrupted()) return;
  for (const Trial& trial : trials) conclude(workload, trial);
  setup_.emit(events::Measured{workload.id(), setup_.scopes});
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
  const auto ceiling = ceilings_.find({&trial.contender(), workload.series});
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
  std::vector<Trial*> running;
  double block_seconds = 0;
  for (Trial& trial : trials) {
    if (setup_.interrupted()) return;
    block_seconds += trial.begin(scope);
    if (!trial.withheld()) running.push_back(&trial);
  }
  const std::vector<Round> rounds = schedule(setup_.method, block_seconds);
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
  if (withheld.reason == events::Reason::crashed || withheld.reason == events::Reason::timed_out) {
    ceilings_[{&contender, workload.series}] = workload.digits;
  }
  // Whatever went wrong may have left state behind.
  if (withheld.reason <= events::Reason::timed_out) contender.end_processes();
  for (events::Fault& fault : withheld.faults) {
    fault.command =
        fmt::format("decadic bench --subjects {} --suite {} --ops {} --digits {} --seed {}",
                    shell_word(contender.name()), workload.suite->name, withheld.workload.operation,
                    workload.digits, setup_.seed);
    if (!saved_.emplace(&contender, workload.series->operation).second) fault.dectest.clear();
  }
  setup_.emit(withheld);
}

}  // namespace decadic::audit::bench
