#include "audit/check/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "audit/check/complexity.hpp"
#include "audit/dectest/writer.hpp"
#include "audit/model/names.hpp"
#include "audit/subject/command_line.hpp"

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

std::string check_command(const Plan& plan, const Failure& failure) {
  std::string command =
      fmt::format("decadic check --subject {} --seed {}", shell_word(plan.subject), plan.seed);
  if (plan.sizes.most)
    command += fmt::format(" --digits {}-{}", plan.sizes.least, *plan.sizes.most);
  if (failure.kind != FailureKind::depends_on_state) {
    return command +
           fmt::format(" --ops {} --cases {}", info(failure.operation()).name, failure.first + 1);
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
  most_digits = std::max(most_digits, other.most_digits);
  for (std::size_t i = 0; i < reached.size(); ++i) reached[i] += other.reached[i];
  return *this;
}

Tally Summary::total() const {
  Tally sum;
  for (const Tally& tally : tallies) sum += tally;
  return sum;
}

void Summary::add(Failure failure) {
  const auto key = [](const Failure& each) { return std::pair(each.operation(), each.kind); };
  const auto group = std::ranges::lower_bound(failures, key(failure), {}, key);
  if (group == failures.end() || key(*group) != key(failure)) {
    failures.insert(group, std::move(failure));
    return;
  }
  group->count += failure.count;
  group->first = std::min(group->first, failure.first);
  if (is_simpler(failure.example.question, group->example.question)) {
    group->example = std::move(failure.example);
  }
}

void Summary::add(const Summary& part) {
  if (failed_start.empty()) failed_start = part.failed_start;
  for (std::size_t i = 0; i < tallies.size(); ++i) tallies[i] += part.tallies.at(i);
  for (std::size_t i = 0; i < excused.size(); ++i) excused[i] += part.excused[i];
  for (const Failure& failure : part.failures) add(failure);
  seconds = std::max(seconds, part.seconds);
  interrupted = interrupted || part.interrupted;
}

Summary merge(std::span<const Summary> shards, std::span<const std::string> sources) {
  Summary whole = shards.front();
  std::vector<StoredShard> stored;
  for (std::size_t i = 0; i < shards.size(); ++i) {
    const bool same_run = shards[i].plan == whole.plan && shards[i].library == whole.library;
    stored.push_back({shards[i].shard, same_run ? "first" : "other", sources[i]});
  }
  require_whole_run(stored);
  for (const Summary& shard : shards.subspan(1)) whole.add(shard);
  whole.shard = {};
  return whole;
}

std::string replay_command(const Plan& plan, const Failure& failure) {
  const Case& question = failure.example.question;
  const bool typeable = std::ranges::all_of(
      question.used_operands(), [](const std::string& operand) { return operand.size() <= 100; });
  return typeable && failure.kind != FailureKind::depends_on_state ? eval_command(plan, question)
                                                                   : check_command(plan, failure);
}

std::string to_dectest(const Summary& summary) {
  dectest::Writer writer;
  writer.comment(fmt::format("Failures of {}, seed {}", summary.library, summary.plan.seed));
  std::size_t row = 0;
  for (const Failure& failure : summary.failures) {
    writer.comment(fmt::format("{} in {} of the cases; here the answer was {:.200}",
                               name_of(failure.kind), failure.count,
                               dectest::answer_text(failure.example.actual)));
    writer.row(fmt::format("chk{:03}", ++row), failure.example.question, failure.example.expected);
  }
  return writer.text();
}

}  // namespace decadic::audit::check
