#include "audit/check/everyday.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "audit/generate/generator.hpp"
#include "audit/model/number.hpp"

namespace decadic::audit::check {
namespace {

constexpr std::size_t longest_everyday_operand = 100;
constexpr int everyday_draws = 1500;

/// The operand as it is, and in each way of making room for `count` more digits of precision: moved
/// up or down, with zeros appended, or with one of its runs of digits made longer.
std::vector<std::string> stretches_of(const std::string& text, std::int64_t count) {
  constexpr std::size_t most_stretches = 16;
  std::vector<std::string> stretches{text};
  const std::optional<Number> number = parse_number(text);
  if (!number || !number->is_finite() || number->is_zero() || count <= 0) return stretches;
  const auto add = [&](const std::string& digits, std::int64_t shift) {
    stretches.push_back(to_string(Number{
        .negative = number->negative, .digits = digits, .exponent = number->exponent + shift}));
  };
  add(number->digits + std::string(count, '0'), 0);
  add(number->digits, -count);
  add(number->digits, count);
  for (std::size_t i = 0; i < number->digits.size() && stretches.size() < most_stretches; ++i) {
    const char digit = number->digits[i];
    if (i > 0 && digit == number->digits[i - 1]) continue;
    const std::string longer = std::string(number->digits).insert(i, count, digit);
    add(longer, 0);
    add(longer, -count);
  }
  return stretches;
}

std::vector<Case> stretches_of(Case question, std::int64_t precision) {
  const std::int64_t count = precision - std::exchange(question.context.precision, precision);
  std::vector<Case> cases{question};
  for (std::size_t i = 0; i < std::min<std::size_t>(question.used_operands().size(), 2); ++i) {
    std::vector<Case> more;
    for (const std::string& operand : stretches_of(question.operands[i], count)) {
      for (const Case& earlier : cases) more.emplace_back(earlier).operands[i] = operand;
    }
    cases = std::move(more);
  }
  return cases;
}

/// The failure of `question` in the nearest context, if it is an everyday one with this cause.
std::optional<Example> try_everyday(Subject& subject, Case question, const Cause& cause) {
  const Claim& claim = subject.description().claims.of(question.operation);
  const Context& context = question.context = nearest_context(claim, question.context);
  if (!audit::is_everyday(context.precision) || generate::clamps_integers(context)) {
    return std::nullopt;
  }
  std::optional<Example> found = try_case(subject, std::move(question));
  return found && found->cause == cause && is_everyday(*found) ? found : std::nullopt;
}

/// The second operand with which `operation` rounds to cents, if it can.
std::optional<std::string> cents_for(Operation operation) {
  if (operation == Operation::quantize) return "0.01";
  if (operation == Operation::rescale) return "-2";
  if (info(operation).domain == Domain::places) return "2";
  return std::nullopt;
}

}  // namespace

bool is_everyday(const Example& example) {
  return !example.at_own_length && audit::is_everyday(example.question.context.precision) &&
         std::ranges::all_of(example.question.operands, [](const std::string& operand) {
           return operand.size() <= longest_everyday_operand;
         });
}

std::optional<Example> find_in_cents(Subject& subject, const Example& smallest) {
  Case question = smallest.question;
  const std::optional<std::string> cents = cents_for(question.operation);
  if (!cents || question.used_operands().size() != 2) return std::nullopt;
  question.operands[1] = *cents;
  if (!is_everyday(smallest)) question.context.precision = everyday_precisions.front();
  // Below and above a tie, a tie after an even and an odd digit, a carry, and less than a cent.
  for (const char* amount : {"12.3412", "12.3456", "12.345", "12.355", "99.999", "0.0004"}) {
    for (const std::string sign : {"", "-"}) {
      question.operands[0] = sign + amount;
      if (auto found = try_everyday(subject, question, smallest.cause)) return found;
    }
  }
  return std::nullopt;
}

std::optional<Example> find_everyday(Subject& subject, const Example& smallest,
                                     const std::function<bool()>& has_time) {
  const Operation operation = smallest.question.operation;
  const Claim& claim = subject.description().claims.of(operation);
  const auto attempt = [&](Case question) {
    return has_time() ? try_everyday(subject, std::move(question), smallest.cause) : std::nullopt;
  };
  for (const std::int64_t precision : everyday_precisions) {
    for (const Case& question : stretches_of(smallest.question, precision)) {
      if (std::optional<Example> found = attempt(question)) return found;
    }
  }
  Random random{static_cast<std::uint64_t>(operation)};
  for (int i = 0; i < everyday_draws && has_time(); ++i) {
    const std::int64_t size = random.pick(everyday_precisions);
    Case question = generate::draw_case(random, operation, claim, size, 2 * size);
    if (std::optional<Example> found = attempt(std::move(question))) return found;
  }
  return std::nullopt;
}

}  // namespace decadic::audit::check
