#include "audit/check/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "audit/dectest/writer.hpp"
#include "audit/model/abridge.hpp"
#include "audit/model/names.hpp"
#include "audit/subject/command_line.hpp"
#include "audit/subject/deadline.hpp"

namespace decadic::audit::check {
namespace {

std::string eval_command(const Plan& plan, const Case& question) {
  const bool converts = info(question.operation).operands == OperandKind::rounded;
  const std::string call =
      fmt::format("{0}({1}{2}{1})", info(question.operation).name, converts ? "\"" : "",
                  fmt::join(question.used_operands(), ", "));
  const Context& context = question.context;
  std::string command =
      fmt::format("decadic eval {} --subjects {} --precision {} --rounding {}", shell_word(call),
                  shell_word(plan.subject), context.precision, name_of(context.rounding));
  if (context.emin != Context{}.emin) command += fmt::format(" --emin {}", context.emin);
  if (context.emax != Context{}.emax) command += fmt::format(" --emax {}", context.emax);
  return context.clamp ? command + " --clamp" : command;
}

std::string check_command(const Plan& plan, const Example& example, std::uint64_t first) {
  std::string command =
      fmt::format("decadic check --subject {} --seed {}", shell_word(plan.subject), plan.seed);
  if (plan.sizes.most)
    command += fmt::format(" --digits {}-{}", plan.sizes.least, *plan.sizes.most);
  if (example.cause.kind != FailureKind::depends_on_state) {
    return command +
           fmt::format(" --ops {} --cases {}", info(example.question.operation).name, first + 1);
  }
  // Any operation may have left the state behind.
  std::vector<std::string_view> names;
  names.reserve(plan.operations.size());
  for (const Operation operation : plan.operations) names.push_back(info(operation).name);
  return command + fmt::format(" --ops {} --jobs 1", fmt::join(names, ","));
}

}  // namespace

Tally& Tally::operator+=(const Tally& other) {
  cases += other.cases;
  failed += other.failed;
  within_one_ulp += other.within_one_ulp;
  unsupported += other.unsupported;
  not_run += other.not_run;
  cut_off += other.cut_off;
  most_digits = std::max(most_digits, other.most_digits);
  for (std::size_t i = 0; i < reached.size(); ++i) reached[i] += other.reached[i];
  return *this;
}

Tally Summary::total() const {
  Tally sum;
  for (const Tally& tally : tallies) sum += tally;
  return sum;
}

std::uint64_t Summary::known() const {
  std::uint64_t count = 0;
  for (const Failure& failure : failures) count += failure.known ? failure.count : 0;
  return count;
}

std::vector<std::string> Summary::thin_operations() const {
  std::vector<std::string> names;
  for (const Tally& tally : tallies) {
    if (tally.cases < thin_hunt) names.emplace_back(info(tally.operation).name);
  }
  return names;
}

void Summary::add(Failure failure) {
  const auto key = [](const Failure& each) { return std::pair(each.operation(), each.cause()); };
  const auto group = std::ranges::lower_bound(failures, key(failure), {}, key);
  if (group == failures.end() || key(*group) != key(failure)) {
    failures.insert(group, std::move(failure));
    return;
  }
  group->count += failure.count;
  group->first = std::min(group->first, failure.first);
  group->known = group->known && failure.known;
  if (tells_more(failure.example, group->example)) group->example = std::move(failure.example);
  if (failure.everyday && (!group->everyday || tells_more(*failure.everyday, *group->everyday))) {
    group->everyday = std::move(failure.everyday);
  }
}

void Summary::add(const Summary& part) {
  if (failed_start.empty()) failed_start = part.failed_start;
  for (std::size_t i = 0; i < tallies.size(); ++i) tallies[i] += part.tallies.at(i);
  for (std::size_t i = 0; i < excused.size(); ++i) excused[i] += part.excused[i];
  for (const Failure& failure : part.failures) add(failure);
  seconds = std::max(seconds, part.seconds);
  interrupted = interrupted || part.interrupted;
  cut_short = cut_short || part.cut_short;
}

std::vector<RankedCause> causes_of(const Summary& summary) {
  std::vector<Sighting> sightings;
  sightings.reserve(summary.failures.size());
  for (const Failure& failure : summary.failures) {
    sightings.push_back({failure.cause(), failure.operation(), failure.count, 0,
                         is_gross(failure.example.wanted.result, failure.example.actual.result)});
  }
  return rank_causes(sightings);
}

Summary merge(std::span<const Summary> shards, std::span<const std::string> sources) {
  Summary whole = shards.front();
  std::vector<StoredShard> stored;
  for (std::size_t i = 0; i < shards.size(); ++i) {
    const bool same_run = shards[i].plan == whole.plan && shards[i].library() == whole.library() &&
                          shards[i].known_list == whole.known_list;
    stored.push_back({shards[i].shard, same_run ? "first" : "other", sources[i]});
  }
  require_whole_run(stored);
  for (const Summary& shard : shards.subspan(1)) whole.add(shard);
  whole.shard = {};
  return whole;
}

std::string replay_command(const Plan& plan, const Example& example, std::uint64_t first) {
  const bool typeable =
      std::ranges::all_of(example.question.used_operands(),
                          [](const std::string& operand) { return operand.size() <= 200; });
  const std::string command = typeable && example.cause.kind != FailureKind::depends_on_state
                                  ? eval_command(plan, example.question)
                                  : check_command(plan, example, first);
  return command + timeout_option_for(example.actual.result);
}

std::string to_dectest(const Summary& summary) {
  dectest::Writer writer;
  writer.comment(fmt::format("Failures of {}, seed {}", summary.library(), summary.plan.seed));
  std::size_t row = 0;
  for (const RankedCause& ranked : causes_of(summary)) {
    for (const std::size_t member : ranked.members) {
      const Failure& failure = summary.failures[member];
      const Example& example = failure.example;
      writer.comment(fmt::format("{} in {} of the cases; here the answer was {}",
                                 symptom_of(ranked.cause), failure.count,
                                 abridged(dectest::answer_text(example.actual))));
      writer.row(fmt::format("chk{:03}", ++row), example.question, example.expected);
    }
  }
  return writer.text();
}

}  // namespace decadic::audit::check
