#pragma once

#include <gtest/gtest.h>

#include "audit/model/fields.hpp"
#include "audit/model/names.hpp"
#include "audit/model/verdict.hpp"

namespace decadic::audit {

/// Cases and outcomes are written as in a `.decTest` row, and verdicts as their names.
class Verdicts : public testing::Test {
 protected:
  std::string judged(std::string_view question, std::string_view expected, std::string_view actual,
                     Status status = Status::answered) const {
    Outcome answer = outcome_of(actual);
    answer.status = status;
    const Verdict verdict = judge(claims(), case_of(question), outcome_of(expected), answer);
    if (verdict.failure) return std::string(name_of(*verdict.failure));
    return verdict.excused.empty() ? "pass"
                                   : "excused " + join_names(excuse_names, verdict.excused);
  }

  std::string_view lacked(std::string_view question, std::string_view expected) const {
    const auto excuse = lacks(claims(), case_of(question), outcome_of(expected));
    return excuse ? name_of(*excuse) : "nothing";
  }

  void claim_values_only() {
    claim.features = {};
    claim.conditions = {};
    claim.roundings.remove(Rounding::zero_five_up);
  }
  void claim_decimal64() {
    claim.formats = {Encoding::decimal64};
    context = context_of(Encoding::decimal64);
  }

  Claim claim;
  Context context{.precision = 3};

 private:
  Claims claims() const {
    Claims all;
    all.by_operation.fill(claim);
    return all;
  }
  Case case_of(std::string_view words) const {
    Case question{*find_operation(take_field(words, ' ')), {}, context};
    for (std::string& operand : question.operands) operand = take_field(words, ' ');
    return question;
  }
  static Outcome outcome_of(std::string_view words) {
    Outcome outcome{std::string(take_field(words, ' ')), {}};
    while (!words.empty()) outcome.conditions.add(*find_condition(take_field(words, ' ')));
    return outcome;
  }
};

}  // namespace decadic::audit
