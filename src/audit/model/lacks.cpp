#include <algorithm>

#include "audit/model/fields.hpp"
#include "audit/model/fit.hpp"
#include "audit/model/verdict.hpp"

namespace decadic::audit {
namespace {

using Lack = std::optional<Excuse>;

bool is_total_order(Operation operation) {
  return operation == Operation::compare_total || operation == Operation::compare_total_magnitude;
}

/// Whether the result's value can depend on an operand's exponent, beyond that operand's value.
bool reads_exponents(Operation operation) {
  const Domain domain = info(operation).domain;
  return is_total_order(operation) || domain == Domain::quantum || domain == Domain::logical ||
         domain == Domain::digit_shift;
}

bool reads_limits(Operation operation) {
  using enum Operation;
  return info(operation).domain == Domain::neighbour || operation == number_class ||
         operation == is_normal || operation == is_subnormal;
}

/// Whether a result that is not zero can depend on the sign of a zero operand.
bool reads_zero_sign(Operation operation, const Outcome& expected) {
  using enum Operation;
  return is_total_order(operation) || operation == copy_sign || operation == is_signed ||
         operation == number_class || expected.result.ends_with("Infinity");
}

bool depends_on_precision(const Fit& fit, const Case& question, const Outcome& expected) {
  const Domain domain = info(question.operation).domain;
  if (reads_limits(question.operation) || domain == Domain::logical ||
      domain == Domain::digit_shift) {
    return true;
  }
  // These round to an exponent, and not to a number of digits.
  const bool to_exponent = domain == Domain::quantum || domain == Domain::integral ||
                           domain == Domain::places || question.operation == Operation::rescale;
  const bool rounded =
      expected.conditions.has(Condition::rounded) || expected.conditions.has(Condition::inexact);
  if ((rounded && !to_exponent) || expected.result == "?") return true;
  const std::optional<Number> result = parse_number(expected.result);
  return result && (result->is_nan() || result->length() > fit.given.precision);
}

bool depends_on_rounding(const Fit& fit, const Case& question, const Outcome& expected) {
  const Domain domain = info(question.operation).domain;
  if (domain == Domain::root || domain == Domain::exponential || domain == Domain::logarithm) {
    return !question.context.extended;  // These round half-even in every mode.
  }
  if (expected.conditions.has(Condition::inexact) || domain == Domain::integral) return true;
  if (fit.wanted.rounding != Rounding::floor && fit.given.rounding != Rounding::floor) return false;
  const std::optional<Number> result = parse_number(expected.result);
  return result && result->is_zero();  // Only floor makes 1 - 1 negative.
}

Lack lacks_context(const Fit& fit, const Case& question, const Outcome& expected) {
  if (!fit.wanted.extended && !fit.has(Feature::subset)) return Excuse::subset;
  if (!fit.keeps_precision() && depends_on_precision(fit, question, expected)) {
    return fit.is_fixed() ? Excuse::format : Excuse::precision;
  }
  if (fit.given.rounding != fit.wanted.rounding && depends_on_rounding(fit, question, expected)) {
    return Excuse::rounding;
  }
  if (question.result_encoding != Encoding::none && !fit.has(Feature::encodings)) {
    return Excuse::encodings;
  }
  return std::nullopt;
}

Lack lacks_limits(const Fit& fit, Operation operation, const Outcome& expected) {
  const Conditions& raised = expected.conditions;
  if (fit.keeps_limits()) {
    const bool tiny = raised.has(Condition::subnormal) || reads_limits(operation);
    return tiny && !fit.has(Feature::subnormals) ? Lack(Excuse::subnormals) : std::nullopt;
  }
  if (raised.has(Condition::overflow) || reads_limits(operation)) return Excuse::exponent_range;
  if (raised.has(Condition::underflow)) {
    return fit.has(Feature::subnormals) ? Excuse::exponent_range : Excuse::subnormals;
  }
  const Domain domain = info(operation).domain;
  const bool takes_exponent =
      domain == Domain::quantum || domain == Domain::exponent || domain == Domain::places;
  if (takes_exponent && raised.has(Condition::invalid_operation)) return Excuse::exponent_range;
  return std::nullopt;
}

Lack lacks_kind(const Fit& fit, const Number& number) {
  if (number.is_infinite() && !fit.has(Feature::infinities)) return Excuse::infinities;
  if (number.is_nan() && !fit.has(Feature::nans)) return Excuse::nans;
  if (number.kind == Number::Kind::signaling_nan && !fit.has(Feature::signaling_nans)) {
    return Excuse::nans;
  }
  return std::nullopt;
}

Lack lacks_operand(const Fit& fit, Operation operation, std::string_view text,
                   const Outcome& expected) {
  if (text.starts_with('#') && !fit.has(Feature::encodings)) return Excuse::encodings;
  const std::optional<Number> number = parse_number(text);
  if (!number) return std::nullopt;
  if (const Lack lack = lacks_kind(fit, *number)) return lack;
  const bool converted = info(operation).operands == OperandKind::rounded;
  if (number->is_nan() && !fit.has(Feature::payloads)) {
    if (is_total_order(operation) || (converted && !number->digits.empty())) {
      return Excuse::payloads;
    }
    if (number->negative && reads_zero_sign(operation, expected)) return Excuse::payloads;
  }
  if (number->is_zero() && number->negative && !fit.has(Feature::signed_zero) &&
      reads_zero_sign(operation, expected)) {
    return Excuse::signed_zero;
  }
  if (!fit.is_fixed()) {
    return fit.holds_value(*number) ? std::nullopt : Lack(Excuse::exponent_range);
  }
  const bool held =
      reads_exponents(operation) ? fit.holds_exponent(*number) : fit.holds_value(*number);
  return held || converted ? std::nullopt : Lack(Excuse::format);
}

Lack lacks_result(const Fit& fit, const Outcome& expected) {
  const std::optional<Number> result = parse_number(expected.result);
  if (!result) return std::nullopt;
  if (const Lack lack = lacks_kind(fit, *result)) return lack;
  if (fit.keeps_limits() || !result->is_finite()) return std::nullopt;
  // Beyond its own narrower limits, the subject would rightly overflow or lose digits.
  const bool tiny = !result->is_zero() && result->adjusted() <= fit.given.emin &&
                    fit.given.emin > fit.wanted.emin;
  return tiny || !fit.holds_value(*result) ? Lack(Excuse::exponent_range) : std::nullopt;
}

/// The last operand, if it is a count of places.
std::optional<std::int64_t> places_of(const Case& question) {
  const std::optional<Number> count = parse_number(question.used_operands().back());
  if (!count || !count->is_finite() || count->exponent != 0 || count->length() > 9) {
    return std::nullopt;
  }
  return parse_integer(to_string(*count));
}

}  // namespace

std::optional<Excuse> lacks(const Claims& claims, const Case& question, const Outcome& expected) {
  const Claim& claim = claims.of(question.operation);
  if (!claim.supported) return Excuse::operation;
  if (info(question.operation).domain == Domain::places && !places_of(question)) {
    return Excuse::operation;
  }
  static const Claim whole;
  if (claim == whole) return std::nullopt;
  const Fit fit(claim, question.context);
  if (const Lack lack = lacks_context(fit, question, expected)) return lack;
  for (const std::string& operand : question.used_operands()) {
    if (const Lack lack = lacks_operand(fit, question.operation, operand, expected)) return lack;
  }
  if (const Lack lack = lacks_limits(fit, question.operation, expected)) return lack;
  return lacks_result(fit, expected);
}

}  // namespace decadic::audit
