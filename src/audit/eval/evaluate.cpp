#include "audit/eval/evaluate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "audit/model/names.hpp"
#include "audit/model/number.hpp"

namespace decadic::audit::eval {
namespace {

/// Subjects spell numbers and truth values in their own ways.
std::string respelt(const TakenStep& step) {
  const std::string& text = step.actual.result;
  switch (info(step.question.operation).result) {
    case ResultKind::text: return text;
    case ResultKind::truth: return parse_truth(text) == true ? "1" : "0";
    case ResultKind::number: break;
  }
  const std::optional<Number> number = parse_number(text);
  return number ? to_string(*number) : text;
}

/// "; try --rounding half_up", if the subject can be asked at its nearest precision and rounding.
std::string advice_for(const Claims& claims, Subject& oracle, Case question) {
  Context& context = question.context;
  const Context nearest = nearest_context(claims.of(question.operation), context);
  std::string options;
  if (std::exchange(context.precision, nearest.precision) != nearest.precision) {
    options += fmt::format(" --precision {}", nearest.precision);
  }
  if (std::exchange(context.rounding, nearest.rounding) != nearest.rounding) {
    options += fmt::format(" --rounding {}", name_of(nearest.rounding));
  }
  if (options.empty()) return "";
  const Outcome expected = answer_of(oracle, question);
  const bool helps = expected.status == Status::answered && !lacks(claims, question, expected);
  return helps ? "; try" + options : "";
}

TakenStep take_step(Subject& subject, Subject& oracle, Case question) {
  TakenStep step{std::move(question), {}, {}, {}};
  step.actual = step.expected = answer_of(oracle, step.question);
  if (step.expected.status != Status::answered) return step;
  const Claims& claims = subject.description().claims;
  if (const std::optional<Excuse> excuse = lacks(claims, step.question, step.expected)) {
    const std::string cause =
        fmt::format("{} needs what it does not claim: {}{}", info(step.question.operation).name,
                    name_of(*excuse), advice_for(claims, oracle, step.question));
    step.actual = {cause, {}, Status::unsupported};
    return step;
  }
  if (&subject != &oracle) step.actual = answer_of(subject, step.question);
  if (!was_asked(step.actual)) return step;
  step.failure = judge(claims, step.question, step.expected, step.actual).failure;
  step.expected = expectation_of(claims, step.question, step.expected, step.actual);
  if (step.failure == FailureKind::adapter_fault) step.actual.status = Status::unreadable;
  if (step.failure && is_tolerated(claims.of(step.question.operation), *step.failure)) {
    step.failure.reset();
  }
  if (step.actual.status == Status::answered) step.actual.result = respelt(step);
  return step;
}

}  // namespace

const TakenStep* Evaluation::first_wrong_step() const {
  const auto wrong =
      std::ranges::find_if(steps, [](const TakenStep& step) { return step.failure.has_value(); });
  return wrong == steps.end() ? nullptr : &*wrong;
}

Evaluation evaluate(Subject& subject, Subject& oracle, const Expression& expression,
                    const Context& context) {
  Evaluation evaluation;
  for (const Step& step : expression) {
    Case question{step.operation, {}, context};
    for (std::size_t i = 0; i < step.operands.size(); ++i) {
      const std::size_t* earlier = std::get_if<std::size_t>(&step.operands[i]);
      question.operands[i] = earlier != nullptr ? evaluation.steps[*earlier].actual.result
                                                : std::get<std::string>(step.operands[i]);
    }
    const Outcome& actual =
        evaluation.steps.emplace_back(take_step(subject, oracle, std::move(question))).actual;
    evaluation.outcome = {actual.result, evaluation.outcome.conditions | actual.conditions,
                          actual.status};
    if (actual.status != Status::answered) break;
  }
  return evaluation;
}

std::optional<std::size_t> first_difference(std::string_view result, std::string_view reference) {
  if (result == reference) return std::nullopt;
  return std::ranges::mismatch(result, reference).in1 - result.begin();
}

}  // namespace decadic::audit::eval
