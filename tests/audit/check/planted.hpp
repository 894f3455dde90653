#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "audit/model/number.hpp"
#include "audit/model/verdict.hpp"
#include "audit/oracle/oracle.hpp"

namespace decadic::audit {

/// A case and its right answer, which a fault may spoil.
struct Trial {
  Trial(const Case& asked, Outcome& answer)
      : question(asked),
        precision(asked.context.precision),
        outcome(answer),
        a(number(asked.operands[0])),
        b(number(asked.operands[1])),
        c(number(asked.operands[2])),
        result(number(answer.result)) {}

  static Number number(const std::string& text) {
    return parse_number(text).value_or(Number{.kind = Number::Kind::quiet_nan, .digits = {}});
  }

  bool raised(Condition condition) const { return outcome.conditions.has(condition); }
  bool rounds(Rounding rounding) const { return question.context.rounding == rounding; }
  bool finite() const { return a.is_finite() && b.is_finite() && result.is_finite(); }

  /// The answer to another question.
  Outcome ask(const std::function<void(Case&)>& change) const {
    Case other = question;
    change(other);
    return oracle::evaluate(other);
  }
  void answer_instead(const std::function<void(Case&)>& change) { outcome = ask(change); }
  /// `value` rounded under the case's context.
  Outcome rounded(const std::string& value) const {
    return oracle::evaluate({Operation::apply, {value}, question.context});
  }
  /// Works to `guard` more digits, forgets what lay beyond them, and rounds again.
  void round_twice(std::int64_t guard, Rounding first, std::optional<Rounding> last = {}) {
    if (!raised(Condition::inexact) || raised(Condition::overflow)) return;
    const Outcome finer = ask([&](Case& other) { other.context = {precision + guard, first}; });
    if (finer.status != Status::answered || finer.conditions.has(Condition::underflow)) return;
    Case again{Operation::apply, {finer.result}, question.context};
    again.context.rounding = last.value_or(question.context.rounding);
    outcome.result = oracle::evaluate(again).result;
  }
  void spoil_last_digit() {
    if (!result.is_finite()) return;
    result.digits.back() = result.digits.back() == '1' ? '2' : '1';
    outcome.result = to_string(result);
  }

  const Case& question;
  std::int64_t precision;
  Outcome& outcome;
  Number a, b, c, result;
};

using Spoiler = std::function<void(Trial&)>;

/// Faults that could hide others: it spoils every NaN, hangs on some operands and has a rare wrong
/// sum.
inline void make_noise(Trial& trial) {
  const auto is_nan = [](const std::string& text) { return text.find("NaN") != std::string::npos; };
  if (std::ranges::any_of(trial.question.operands, is_nan)) {
    trial.outcome.result = trial.outcome.result == "0" ? '1' : '0';
  } else if (trial.a.digits.ends_with("13")) {
    trial.outcome.status = Status::timed_out;
  } else if (trial.question.operation == Operation::add && trial.rounds(Rounding::down) &&
             trial.finite() && reduced(trial.a).digits == "1" &&
             trial.a.negative != trial.b.negative && !trial.b.is_zero() &&
             trial.a.adjusted() - trial.b.adjusted() == trial.precision + 1) {
    trial.outcome.result = trial.rounded(trial.question.operands[0]).result;
  }
}

/// The oracle, with a fault.
class FaultySubject : public Subject {
 public:
  FaultySubject(Spoiler spoil, Claims claims) : spoil_(std::move(spoil)) {
    description_ = {.name = "faulty", .version = "1", .build = {}, .claims = std::move(claims)};
  }

  const Description& description() const override { return description_; }

  void evaluate(std::span<const Case> cases, std::span<Outcome> outcomes) override {
    for (std::size_t i = 0; i < cases.size(); ++i) {
      outcomes[i] = oracle::evaluate(cases[i]);
      Trial trial(cases[i], outcomes[i]);
      spoil_(trial);
    }
  }

 private:
  Spoiler spoil_;
  Description description_;
};

inline SubjectFactory faulty(const Spoiler& spoil, const Claims& claims = {}) {
  return [=] { return std::make_unique<FaultySubject>(spoil, claims); };
}

}  // namespace decadic::audit
