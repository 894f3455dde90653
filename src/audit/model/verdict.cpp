#include "audit/model/verdict.hpp"

#include <algorithm>

#include "audit/model/fit.hpp"
#include "audit/model/length.hpp"
#include "audit/model/names.hpp"

namespace decadic::audit {
namespace {

Verdict failing(FailureKind kind) { return {kind, {}}; }
Verdict excusing(Excuse excuse) { return {std::nullopt, {excuse}}; }

Conditions with_implied(Conditions conditions) {
  using enum Condition;
  constexpr Conditions kinds{conversion_syntax, division_impossible, division_undefined,
                             invalid_context};
  if (!(conditions & kinds).empty()) conditions.add(invalid_operation);
  return conditions;
}

/// One answer beside the expected one.
class Comparison {
 public:
  /// `unit` is the exponent at which the subject rounds, if the context does not decide that.
  Comparison(const Claim& claim, const Case& question, const Outcome& expected,
             const Outcome& actual, std::optional<std::int64_t> unit = std::nullopt)
      : fit_(claim, question.context),
        question_(question),
        expected_(expected),
        actual_(actual),
        unit_(unit) {}

  Verdict of_answer() const {
    Verdict verdict = of_results();
    const bool other_value = !(verdict.excused & other_values).empty();
    if (verdict.failure || other_value) return verdict;
    const Conditions wanted = with_implied(expected_.conditions);
    const Conditions raised = with_implied(actual_.conditions);
    const Conditions differing = (wanted - raised) | (raised - wanted);
    if (!(differing & comparable_conditions()).empty()) {
      verdict.failure = FailureKind::wrong_conditions;
    } else if (!differing.empty()) {
      verdict.excused.add(Excuse::conditions);
    }
    return verdict;
  }

  /// A library with no flag for an invalid operation may refuse one by throwing.
  Verdict of_exception() const {
    const bool invalid = with_implied(expected_.conditions).has(Condition::invalid_operation);
    const bool flagged = fit_.claim.conditions.has(Condition::invalid_operation);
    return invalid && !flagged ? excusing(Excuse::conditions) : failing(FailureKind::threw);
  }

 private:
  static constexpr EnumSet<Excuse> other_values{Excuse::error_bound, Excuse::quotient_limit};

  Conditions comparable_conditions() const {
    Conditions comparable = fit_.claim.conditions;
    if (!fit_.keeps_limits()) comparable.remove(Condition::subnormal);
    if (!clamps_alike()) comparable.remove(Condition::clamped);
    return comparable;
  }

  bool clamps_alike() const { return fit_.keeps_limits() && fit_.given.clamp == fit_.wanted.clamp; }

  Verdict of_results() const {
    const std::string& wanted = expected_.result;
    const std::string& found = actual_.result;
    if (wanted == found || wanted == "?") return {};
    if (question_.result_encoding != Encoding::none) {
      return equal_ignoring_case(wanted, found) ? Verdict{} : failing(FailureKind::wrong_value);
    }
    switch (info(question_.operation).result) {
      case ResultKind::truth: return of_truths();
      case ResultKind::text: return of_texts();
      case ResultKind::number: break;
    }
    return of_numbers();
  }

  Verdict of_truths() const {
    const std::optional<bool> found = parse_truth(actual_.result);
    if (!found) return failing(FailureKind::adapter_fault);
    return found == parse_truth(expected_.result) ? Verdict{} : failing(FailureKind::wrong_value);
  }

  Verdict of_texts() const {
    if (!parse_number(actual_.result)) return failing(FailureKind::wrong_value);
    Verdict verdict = of_numbers();
    if (verdict.failure || !verdict.excused.empty()) return verdict;
    const bool spelling_counts =
        fit_.has(Feature::text_form) || question_.operation == Operation::number_class;
    return spelling_counts ? failing(FailureKind::wrong_value) : excusing(Excuse::text_form);
  }

  Verdict of_numbers() const {
    const std::optional<Number> wanted = parse_number(expected_.result);
    const std::optional<Number> found = parse_number(actual_.result);
    if (!found) return failing(FailureKind::adapter_fault);
    if (!wanted) return failing(FailureKind::wrong_value);
    if (wanted == found) return {};
    if (wanted->is_finite() && found->is_finite()) return of_finite(*wanted, *found);
    if (wanted->is_nan() && wanted->kind == found->kind && !fit_.has(Feature::payloads)) {
      return excusing(Excuse::payloads);
    }
    if (expected_.conditions.has(Condition::division_impossible) &&
        !fit_.has(Feature::quotient_limit)) {
      return excusing(Excuse::quotient_limit);
    }
    return failing(FailureKind::wrong_value);
  }

