#include "audit/dectest/legacy.hpp"

#include <algorithm>

#include "audit/model/number.hpp"

namespace decadic::audit::dectest {
namespace {

constexpr std::int64_t legacy_limit = 999'999;

bool is_past_legacy_limit(const std::string& operand) {
  const std::optional<Number> x = parse_number(operand);
  return x && x->is_finite() && !x->is_zero() &&
         (x->length() > legacy_limit || x->adjusted() > legacy_limit ||
          x->adjusted() < 1 - 2 * legacy_limit);
}

/// Whether the specification itself calls the case invalid, given that an operand is not zero.
bool is_invalid_anyway(const Case& question) {
  const std::optional<Number> x = parse_number(question.operands[0]);
  if (!x || x->is_nan()) return true;
  const bool below_zero = x->negative && !x->is_zero();
  if (question.operation != Operation::power) {
    return below_zero && question.operation != Operation::exp;
  }
  const std::optional<Number> y = parse_number(question.operands[1]);
  return !y || y->is_nan() || (below_zero && (y->is_infinite() || reduced(*y).exponent < 0));
}

}  // namespace

bool tests_legacy_limits(const Row& row) {
  const Case& question = row.question;
  const Domain domain = info(question.operation).domain;
  if (domain != Domain::exponential && domain != Domain::logarithm && domain != Domain::power) {
    return false;
  }
  const Context& context = question.context;
  if (row.expected.conditions.has(Condition::invalid_context)) {
    return std::max({context.precision, context.emax, -context.emin}) > legacy_limit;
  }
  return row.expected.conditions.has(Condition::invalid_operation) &&
         std::ranges::any_of(question.used_operands(), is_past_legacy_limit) &&
         !is_invalid_anyway(question);
}

bool tests_old_scaleb_limit(const Row& row) {
  if (row.question.operation != Operation::scaleb || !row.version || *row.version >= 2.62 ||
      !row.expected.conditions.has(Condition::invalid_operation)) {
    return false;
  }
  const std::optional<Number> x = parse_number(row.question.operands[0]);
  const std::optional<Number> scale = parse_number(row.question.operands[1]);
  const Context& context = row.question.context;
  return x && !x->is_nan() && scale && scale->is_finite() && scale->exponent == 0 &&
         scale->length() == 10 &&
         std::stoll(scale->digits) <= 2 * (context.emax + context.precision);
}

}  // namespace decadic::audit::dectest
