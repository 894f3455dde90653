#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <memory>
#include <set>

#include "audit/bench/benchmark.hpp"
#include "audit/bench/schedule.hpp"
#include "audit/report/pace.hpp"
#include "cli/command.hpp"
#include "cli/interrupt.hpp"
#include "cli/options.hpp"
#include "cli/print.hpp"
#include "cli/progress.hpp"
#include "cli/recorder.hpp"
#include "cli/report_files.hpp"

namespace decadic::cli {
namespace {

namespace bench = audit::bench;

struct BenchOptions {
  std::vector<std::string> subjects;
  std::vector<std::string> suites;
  std::vector<audit::Operation> operations;
  std::vector<std::int64_t> digits;
  std::vector<std::int64_t> rows;
  std::vector<std::string> scopes;
  std::filesystem::path out;
  audit::Shard shard;
  Timeout timeout = default_timeout;
  bench::Setup setup;
  bool json = false;
};

/// The engine and the first other library that is present, or else every engine of columns.
std::vector<std::string> default_subjects(const BenchOptions& options) {
  const bool of_columns = options.suites == std::vector<std::string>{"columns"};
  std::vector<std::string> names;
  for (const KnownLibrary& library : known_libraries()) {
    const bool wanted = of_columns ? library.has_columns : names.size() < 2;
    if (library.present && wanted) names.push_back(library.name);
  }
  return names;
}

/// With no suite named, each operation comes from the first suite that has it. Unless it is named,
/// a suite that no subject can time is left out.
std::vector<bench::Workload> chosen_workloads(const BenchOptions& options,
                                              std::span<const bench::Contender> contenders) {
  const bool by_operation = options.suites.empty() && !options.operations.empty();
  std::vector<std::string> suites = options.suites;
  if (suites.empty()) {
    const bool of_numbers = any_can_time(contenders, bench::rounded_suite());
    suites = {by_operation || !of_numbers ? "all" : "rounded"};
  }
  std::vector<bench::Workload> plan;
  std::vector<audit::Operation> unplanned = options.operations;
  for (const bench::Suite* suite : bench::all_suites()) {
    const bool among_all =
        std::ranges::count(suites, "all") > 0 && any_can_time(contenders, *suite);
    if (std::ranges::count(suites, suite->name) == 0 && !among_all) continue;
    if (by_operation && unplanned.empty()) break;
    for (const bench::Workload& workload :
         select(*suite, by_operation ? unplanned : options.operations,
                suite->is_of_columns() ? options.rows : options.digits)) {
      plan.push_back(workload);
      std::erase(unplanned, workload.series->operation);
    }
  }
  for (const audit::Operation operation : unplanned) {
    warn(fmt::format("no workload of {} in --suite {} at these sizes", bench::bench_name(operation),
                     fmt::join(suites, ",")));
  }
  return plan;
}

/// `both`, which is the default, stands for the two scopes that every adapter has.
std::vector<audit::Scope> chosen_scopes(const std::vector<std::string>& names) {
  const auto named = [&](std::string_view name) { return std::ranges::count(names, name) > 0; };
  const bool both = names.empty() || named("both");
  std::vector<audit::Scope> scopes;
  std::ranges::copy_if(audit::every_scope, std::back_inserter(scopes), [&](audit::Scope scope) {
    return named("all") || named(name_of(scope)) || (both && scope != audit::Scope::fresh_result);
  });
  return scopes;
}

std::vector<bench::Workload> plan_of_shard(const BenchOptions& options,
                                           std::span<const bench::Contender> contenders) {
  const std::vector<bench::Workload> whole = chosen_workloads(options, contenders);
  if (whole.empty()) {
    throw std::runtime_error(
        "nothing to time; docs/bench.md lists each suite's operations, and "
        "everyday has only 16 and 34 digits");
  }
  std::vector<bench::Workload> plan;
  for (std::size_t index = 0; index < whole.size(); ++index) {
    if (options.shard.owns(index)) plan.push_back(whole[index]);
  }
  return plan;
}

ExitStatus run_bench(BenchOptions& options) {
  if (options.suites.empty() && !options.rows.empty()) options.suites = {"columns"};
  if (options.subjects.empty()) options.subjects = default_subjects(options);
  std::vector<bench::Contender> contenders;
  for (const std::string& name : options.subjects)
    enter(contenders, name, find_timed_subject(name, options.timeout));
  if (!any_can_time(contenders, bench::rounded_suite()) &&
      !any_can_time(contenders, bench::columns_suite())) {
    throw std::runtime_error("no subject could be timed");
  }
  const std::vector<bench::Workload> plan = plan_of_shard(options, contenders);
  const std::atomic<bool>& interrupted = catch_interrupt();
  Recorder recorder(options.out);

  bench::Setup setup = options.setup;
  setup.method.timeout = options.timeout.count();
  setup.emit = [&recorder](const audit::events::Event& event) { recorder.record(event); };
  setup.interrupted = [&interrupted] { return interrupted.load(); };
  Progress progress;
  std::set<std::string> absent;
  setup.on_failed_start = [&](const std::string& subject, const std::string& cause) {
    if (!absent.insert(subject).second) return;
    progress.clear();
    warn(fmt::format("{} would not start: {}", subject, cause));
  };
  audit::events::RunStarted run;
  run.command = "bench";
  run.seed = setup.seed;
  run.shard = options.shard;
  run.method = setup.method;
  std::ranges::transform(plan, std::back_inserter(run.plan), &bench::Workload::id);
  recorder.start(run, sightings(contenders));

  const std::vector<audit::Scope> scopes = chosen_scopes(options.scopes);
  bench::Benchmark benchmark(contenders, setup);
  for (std::size_t done = 0; done < plan.size() && !interrupted; ++done) {
    progress.show(
        fmt::format("{}/{} {}", done + 1, plan.size(), audit::report::to_string(plan[done].id())));
    benchmark.measure(plan[done], scopes);
  }
  progress.clear();
  const bool whole = !interrupted && absent.empty();
  recorder.end(whole ? audit::events::Ending::complete : audit::events::Ending::interrupted);

  const audit::report::Results results = recorder.results();
  print_results(results, options.json ? Output::json : Output::timings,
                options.out.empty() ? "" : write_report(results, options.out),
                recorder.shard_events());
  const bool any_time =
      std::ranges::any_of(results.cells, [](const auto& cell) { return !ranking(cell).empty(); });
  if (status_of(results) == ExitStatus::ok && !any_time && options.shard.count == 1) {
    throw std::runtime_error("no subject could be timed");
  }
  return status_of(results);
}

void add_sizes_option(CLI::App& command, const std::string& name, std::vector<std::int64_t>& sizes,
                      const std::string& help) {
  command.add_option(name, sizes, help)
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(CLI::Range(1, 10'000'000));
}

void add_method_options(CLI::App& command, audit::events::Method& method) {
  const auto quick = [&method] {
    method = {.batch = 0.0002, .repetitions = 6, .processes = 6, .cell_budget = 0.1};
    method.brisk = true;
  };
  command.add_flag_callback("--quick", quick, "Fewer and shorter samples, for a first look");
  add_range_option(command, "--batch", method.batch, 1e-5, 1, "Seconds that a sample should last");
  command.add_option("--repetitions", method.repetitions, "Samples of each dataset")
      ->check(CLI::Range(bench::least_processes, 10'000U))
      ->capture_default_str();
  command
      .add_option("--processes", method.processes, "Of each subject; they share the repetitions")
      ->check(CLI::Range(bench::least_processes, 100U))
      ->capture_default_str();
  add_range_option(command, "--cell-budget", method.cell_budget, 0, 1e6,
                   "Seconds of passes above which a cell gets fewer samples");
}

}  // namespace

Action declare_bench(CLI::App& command) {
  const auto options = std::make_shared<BenchOptions>();
  add_list_option(command, "--subjects", options->subjects,
                  "The libraries to time, the baseline first; by default the engine and one other");
  add_list_option(command, "--suite", options->suites,
                  "rounded by default, or the first suite with each of --ops")
      ->transform(CLI::IsMember({"exact", "rounded", "functions", "everyday", "columns", "all"},
                                CLI::ignore_case));
  add_ops_option(command, options->operations);
  add_sizes_option(command, "--digits", options->digits, "Any sizes, in place of the suite's own");
  add_sizes_option(command, "--rows", options->rows, "The same for --suite columns");
  add_list_option(command, "--scope", options->scopes,
                  "What the timed loop covers; both, the default, is the first two")
      ->transform(CLI::IsMember({"arithmetic_only", "full_path", "fresh_result", "both", "all"},
                                CLI::ignore_case));
  command.add_option("--seed", options->setup.seed, "Chooses the operands")->capture_default_str();
  command.add_option("--out", options->out, "A folder for the events and the report");
  add_method_options(command, options->setup.method);
  add_shard_option(command, options->shard);
  add_timeout_option(command, options->timeout);
  add_json_flag(command, options->json);
  return [options] { return run_bench(*options); };
}

}  // namespace decadic::cli