  Verdict of_finite(const Number& wanted, const Number& found) const {
    const bool zeros = wanted.is_zero() && found.is_zero();
    if (!zeros && reduced(wanted) != reduced(found)) return of_values(wanted, found);
    Verdict verdict;
    if (wanted.negative != found.negative) {
      if (fit_.has(Feature::signed_zero)) return failing(FailureKind::wrong_sign_of_zero);
      verdict.excused.add(Excuse::signed_zero);
    }
    if (wanted.exponent != found.exponent) {
      const std::optional<Excuse> excuse = exponent_excuse(wanted);
      if (!excuse) return failing(FailureKind::wrong_exponent);
      verdict.excused.add(*excuse);
    }
    return verdict;
  }

  Verdict of_values(const Number& wanted, const Number& found) const {
    const std::int64_t ulp = last_place(wanted);
    if (within_units(wanted, found, fit_.claim.ulps, ulp)) return excusing(Excuse::error_bound);
    const Domain domain = info(question_.operation).domain;
    const bool lenient =
        domain == Domain::exponential || domain == Domain::logarithm || domain == Domain::power;
    const bool near = within_units(wanted, found, 1, ulp) || follows_under_05up(wanted, found) ||
                      follows_under_05up(found, wanted);
    return failing(lenient && near ? FailureKind::within_one_ulp : FailureKind::wrong_value);
  }

  /// The exponent of a unit in the last place.
  std::int64_t last_place(const Number& number) const {
    if (unit_) return *unit_;
    const Context& context = question_.context;
    const std::int64_t leading = number.is_zero() ? context.emin : number.adjusted();
    return std::max(leading, context.emin) - context.precision + 1;
  }

  /// No inexact result ends in 0 or 5 under 05up, so there the least error turns 5.006 into 5.004.
  bool follows_under_05up(Number larger, const Number& smaller) const {
    if (question_.context.rounding != Rounding::zero_five_up ||
        !expected_.conditions.has(Condition::inexact) || larger.exponent != last_place(larger)) {
      return false;
    }
    char& last = larger.digits.back();
    if (last != '1' && last != '6') return false;
    --last;
    return !larger.is_zero() && within_units(larger, smaller, 1, last_place(smaller));
  }

  /// Why the right value may come with another exponent.
  std::optional<Excuse> exponent_excuse(const Number& wanted) const {
    const Conditions& raised = expected_.conditions;
    if (!fit_.has(Feature::cohorts)) return Excuse::cohorts;
    const bool folded_by_subject =
        fit_.given.clamp && wanted.exponent > fit_.given.emax - fit_.given.precision + 1;
    if ((raised.has(Condition::clamped) || folded_by_subject) && !clamps_alike()) {
      return Excuse::clamping;
    }
    if (raised.has(Condition::subnormal) && !fit_.keeps_limits()) return Excuse::subnormals;
    if (question_.operation == Operation::to_eng && !fit_.has(Feature::text_form)) {
      return Excuse::text_form;
    }
    if (!fit_.holds_exponent(wanted) || !holds_operands()) return Excuse::format;
    return std::nullopt;
  }

  bool holds_operands() const {
    if (info(question_.operation).operands == OperandKind::rounded) return true;
    return std::ranges::all_of(question_.used_operands(), [&](const std::string& text) {
      const std::optional<Number> operand = parse_number(text);
      return !operand || fit_.holds_exponent(*operand);
    });
  }

  Fit fit_;
  const Case& question_;
  const Outcome& expected_;
  const Outcome& actual_;
  std::optional<std::int64_t> unit_;
};

}  // namespace

std::optional<bool> parse_truth(std::string_view text) {
  if (text == "1" || equal_ignoring_case(text, "true")) return true;
  if (text == "0" || equal_ignoring_case(text, "false")) return false;
  return std::nullopt;
}

Outcome expectation_of(const Claims& claims, const Case& question, const Outcome& expected,
                       const Outcome& actual) {
  const Outcome& answer = actual.status == Status::answered ? actual : expected;
  const auto own = at_own_length(claims.of(question.operation), question, expected, answer);
  return own ? own->outcome : expected;
}

Verdict judge(const Claims& claims, const Case& question, const Outcome& expected,
              const Outcome& actual) {
  if (actual.status == Status::answered && actual.conditions == expected.conditions &&
      actual.result == expected.result) {
    return {};
  }
  const Claim& claim = claims.of(question.operation);
  if (refuses_fairly(claim, question, expected, actual)) return excusing(Excuse::format);
  if (const std::optional<OwnLength> own = at_own_length(claim, question, expected, actual)) {
    Verdict verdict = Comparison(claim, question, own->outcome, actual, own->unit).of_answer();
    if (verdict.passed()) verdict.excused.add(Excuse::length);
    return verdict;
  }
  const Comparison comparison(claim, question, expected, actual);
  switch (actual.status) {
    case Status::answered: return comparison.of_answer();
    case Status::threw: return comparison.of_exception();
    case Status::timed_out: return failing(FailureKind::timed_out);
    case Status::crashed: return failing(FailureKind::crashed);
    default: return failing(FailureKind::adapter_fault);
  }
}

}  // namespace decadic::audit
