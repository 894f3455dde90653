#include "audit/dectest/summary.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace decadic::audit::dectest {
namespace {

template <std::size_t N>
void add_counts(std::array<std::uint64_t, N>& sum, const std::array<std::uint64_t, N>& part) {
  std::ranges::transform(sum, part, sum.begin(), std::plus{});
}

void add_shard(Summary& sum, Summary part) {
  add_counts(sum.counters.counts, part.counters.counts);
  for (std::size_t i = 0; i < operations.size(); ++i) {
    add_counts(sum.by_operation[i].counts, part.by_operation[i].counts);
  }
  add_counts(sum.not_asked, part.not_asked);
  add_counts(sum.excused, part.excused);
  sum.known += part.known;
  for (const auto& [why, group] : part.skips) sum.add_skips(why.first, why.second, group);
  std::ranges::move(part.failures, std::back_inserter(sum.failures));
  sum.now_passing.merge(part.now_passing);
  sum.cut_off.merge(part.cut_off);
  sum.known_cut_off += part.known_cut_off;
  sum.interrupted = sum.interrupted || part.interrupted;
  if (sum.failed_start.empty()) sum.failed_start = part.failed_start;
}

}  // namespace

std::uint64_t Counters::selected() const { return std::reduce(counts.begin(), counts.end()); }

void Summary::add_skips(Disposition disposition, const std::string& reason,
                        const SkipGroup& group) {
  SkipGroup& sum = skips[{disposition, reason}];
  if (sum.count == 0 || group.first.order < sum.first.order) sum.first = group.first;
  sum.count += group.count;
}

void Summary::tidy() {
  std::ranges::sort(failures, {}, [](const Failure& failure) {
    return std::pair(failure.known, failure.place.order);
  });
  // Two rows of a file may share an id: the entry is needed while either fails.
  for (const Failure& failure : failures) {
    if (failure.known) now_passing.erase(key_of(failure));
  }
  for (const RowKey& row : cut_off) now_passing.erase(row);
  if (failures.size() > failure_limit) failures.resize(failure_limit);
}

std::vector<RankedCause> causes_of(const Summary& summary) {
  std::vector<Sighting> sightings;
  sightings.reserve(summary.failures.size());
  for (const Failure& failure : summary.failures) {
    sightings.push_back({failure.cause, failure.operation, 1, failure.question.size(),
                         is_gross(failure.expected, failure.actual)});
  }
  return rank_causes(sightings);
}

Conclusion conclude(const Summary& summary) {
  using enum Disposition;
  const Counters& counters = summary.counters;
  if (!summary.problems.empty()) return Conclusion::bad_input;
  if (counters[failed] > summary.known || counters[not_run] > summary.known_cut_off ||
      (summary.strict && counters[unsupported] > 0)) {
    return Conclusion::wrong;
  }
  return counters.executable() == 0 ? Conclusion::nothing_run : Conclusion::conforms;
}

Summary merge(std::vector<Summary> shards, const std::vector<std::string>& sources) {
  std::vector<StoredShard> stored;
  for (std::size_t i = 0; i < shards.size(); ++i) {
    const Summary& part = shards[i];
    stored.push_back(
        {part.shard, part.fingerprint + std::to_string(part.files.size()), sources[i]});
  }
  require_whole_run(stored);
  // Every shard reads all the input, so any of them has the files, problems and total.
  Summary sum = std::move(shards.front());
  for (std::size_t i = 1; i < shards.size(); ++i) add_shard(sum, std::move(shards[i]));
  sum.shard = {};
  sum.fingerprint.clear();
  sum.tidy();
  return sum;
}

}  // namespace decadic::audit::dectest
