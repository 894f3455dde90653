#include <fmt/format.h>
#include <gtest/gtest.h>

#include "audit/check/planted.hpp"
#include "audit/eval/evaluate.hpp"
#include "audit/model/names.hpp"

namespace decadic::audit::eval {
namespace {

/// The expression as nested calls, or its error.
std::string lowered(std::string_view text) {
  try {
    std::vector<std::string> calls;
    for (const Step& step : parse_expression(text)) {
      std::vector<std::string> operands;
      operands.reserve(step.operands.size());
      for (const Term& term : step.operands) {
        operands.push_back(term.index() == 0 ? std::get<0>(term) : calls.at(std::get<1>(term)));
      }
      calls.push_back(fmt::format("{}({})", info(step.operation).name, fmt::join(operands, " ")));
    }
    return calls.back();
  } catch (const SyntaxError& error) {
    return fmt::format("{}: {}", error.offset, error.what());
  }
}

Evaluation evaluated(const Spoiler& spoil, std::string_view text, const Claims& claims = {}) {
  Oracle oracle;
  return evaluate(*faulty(spoil, claims)(), oracle, parse_expression(text), {.precision = 5});
}

TEST(Expression, FollowsTheUsualPrecedence) {
  EXPECT_EQ(lowered("sqrt(2) * 1.10 - 1/3"), "subtract(multiply(squareroot(2) 1.10) divide(1 3))");
  EXPECT_EQ(lowered("1-2-3"), "subtract(subtract(1 2) 3)");
  EXPECT_EQ(lowered("2^3**4"), "power(2 power(3 4))");
  EXPECT_EQ(lowered("-2^-2"), "minus(power(2 -2))");
  EXPECT_EQ(lowered("7//2%(3+4)"), "remainder(divideint(7 2) add(3 4))");
}

TEST(Expression, KeepsNumbersAsWritten) {
  EXPECT_EQ(lowered("\t-0.0\r\n"), "apply(-0.0)");
  EXPECT_EQ(lowered("1e-3-.5E+2"), "subtract(1e-3 .5E+2)");
  EXPECT_EQ(lowered("-Inf*sNaN12"), "multiply(-Inf sNaN12)");
  EXPECT_EQ(lowered("-(0)"), "minus(0)");
  EXPECT_EQ(lowered("--1"), "minus(-1)");
}

TEST(Expression, NamesFunctionsLoosely) {
  EXPECT_EQ(lowered("Remainder_Near(7, 2)"), "remaindernear(7 2)");
  EXPECT_EQ(lowered("power(2, 3, 5)"), "powmod(2 3 5)");
  EXPECT_EQ(lowered("parse(\" 1x\")"), "apply( 1x)");
}

TEST(Expression, PointsAtItsErrors) {
  EXPECT_EQ(lowered(""), "0: expected a number, a function or '('");
  EXPECT_EQ(lowered("1 + * 2"), "4: expected a number, a function or '('");
  EXPECT_EQ(lowered("(1 + 2"), "6: expected an operator or ')'");
  EXPECT_EQ(lowered("1 + 2)"), "5: this parenthesis closes nothing");
  EXPECT_EQ(lowered("1 2"), "2: expected an operator");
  EXPECT_EQ(lowered("2 * 1.2.3"), "4: this is not a number");
  EXPECT_EQ(lowered("1 + sin(2)"), "4: unknown function 'sin'");
  EXPECT_EQ(lowered("sqrt 2"), "5: expected '(' after sqrt");
  EXPECT_EQ(lowered("1 + ln(1, 2)"), "4: ln takes 1 operand");
  EXPECT_EQ(lowered("parse(\"1)"), "6: this quote is not closed");
  EXPECT_EQ(lowered("1 + class(1)"), "12: class gives a word, which cannot be an operand");
}

TEST(Expression, LimitsNestingButNotLength) {
  const auto nested = [](int depth) {
    return std::string(depth, '(') + '1' + std::string(depth, ')');
  };
  EXPECT_EQ(lowered(nested(max_nesting)), "apply(1)");
  EXPECT_EQ(lowered(nested(max_nesting + 1)), "1001: nested over 1000 deep");
  EXPECT_EQ(lowered(std::string(100'000, '-')), "1001: nested over 1000 deep");
  std::string chain = "0";
  for (int i = 0; i < 20'000; ++i) chain += "+1";
  EXPECT_EQ(evaluated([](Trial&) {}, chain).outcome.result, "20000");
}

TEST(Evaluate, RoundsEachStepAndGathersConditions) {
  const Evaluation evaluation = evaluated([](Trial&) {}, "1/3 * 3");
  EXPECT_EQ(evaluation.outcome.result, "0.99999");
  EXPECT_EQ(to_string(evaluation.outcome.conditions), "Inexact Rounded");
  EXPECT_EQ(evaluation.first_wrong_step(), nullptr);
}

TEST(Evaluate, GoesOnFromAWrongStepAndBlamesOnlyThat) {
  const auto cutting = [](Trial& trial) {
    if (trial.question.operation == Operation::divide) trial.round_twice(0, Rounding::down);
  };
  const Evaluation evaluation = evaluated(cutting, "(1 + 1) / 3 - 0.6");
  EXPECT_EQ(evaluation.outcome.result, "0.06666");
  EXPECT_EQ(evaluation.first_wrong_step(), &evaluation.steps[1]);
  EXPECT_EQ(evaluation.steps[1].expected.result, "0.66667");
  EXPECT_FALSE(evaluation.steps[2].failure);
}

TEST(Evaluate, StopsWithoutBlameAtWhatIsNotClaimed) {
  Claims claims;
  claims.of(Operation::ln).supported = false;
  const Evaluation evaluation = evaluated([](Trial&) {}, "ln(2) + 1", claims);
  EXPECT_EQ(evaluation.outcome.status, Status::unsupported);
  EXPECT_EQ(evaluation.steps.size(), 1U);
  EXPECT_EQ(evaluation.first_wrong_step(), nullptr);
}

TEST(Evaluate, FindsTheFirstDifference) {
  EXPECT_EQ(first_difference("1.25", "1.25"), std::nullopt);
  EXPECT_EQ(first_difference("1.24", "1.25"), 3U);
  EXPECT_EQ(first_difference("1.2", "1.20"), 3U);
}

}  // namespace
}  // namespace decadic::audit::eval
