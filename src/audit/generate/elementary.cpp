#include <algorithm>
#include <utility>

#include "audit/generate/builders.hpp"
#include "audit/generate/digits.hpp"
#include "audit/generate/exact.hpp"
#include "audit/oracle/oracle.hpp"

namespace decadic::audit::generate {
namespace {

Number magnitude(Number number) {
  number.negative = false;
  return number;
}

/// The oracle's result to `digits` digits, or 1 where it has no finite one.
Number computed(Operation operation, std::int64_t digits, const Number& a,
                const Number& b = integer(0)) {
  const Case question{operation, {to_string(a), to_string(b)}, {.precision = digits}};
  const std::optional<Number> result = parse_number(oracle::evaluate(question).result);
  return result && result->is_finite() && !result->is_zero() ? *result : integer(1);
}

/// A library that rounds correctly computes again for every few digits that a result agrees with
/// a tie. In a long case that would take it minutes, so there the agreement is kept short.
bool is_long(const Stage& stage) { return stage.size() > 300; }

Number near_tie(Stage& stage, std::int64_t adjusted) {
  Number result = stage.hard_result(adjusted);
  if (!is_long(stage)) return result;
  const std::int64_t length = stage.precision() + stage.random.between(1, 20);
  result = truncated(padded(std::move(result), length), length);
  result.digits.back() = '3';
  return result;
}

/// Of uniform digits, so that no function of it is near a tie.
Number plain_argument(Stage& stage) {
  Number argument = number_of(stage.random.digits(stage.length()));
  return placed(std::move(argument), stage.random.between(-20, 4));
}

/// The digits of an argument that bring its function as near to `result` as that is to a tie, or
/// nearer. An exponent's digits cost as many of the argument's.
std::int64_t digits_to_reach(Stage& stage, const Number& result) {
  const std::int64_t extra = stage.random.log_between(1, stage.size() / 2 + 30);
  return result.length() + integer(result.adjusted()).length() + extra;
}

/// Above or below 1, first differing from it `distance` places after the point.
Number near_one(Stage& stage, std::int64_t distance) {
  return sum_of(integer(1), placed(stage.coefficient(), -distance));
}

/// Where a small term starts to matter: at about the precision, or half of it, or anywhere.
std::int64_t small_distance(Stage& stage) {
  if (stage.random.one_in(2)) return draw_length(stage.random, 1, 2 * stage.size() + 4);
  const std::int64_t distance = stage.precision() / stage.random.pick({1, 1, 2, 3});
  return std::max<std::int64_t>(distance + stage.random.between(-1, 2), 1);
}

Number moderate(Stage& stage) {
  Number number = stage.coefficient();
  return placed(std::move(number), stage.random.between(-3, 2));
}

/// The exact result has about as many digits as the precision, or the base is any number.
Operands integer_power(Stage& stage) {
  Random& random = stage.random;
  const std::int64_t count = random.log_between(1, random.one_in(4) ? 4 * stage.size() + 400 : 12);
  const std::int64_t length = stage.precision() / count + random.between(0, 1);
  Number base =
      random.one_in(3) ? stage.coefficient() : stage.coefficient(std::max<std::int64_t>(length, 1));
  if (random.one_in(4)) base.digits.back() = '5';
  if (!random.one_in(4)) base = placed(std::move(base), stage.place() / count);
  Number exponent = integer(count);
  if (random.one_in(3)) {
    exponent.negative = true;
    if (random.one_in(2)) base = placed(base, -base.adjusted());
  }
  return {std::move(base), random.one_in(6) ? stage.cohort(exponent) : exponent};
}

/// A base near 1 or -1 under an exponent large enough to move it.
Operands compound_power(Stage& stage) {
  const std::int64_t distance =
      stage.random.log_between(1, std::min<std::int64_t>(stage.size(), 60));
  Number base = near_one(stage, distance);
  base.negative = stage.random.one_in(4);
  const std::int64_t length = distance + stage.random.between(0, 3);
  Number exponent = stage.random.one_in(4) ? number_of(draw_landmark(stage.random, length))
                                           : stage.coefficient(length);
  if (stage.random.one_in(4)) exponent.exponent = -1;
  return {std::move(base), std::move(exponent)};
}

/// root^degree to the power count / degree: exact or a tie, unless the base is nudged.
Operands rational_power(Stage& stage) {
  Random& random = stage.random;
  const int degree = stage.size() > 200 ? 2 : random.pick({2, 2, 2, 4, 4, 5, 8, 10, 16, 25});
  const std::int64_t count = random.pick({1, 1, 1, 1, -1, 2, 3, -3, 7});
  const std::int64_t adjusted = random.between(-3, 3);
  const Number root = count == 1 && degree < 8
                          ? reduced(stage.target(adjusted))
                          : placed(stage.coefficient(stage.size() / degree + 1), adjusted);
  mpz_class power;
  mpz_pow_ui(power.get_mpz_t(), coefficient_of(root).get_mpz_t(), degree);
  Number base = number_of(power, root.exponent * degree);
  if (random.one_in(2)) base = stage.nudged(std::move(base));
  if (random.one_in(4)) base = stage.cohort(std::move(base));
  Number exponent = integer(count * 10'000 / degree);
  exponent.exponent = -4;
  return {std::move(base), reduced(exponent)};
}

/// A drawn base, and the exponent that takes it to a hard result.
Operands solved_for_exponent(Stage& stage) {
  const Number result = magnitude(stage.hard_result(stage.place()));
  const std::int64_t digits = digits_to_reach(stage, result);
  Number base = magnitude(moderate(stage));
  Number exponent = computed(Operation::divide, digits, computed(Operation::ln, digits, result),
                             computed(Operation::ln, digits, base));
  return {std::move(base), std::move(exponent)};
}

/// A drawn exponent, and the base that it takes to a hard result.
Operands solved_for_base(Stage& stage) {
  const Number result = magnitude(stage.hard_result(stage.place()));
  const std::int64_t digits = digits_to_reach(stage, result);
  Number exponent =
      stage.random.one_in(2) ? stage.coefficient(stage.random.between(1, 2)) : moderate(stage);
  const Number inverse = computed(Operation::divide, digits, integer(1), exponent);
  return {computed(Operation::power, digits, result, inverse), std::move(exponent)};
}

/// 1 or another power of ten, in any cohort.
Number power_of_ten(Stage& stage) {
  const Number power = placed(integer(1), stage.random.one_in(3) ? 0 : stage.place());
  return stage.random.one_in(2) ? power : stage.cohort(power);
}

}  // namespace

Operands build_exponential(Stage& stage) {
  Random& random = stage.random;
  if (random.one_in(2)) {
    const Number result = magnitude(near_tie(stage, stage.place()));
    return {computed(Operation::ln, digits_to_reach(stage, result), result)};
  }
  if (is_long(stage)) {
    const Number argument = plain_argument(stage);
    return {random.one_in(2) ? argument : negated(argument)};
  }
  Number argument = stage.coefficient();
  switch (random.below(6)) {
    case 0 ... 1: return {placed(std::move(argument), -small_distance(stage))};
    case 2: return {placed(std::move(argument), stage.place())};
    default: return {placed(std::move(argument), random.between(-3, 9))};
  }
}

Operands build_logarithm(Stage& stage, Operation operation) {
  Random& random = stage.random;
  const std::uint64_t choice = random.below(10);
  if (choice < 6 && is_long(stage)) return {plain_argument(stage)};
  switch (choice) {
    case 0 ... 1: return {near_one(stage, small_distance(stage))};
    case 2: return {stage.nudged(power_of_ten(stage))};
    case 3 ... 5: {
      Number argument = stage.operand();
      argument.negative = random.one_in(20);
      return {std::move(argument)};
    }
    default: break;
  }
  const std::int64_t adjusted = random.one_in(4) ? -small_distance(stage) : random.between(-2, 4);
  const Number result = near_tie(stage, adjusted);
  const std::int64_t digits = digits_to_reach(stage, result) + std::max<std::int64_t>(-adjusted, 0);
  return {operation == Operation::ln ? computed(Operation::exp, digits, result)
                                     : computed(Operation::power, digits, integer(10), result)};
}

Operands build_power(Stage& stage) {
  switch (stage.random.below(16)) {
    case 0 ... 1: return compound_power(stage);
    case 2 ... 3: return rational_power(stage);
    case 4 ... 5: return solved_for_exponent(stage);
    case 6: return solved_for_base(stage);
    case 7: {
      Number base = power_of_ten(stage);
      base.negative = stage.random.one_in(3);
      return {std::move(base), stage.random.one_in(2) ? stage.coefficient() : moderate(stage)};
    }
    case 8: return {magnitude(stage.operand()), moderate(stage)};
    case 9: return {magnitude(moderate(stage)), stage.operand()};
    default: return integer_power(stage);
  }
}

Operands build_modular_power(Stage& stage) {
  Random& random = stage.random;
  Number modulus = stage.coefficient();
  if (!random.one_in(8)) modulus = number_of(modulus.digits.substr(0, stage.precision()));
  Number base = random.one_in(4) ? stage.nudged(modulus) : stage.coefficient();
  if (!random.one_in(8)) base.exponent = random.one_in(6) ? random.between(1, 40) : 0;
  // The work grows with the exponent's length times the square of the modulus's.
  const std::int64_t longest = std::clamp<std::int64_t>(20'000 / stage.size(), 1, stage.size());
  Number exponent = stage.coefficient(draw_length(random, 1, longest));
  exponent.negative = random.one_in(30);
  Operands operands{std::move(base), std::move(exponent), std::move(modulus)};
  if (random.one_in(4)) {
    Number& respelt = operands[random.below(3)];
    respelt = stage.cohort(respelt);
  }
  return operands;
}

}  // namespace decadic::audit::generate
