#include "audit/model/length.hpp"

#include <algorithm>
#include <utility>

namespace decadic::audit {
namespace {

std::optional<Number> finite_result(const Outcome& outcome) {
  if (outcome.status != Status::answered) return std::nullopt;
  std::optional<Number> number = parse_number(outcome.result);
  return number && number->is_finite() ? number : std::nullopt;
}

/// The digits of `number` when it is written down to 10^`unit`.
std::string digits_down_to(const Number& number, std::int64_t unit) {
  const std::int64_t zeros = number.is_zero() ? 0 : number.exponent - unit;
  return number.digits + std::string(std::max<std::int64_t>(zeros, 0), '0');
}

/// How one subject rounds the results of one case.
class OwnRounding {
 public:
  OwnRounding(const Claim& claim, const Case& question)
      : claim_(claim), mode_(nearest_context(claim, question.context).rounding) {}

  /// `returned` is the exponent of the subject's answer.
  std::int64_t unit(const Number& exact, std::int64_t returned) const {
    switch (claim_.length) {
      case Length::digits: return unit_within(exact, {std::string(claim_.length_count, '9')});
      case Length::places: return -claim_.length_count;
      case Length::longest: return unit_within(exact, claim_.bounds);
      default: return returned;
    }
  }

  Number rounded(const Number& exact, std::int64_t returned) const {
    return rounded_at(exact, unit(exact, returned), mode_);
  }

 private:
  std::int64_t unit_within(const Number& exact, const Bounds& bounds) const {
    if (bounds.digits() == 0 || exact.is_zero()) return -bounds.max_scale;
    std::int64_t unit = std::max(-bounds.max_scale, exact.adjusted() - bounds.digits() + 1);
    if (!holds_coefficient(bounds, digits_down_to(rounded_at(exact, unit, mode_), unit))) ++unit;
    return std::min(unit, -bounds.min_scale);
  }

  const Claim& claim_;
  Rounding mode_;
};

bool sets_own_length(const Claim& claim, const Case& question) {
  return claim.length != Length::context && claim.length != Length::exact &&
         !rounds_at_given_exponent(question.operation) &&
         info(question.operation).result != ResultKind::truth;
}

/// A little less and a little more than `number` in size: within a unit of its last place.
std::array<Number, 2> neighbours_of(const Number& number) {
  Number less = number;
  Number more = number;
  const std::size_t last = less.digits.find_last_not_of('0');
  --less.digits[last];
  less.digits.replace(last + 1, std::string::npos, less.digits.size() - last, '9');
  if (less.digits.front() == '0') less.digits.erase(0, 1);
  more.digits.push_back('1');
  less.exponent = more.exponent = number.exponent - 1;
  return {std::move(less), std::move(more)};
}

}  // namespace

bool holds_coefficient(const Bounds& bounds, std::string_view digits) {
  const std::string_view most = bounds.max_coefficient;
  return most.empty() || std::pair(digits.size(), digits) <= std::pair(most.size(), most);
}

bool holds(const Bounds& bounds, const Number& number) {
  return !number.is_finite() ||
         (holds_coefficient(bounds, number.digits) && -number.exponent >= bounds.min_scale &&
          -number.exponent <= bounds.max_scale);
}

bool holds_padded(const Bounds& bounds, const Number& number) {
  if (!number.is_finite()) return true;
  if (-number.exponent > bounds.max_scale) return false;
  if (bounds.digits() == 0) return true;
  const std::int64_t unit = std::min(number.exponent, -bounds.min_scale);
  return number.adjusted() - unit < bounds.digits() &&
         holds_coefficient(bounds, digits_down_to(number, unit));
}

std::optional<OwnLength> at_own_length(const Claim& claim, const Case& question,
                                       const Outcome& expected, const Outcome& actual) {
  if (!sets_own_length(claim, question)) return std::nullopt;
  const std::optional<Number> wanted = finite_result(expected);
  const std::optional<Number> found = finite_result(actual);
  if (!wanted || !found || wanted->is_zero()) return std::nullopt;
  const OwnRounding rounding(claim, question);
  const std::int64_t unit = rounding.unit(*wanted, found->exponent);
  const bool inexact = expected.conditions.has(Condition::inexact);
  const bool rounded_alike = !rounds_half_even_always(question.operation) ||
                             claim.roundings == EnumSet{Rounding::half_even};
  if (unit <= wanted->exponent) {
    if (!inexact || (unit == wanted->exponent && rounded_alike)) return std::nullopt;
    const Number shortened = rounded_at(*found, wanted->exponent, Rounding::half_even);
    const bool agrees = within_units(*wanted, shortened, std::max(claim.ulps, 1), wanted->exponent);
    return agrees ? std::optional(OwnLength{actual, unit}) : std::nullopt;
  }
  Number own = rounding.rounded(*wanted, found->exponent);
  if (inexact) {  // Rounding twice may differ from rounding once, and either neighbour may be true.
    for (const Number& neighbour : neighbours_of(*wanted)) {
      Number other = rounding.rounded(neighbour, found->exponent);
      if (reduced(other) == reduced(*found) && reduced(own) != reduced(*found))
        own = std::move(other);
    }
  }
  Conditions conditions = expected.conditions | Conditions{Condition::rounded};
  if (reduced(own) != reduced(*wanted)) conditions.add(Condition::inexact);
  return OwnLength{{to_string(own), conditions}, unit};
}

bool refuses_fairly(const Claim& claim, const Case& question, const Outcome& expected,
                    const Outcome& actual) {
  const Bounds& bounds = claim.bounds;
  if (!bounds.any()) return false;
  const std::optional<Number> answer =
      actual.status == Status::answered ? parse_number(actual.result) : std::nullopt;
  if (actual.status != Status::threw && (!answer || answer->is_finite())) return false;
  std::optional<Number> result = finite_result(expected);
  if (!result) return false;
  if (sets_own_length(claim, question)) {
    result = OwnRounding(claim, question).rounded(*result, -bounds.min_scale);
  }
  return !holds_padded(bounds, *result);
}

}  // namespace decadic::audit
