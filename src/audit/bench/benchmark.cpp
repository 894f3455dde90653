#include "audit/bench/benchmark.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <future>

#include "audit/bench/cell.hpp"
#include "audit/subject/command_line.hpp"

namespace decadic::audit::bench {
namespace {

/// A start can hang until its deadline, so it is not tried anew for every workload.
constexpr std::size_t most_failed_starts = 3;

/// Stands for the same input at every size.
events::WorkloadId series_of(events::WorkloadId workload) {
  workload.digits = workload.rows = 0;
  return workload;
}

}  // namespace

void Benchmark::measure(const Workload& workload, std::span<const Scope> scopes,
                        std::span<const Allowance> allowances) {
  // Fresh processes keep one operation's heap and compiled code from shaping the next one's time.
  // Those of columns give their memory back after each round, and are slow to start.
  if (!setup_.method.brisk && workload.rows == 0 && last_series_ != nullptr &&
      last_series_->operation != workload.series->operation) {
    for (Contender& contender : contenders_) contender.end_processes();
  }
  last_series_ = workload.series;
  scopes = workload.scopes(scopes);

  std::array<Dataset, datasets_per_workload> datasets;
  std::vector<Trial> trials;
  trials.reserve(contenders_.size());
  for (Contender& contender : contenders_) {
    const Allowance allowance = allowances.empty() ? Allowance{} : allowances[trials.size()];
    screen(workload, trials.emplace_back(contender, datasets, setup_, allowance));
  }
  validate(workload, datasets, trials);
  for (const Scope scope : scopes) time_cell(workload, scope, trials, setup_);
  // Ctrl-C may have ended the adapters too, which is no fault of theirs.
  if (setup_.interrupted()) return;
  for (const Trial& trial : trials) conclude(workload, trial);
  setup_.emit(events::Measured{workload.id(), {scopes.begin(), scopes.end()}});
}

void Benchmark::remember(const events::Withheld& withheld) {
  const auto& [workload, subject, reason, detail, faults, scopes] = withheld;
  if (!faults.empty()) saved_.emplace(subject, workload.operation);
  if (reason != events::Reason::crashed && reason != events::Reason::timed_out) return;
  const auto ceiling = ceilings_.try_emplace({subject, series_of(workload)}, workload.size()).first;
  ceiling->second = std::min(ceiling->second, workload.size());
}

bool Benchmark::has_given_up(const Contender& contender) const {
  return failed_starts_.count(contender.id()) >= most_failed_starts;
}

/// Withholds a subject that need not be asked.
void Benchmark::screen(const Workload& workload, Trial& trial) const {
  const Contender& contender = trial.contender();
  const events::WorkloadId id = workload.id();
  if (!workload.suite->suits(contender.description())) {
    trial.withhold(events::Reason::unsupported, id.rows > 0
                                                    ? "its adapter cannot time whole columns"
                                                    : "its adapter cannot time single numbers");
  }
  if (has_given_up(contender)) trial.withhold(events::Reason::left_out, "it kept failing to start");
  const auto ceiling = ceilings_.find({contender.id(), series_of(id)});
  if (ceiling != ceilings_.end() && ceiling->second < id.size()) {
    trial.withhold(events::Reason::above_ceiling,
                   fmt::format("stopped at {} {}s", ceiling->second, id.unit()));
  }
}

/// The oracle works ahead on other cores, and is done before anything is timed.
void Benchmark::validate(const Workload& workload, std::span<Dataset> datasets,
                         std::span<Trial> trials) const {
  std::vector<std::future<Dataset>> coming;
  for (std::size_t index = 0; index < datasets.size(); ++index) {
    coming.push_back(std::async(std::launch::async, make_dataset, workload, index, setup_.seed));
  }
  for (std::size_t index = 0; index < datasets.size(); ++index) {
    const Dataset& made = datasets[index] = coming[index].get();
    setup_.emit(events::DatasetMade{workload.id(), index, made.cases.size(),
                                    made.cases.front().context.precision, made.sha256});
    for (Trial& trial : trials) {
      if (setup_.interrupted()) return;
      trial.validate(index);
      if (trial.withheld()) continue;
      setup_.emit(events::Validated{workload.id(), trial.contender().id(), index});
    }
  }
}

void Benchmark::conclude(const Workload& workload, const Trial& trial) {
  Contender& contender = trial.contender();
  const std::optional<events::Withheld>& withheld = trial.withheld();
  if (!withheld) {
    for (const events::Withheld& skip : trial.skipped_scopes()) announce(workload, contender, skip);
    return;
  }
  // Whatever went wrong may have left state behind.
  if (withheld->reason <= events::Reason::timed_out || trial.failed_to_start()) {
    contender.end_processes();
  }
  if (trial.failed_to_start()) {
    failed_starts_.insert(contender.id());
    if (setup_.on_failed_start) setup_.on_failed_start(contender.id(), withheld->detail);
  }
  announce(workload, contender, *withheld);
}

void Benchmark::announce(const Workload& workload, const Contender& contender,
                         events::Withheld withheld) {
  withheld.workload = workload.id();
  withheld.subject = contender.id();
  for (events::Fault& fault : withheld.faults) {
    fault.command =
        fmt::format("decadic bench --subjects {} --suite {} --ops {} --{}s {} --seed {}",
                    shell_word(contender.name()), workload.suite->name, withheld.workload.operation,
                    withheld.workload.unit(), withheld.workload.size(), setup_.seed);
    if (saved_.contains({withheld.subject, withheld.workload.operation})) fault.dectest.clear();
  }
  remember(withheld);
  setup_.emit(withheld);
}

}  // namespace decadic::audit::bench
