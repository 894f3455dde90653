#include "audit/bench/dataset.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "audit/model/names.hpp"
#include "audit/model/sha256.hpp"
#include "audit/oracle/oracle.hpp"

namespace decadic::audit::bench {
namespace {

std::size_t case_count(const Workload& workload) {
  constexpr std::int64_t small_digits = 38;
  std::int64_t count = workload.suite->cases;
  for (int power = 0; power < workload.suite->cost_exponent; ++power) {
    count = count * small_digits / std::max(workload.digits, small_digits);
  }
  if (workload.rows > 0) count = std::min(count, workload.rows);
  return std::max<std::int64_t>(count, 1);
}

Outcome answer_to(const Case& question) {
  const bool has_null = std::ranges::count(question.used_operands(), null_text) > 0;
  return has_null ? Outcome{std::string(null_text), {}} : oracle::evaluate(question);
}

std::string name_of_dataset(const Workload& workload, std::size_t index) {
  const events::WorkloadId id = workload.id();
  return fmt::format("{}/{}/{}/{}/{}", id.suite, id.operation, id.input, id.digits, index);
}

std::string fingerprint(const std::vector<Case>& cases) {
  const Context& context = cases.front().context;
  std::string text =
      fmt::format("{} {} {} {} {} {:d}\n", info(cases.front().operation).name, context.precision,
                  name_of(context.rounding), context.emin, context.emax, context.clamp);
  for (const Case& question : cases) {
    text += fmt::format("{}\n", fmt::join(question.used_operands(), " "));
  }
  return sha256(text);
}

void require_fit(const Suite& suite, const Outcome& answer, const std::string& name) {
  const Conditions allowed =
      suite.exact_results ? Conditions{} : Conditions{Condition::inexact, Condition::rounded};
  if (answer.status == Status::answered && (answer.conditions - allowed).empty()) return;
  throw std::runtime_error(
      fmt::format("dataset {} is refused: {}", name,
                  answer.status == Status::answered
                      ? "a result does not fit its context: " + to_string(answer.conditions)
                      : "the oracle has no answer: " + answer.result));
}

}  // namespace

Dataset make_dataset(const Workload& workload, std::size_t index, std::uint64_t seed) {
  const std::string name = name_of_dataset(workload, index);
  Random random{seed, std::stoull(sha256(name).substr(0, 16), nullptr, 16)};
  const Draw draw{random, workload.digits, index};
  Dataset dataset;
  const std::optional<ColumnSeries>& columns = workload.series->columns;
  if (columns) dataset.columns = {columns->types, workload.rows};
  dataset.cases.resize(case_count(workload));
  for (Case& question : dataset.cases) {
    Fixture fixture = workload.series->draw(draw);
    const std::int64_t precision = fixture.precision == 0 ? workload.digits : fixture.precision;
    question = {workload.series->operation, std::move(fixture.operands),
                workload.suite->context(precision)};
    if (columns) question.context.rounding = columns->rounding;
  }
  dataset.expected.resize(dataset.cases.size());
  std::ranges::transform(dataset.cases, dataset.expected.begin(), answer_to);
  for (const Outcome& answer : dataset.expected) require_fit(*workload.suite, answer, name);
  dataset.sha256 = fingerprint(dataset.cases);
  return dataset;
}

}  // namespace decadic::audit::bench
