#include "audit/check/example.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "audit/check/complexity.hpp"
#include "audit/model/number.hpp"
#include "audit/oracle/oracle.hpp"

namespace decadic::audit::check {
namespace {

constexpr int fewest_right_digits = 3;
constexpr int most_right_digits = 16;

/// The number over the power of ten of its leading digit, to 17 digits.
double significand_of(const Number& number) {
  double value = 0;
  double place = number.negative ? -1 : 1;
  for (const char digit : std::string_view(number.digits).substr(0, most_right_digits + 1)) {
    value += (digit - '0') * place;
    place /= 10;
  }
  return value;
}

}  // namespace

Example example_of(const Claims& claims, FailureKind kind, Case question, Outcome expected,
                   Outcome actual) {
  Outcome wanted = expectation_of(claims, question, expected, actual);
  const Cause cause = cause_of(kind, question, wanted, actual);
  const bool own = claims.of(question.operation).length != Length::context;
  return {
      std::move(question), std::move(expected), std::move(wanted), std::move(actual), cause, own};
}

std::optional<Example> failure_in(const Claims& claims, Case question, Outcome expected,
                                  Outcome actual) {
  if (!was_asked(actual) && actual.status != Status::cut_off) return std::nullopt;
  const std::optional<FailureKind> kind = was_asked(actual)
                                              ? judge(claims, question, expected, actual).failure
                                              : FailureKind::timed_out;
  if (!kind || is_tolerated(claims.of(question.operation), *kind)) return std::nullopt;
  return example_of(claims, *kind, std::move(question), std::move(expected), std::move(actual));
}

std::optional<Example> try_case(Subject& subject, Case question) {
  const Claims& claims = subject.description().claims;
  Outcome expected = oracle::evaluate(question);
  if (expected.status != Status::answered || lacks(claims, question, expected)) return std::nullopt;
  Outcome actual = answer_of(subject, question);
  return failure_in(claims, std::move(question), std::move(expected), std::move(actual));
}

int right_digits(const Example& example) {
  const Harm harm = example.cause.harm;
  if (harm != Harm::wrong_value && harm != Harm::extreme_value) return most_right_digits;
  const std::optional<Number> wanted = parse_number(example.wanted.result);
  const std::optional<Number> found = parse_number(example.actual.result);
  if (!wanted || !found || !wanted->is_finite() || !found->is_finite() || wanted->is_zero()) {
    return fewest_right_digits;
  }
  const std::int64_t shift =
      std::clamp<std::int64_t>(found->adjusted() - wanted->adjusted(), -2, 2);
  const double ratio = significand_of(*found) * std::pow(10, shift) / significand_of(*wanted);
  return static_cast<int>(
      std::clamp<double>(-std::log10(std::abs(ratio - 1)), fewest_right_digits, most_right_digits));
}

bool tells_more(const Example& a, const Example& b) {
  const int finer = right_digits(a) - right_digits(b);
  return finer != 0 ? finer < 0 : is_simpler(a.question, b.question);
}

}  // namespace decadic::audit::check
