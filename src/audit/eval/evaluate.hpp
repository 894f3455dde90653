#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "audit/eval/expression.hpp"
#include "audit/model/verdict.hpp"
#include "audit/subject/subject.hpp"

namespace decadic::audit::eval {

/// One step as a subject took it, from its own earlier results.
struct TakenStep {
  Case question;
  Outcome expected;  ///< The oracle's answer to that same question, at the subject's own length.
  Outcome actual;
  std::optional<FailureKind> failure;
};

struct Evaluation {
  /// The last step's result with the conditions of all, or else why a step has no answer.
  Outcome outcome;
  std::vector<TakenStep> steps;

  const TakenStep* first_wrong_step() const;
};

/// `oracle` is asked as a subject, so that its deadline holds. It may be `subject` itself.
Evaluation evaluate(Subject& subject, Subject& oracle, const Expression& expression,
                    const Context& context);

/// The offset in `result` of its first character that differs from `reference`, if one does.
std::optional<std::size_t> first_difference(std::string_view result, std::string_view reference);

}  // namespace decadic::audit::eval
