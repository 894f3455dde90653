#include "audit/report/caveats.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

namespace decadic::audit::report {
namespace {

/// A run is made good by a later one that resumes it: the same command, shard and machine.
void note_unfinished_runs(Results& results) {
  std::map<std::tuple<std::string, std::uint64_t, events::Machine>, const Run*> latest;
  for (const Run& run : results.runs) {
    latest[{run.started.command, run.started.shard.index, run.started.machine}] = &run;
  }
  for (const auto& [key, run] : latest) {
    if (run->ended && run->ended->ending != events::Ending::interrupted) continue;
    results.unfinished = true;
    results.warnings.push_back(fmt::format("Partial results: the {} begun at {} did not finish.",
                                           run->started.command, run->started.time));
  }
}

void note_missing_shards(Results& results) {
  std::map<std::uint64_t, std::set<std::uint64_t>> present;
  for (const Run& run : results.runs) {
    present[run.started.shard.count].insert(run.started.shard.index);
  }
  for (const auto& [count, indexes] : present) {
    if (indexes.size() >= count) continue;
    results.lacks_shards = true;
    results.warnings.push_back(
        fmt::format("Of {} shards, these results hold only: {}.", count, fmt::join(indexes, ", ")));
  }
}

void note_machines(Results& results) {
  const std::set<std::string> machines = results.machines();
  if (machines.size() < 2) return;
  results.warnings.push_back(
      fmt::format("The machines differ: {}. Each ratio comes from one of them; times from "
                  "different cells may not.",
                  fmt::join(machines, "; ")));
}

void note_seeds(Results& results) {
  std::set<std::uint64_t> seeds;
  for (const Run& run : results.runs) seeds.insert(run.started.seed);
  if (seeds.size() < 2) return;
  results.warnings.push_back(fmt::format("The runs mix seeds: {}.", fmt::join(seeds, ", ")));
}

void note_versions(Results& results) {
  std::map<std::string, std::set<std::string>> versions;
  for (const Run& run : results.runs) {
    for (const events::SubjectSeen& seen : run.subjects)
      versions[seen.subject].insert(seen.version);
  }
  for (const auto& [subject, seen] : versions) {
    if (seen.size() < 2) continue;
    results.warnings.push_back(fmt::format("The runs mix versions of {}: {}.",
                                           results.label(subject), fmt::join(seen, ", ")));
  }
}

}  // namespace

void add_caveats(Results& results) {
  note_unfinished_runs(results);
  note_missing_shards(results);
  note_machines(results);
  note_seeds(results);
  note_versions(results);
}

}  // namespace decadic::audit::report
