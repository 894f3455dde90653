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

bool reads_precision(Operation operation) {
  const Domain domain = info(operation).domain;
  return reads_limits(operation) || domain == Domain::logical || domain == Domain::digit_shift;
}

bool is_cut_to_precision(Operation operation, const Outcome& expected) {
  return !rounds_at_given_exponent(operation) && (expected.conditions.has(Condition::rounded) ||
                                                  expected.conditions.has(Condition::inexact));
}

/// Whether a library that has no precision cannot be held to the expected result.
bool needs_context(const Claim& claim, Operation operation, const Outcome& expected) {
  if (reads_precision(operation) || expected.result == "?" ||
      expected.conditions.has(Condition::division_impossible)) {
    return true;
  }
  const bool rounds_anew =
      claim.length != Length::exact && expected.conditions.has(Condition::inexact);
  return is_cut_to_precision(operation, expected) && !rounds_anew;
}

bool depends_on_precision(const Fit& fit, const Case& question, const Outcome& expected) {
  if (reads_precision(question.operation) || is_cut_to_precision(question.operation, expected) ||
      expected.result == "?") {
    return true;
  }
  const std::optional<Number> result = parse_number(expected.result);
  return result && (result->is_nan() || result->length() > fit.given.precision);
}

bool depends_on_rounding(const Fit& fit, const Case& question, const Outcome& expected) {
  const Domain domain = info(question.operation).domain;
  if (rounds_half_even_always(question.operation)) return !question.context.extended;
  if (expected.conditions.has(Condition::inexact) || domain == Domain::integral) return true;
  if (fit.wanted.rounding != Rounding::floor && fit.given.rounding != Rounding::floor) return false;
  const std::optional<Number> result = parse_number(expected.result);
  return result && result->is_zero();  // Only floor makes 1 - 1 negative.
}

Lack lacks_context(const Fit& fit, const Case& question, const Outcome& expected) {
  if (!fit.wanted.extended && !fit.has(Feature::subset)) return Excuse::subset;
  if (fit.claim.length != Length::context) {
    if (needs_context(fit.claim, question.operation, expected)) return Excuse::precision;
  } else if (!fit.keeps_precision() && depends_on_precision(fit, question, expected)) {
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
    const auto held = reads_exponents(operation) ? holds : holds_padded;
    if (!held(fit.claim.bounds, *number)) return Excuse::format;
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
  if (fit.claim.length == Length::context && !holds_padded(fit.claim.bounds, *result)) {
    return Excuse::format;
  }
  if (fit.keeps_limits() || !result->is_finite()) return std::nullopt;
  // Beyond its own narrower limits, the subject would rightly overflow or lose digits.
  const bool tiny = !result->is_zero() && result->adjusted() <= fit.given.emin &&
                    fit.given.emin > fit.wanted.emin;
  return tiny || !fit.holds_value(*result) ? Lack(Excuse::exponent_range) : std::nullopt;
}

std::optional<std::int64_t> places_in(std::string_view operand) {
  const std::optional<Number> count = parse_number(operand);
  if (!count || !count->is_finite() || count->exponent != 0 || count->length() > 9) {
    return std::nullopt;
  }
  return parse_integer(to_string(*count));
}

}  // namespace

std::optional<Excuse> lacks(const Claims& claims, const Case& question, const Outcome& expected) {
  const Claim& claim = claims.of(question.operation);
  if (!claim.supported) return Excuse::operation;
  std::span<const std::string> numbers = question.used_operands();
  if (info(question.operation).domain == Domain::places) {
    const std::optional<std::int64_t> places = places_in(numbers.back());
    if (!places) return Excuse::operation;
    if (*places > claim.bounds.max_scale) return Excuse::format;
    numbers = numbers.first(numbers.size() - 1);
  }
  static const Claim whole;
  if (claim == whole && nearest_context(claim, question.context) == question.context)
    return std::nullopt;
  const Fit fit(claim, question.context);
  if (const Lack lack = lacks_context(fit, question, expected)) return lack;
  for (const std::string& operand : numbers) {
    if (const Lack lack = lacks_operand(fit, question.operation, operand, expected)) return lack;
  }
  if (const Lack lack = lacks_limits(fit, question.operation, expected)) return lack;
  return lacks_result(fit, expected);
}

}  // namespace decadic::audit
