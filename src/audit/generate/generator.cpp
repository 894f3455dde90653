#include "audit/generate/generator.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "audit/generate/builders.hpp"
#include "audit/generate/digits.hpp"
#include "audit/generate/exact.hpp"

namespace decadic::audit::generate {
namespace {

Operands build(Stage& stage, Operation operation) {
  switch (info(operation).domain) {
    case Domain::sum: return build_sum(stage);
    case Domain::product: return build_product(stage);
    case Domain::fused: return build_fused(stage);
    case Domain::quotient: return build_quotient(stage);
    case Domain::integer_quotient: return build_integer_quotient(stage);
    case Domain::root: return build_root(stage);
    case Domain::exponential: return build_exponential(stage);
    case Domain::logarithm: return build_logarithm(stage, operation);
    case Domain::power: return build_power(stage);
    case Domain::modular: return build_modular_power(stage);
    case Domain::quantum: return build_quantum(stage);
    case Domain::exponent:
      return operation == Operation::scaleb ? build_scale(stage) : build_rescale(stage);
    case Domain::integral: return build_integral(stage);
    case Domain::logical: return build_logical(stage);
    case Domain::digit_shift: return build_digit_shift(stage);
    case Domain::places: return build_to_places(stage, operation);
    default: return build_related(stage);
  }
}

Special draw_special(Random& random) {
  using enum Special;
  return random.pick({zero, zero, zero, infinity, infinity, nan, nan, nan, extreme, small_and_round,
                      small_and_round});
}

/// Integers, or amounts of one scale, which libraries hand to the machine's own arithmetic.
void put_on_one_scale(Random& random, std::span<Number> operands) {
  const std::int64_t exponent = random.one_in(4) ? random.between(-8, -1) : 0;
  const bool at_limits = random.one_in(2);
  for (Number& operand : operands) {
    operand.exponent = exponent;
    if (!at_limits) continue;
    operand.digits = draw_machine_integer(random);
    operand.negative = random.one_in(2);
  }
}

/// Puts special values in place of some operands, so that each meets every other, or else numbers
/// that have nothing to do with one another, or that share a scale.
void disturb(Stage& stage, std::span<Number> operands) {
  Random& random = stage.random;
  if (operands.size() > 1 && random.one_in(32)) {
    for (Number& operand : operands) operand = stage.operand();
  } else if (operands.size() > 1 && random.one_in(14)) {
    put_on_one_scale(random, operands);
  } else if (random.one_in(7)) {
    const std::size_t surely = random.below(operands.size());
    const Special shared = draw_special(random);
    for (std::size_t i = 0; i < operands.size(); ++i) {
      if (i != surely && random.one_in(3)) continue;
      operands[i] = stage.special(random.one_in(2) ? shared : draw_special(random));
    }
    if (random.one_in(8)) operands.back() = operands.front();
  }
}

/// Each zero of the exponent costs any library a few products of the modulus's length. So an
/// extreme exponent meets only a short modulus, lest a right answer outlast the deadline.
void bound_modular_work(Number& exponent, const Number& modulus, std::int64_t precision) {
  const std::int64_t length = std::min(modulus.adjusted() + 1, precision);
  if (length > 38) exponent.exponent = std::min(exponent.exponent, 1'000'000'000 / length / length);
}

/// Whether the result is short however large the precision.
bool ends_soon(Operation operation, std::span<const Number> operands) {
  constexpr EnumSet<Domain> exact{
      Domain::any,      Domain::sum,      Domain::product, Domain::fused, Domain::integer_quotient,
      Domain::ordering, Domain::integral, Domain::quantum};
  return exact.has(info(operation).domain) && std::ranges::all_of(operands, [](const Number& each) {
           return std::abs(each.exponent) < 100;
         });
}

}  // namespace

std::int64_t ample_precision(const Claim& claim, const Case& question, std::int64_t most_digits) {
  constexpr std::int64_t guard = 40;
  std::int64_t precision = guard + std::abs(claim.length_count) + claim.bounds.digits();
  const auto add_span = [&](std::int64_t span) {
    precision += std::min(std::abs(span), 2 * most_digits + 1000);
  };
  for (const std::string& operand : question.used_operands()) {
    const Number number = parse_number(operand).value_or(Number{});
    add_span(number.length() + std::abs(number.exponent));
  }
  if (info(question.operation).domain == Domain::places) {
    add_span(std::stoll(question.used_operands().back()));
  }
  return precision;
}

Case draw_case(Random& random, Operation operation, const Claim& claim, std::int64_t size,
               std::int64_t most_digits) {
  Stage stage(random, claim, size, most_digits);
  Operands numbers = build(stage, operation);
  if (operation == Operation::subtract) numbers[1].negative = !numbers[1].negative;
  const bool counts_places = info(operation).domain == Domain::places;
  const std::span operands(numbers.data(), info(operation).arity - (counts_places ? 1 : 0));
  disturb(stage, operands);
  if (operation == Operation::power_mod)
    bound_modular_work(numbers[1], numbers[2], stage.precision());

  Case question{.operation = operation, .operands = {}, .context = stage.context};
  if (claim.formats.empty() && random.one_in(64) && stage.goes_far() &&
      ends_soon(operation, operands)) {
    const std::int64_t widest = std::min(claim.max_precision, most_digits);
    const std::int64_t precision = random.one_in(4) ? widest : random.log_between(1, widest);
    question.context = nearest_context(claim, {precision, stage.context.rounding});
  }
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const bool spelt = info(operation).operands == OperandKind::rounded;
    const Number number = spelt && !claim.bounds.any()
                              ? truncated(std::move(operands[i]), most_digits)
                              : stage.fitted(std::move(operands[i]));
    question.operands[i] = spelt ? draw_spelling(stage, number) : to_string(number);
  }
  if (counts_places) question.operands[operands.size()] = to_string(numbers[operands.size()]);
  if (claim.length != Length::context) {
    question.context = nearest_context(
        claim, {ample_precision(claim, question, most_digits), stage.context.rounding});
  }
  return question;
}

}  // namespace decadic::audit::generate
