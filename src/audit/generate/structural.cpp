#include <algorithm>
#include <utility>

#include "audit/generate/builders.hpp"
#include "audit/generate/digits.hpp"
#include "audit/generate/exact.hpp"

namespace decadic::audit::generate {
namespace {

/// An integer operand, at times in another cohort or not an integer at all.
Number count_operand(Stage& stage, std::int64_t count) {
  Number number = integer(count);
  switch (stage.random.below(40)) {
    case 0: return stage.cohort(number);
    case 1: return stage.nudged(number);
    case 2: return number_of(draw_landmark(stage.random, 20));
    default: return number;
  }
}

/// A number that is hard to round at 10^`unit`, keeping any count of digits.
Number hard_at(Stage& stage, std::int64_t unit) {
  const std::int64_t kept = stage.random.one_in(5) ? stage.random.between(-2, 1) : stage.length();
  const bool fitting = !stage.random.one_in(4);
  return stage.hard_to_round(fitting ? std::min(kept, stage.precision()) : kept, unit);
}

/// A number and the exponent that it is to get.
std::pair<Number, std::int64_t> number_and_exponent(Stage& stage) {
  Random& random = stage.random;
  if (random.one_in(2)) {
    std::int64_t unit = stage.place();
    if (random.one_in(2)) unit -= random.between(0, stage.precision());
    return {hard_at(stage, unit), unit};
  }
  Number number = stage.operand();
  std::int64_t exponent = number.exponent;
  switch (random.below(6)) {
    case 0: exponent = number.adjusted() - stage.precision() + random.between(0, 2); break;
    case 1: exponent -= stage.gap(); break;
    case 2: exponent += stage.gap(); break;
    case 3: exponent -= random.between(0, stage.precision()); break;
    default: exponent += random.between(-1, 1);
  }
  if (random.one_in(10)) number.digits.assign(1, '0');
  return {std::move(number), exponent};
}

Number logical_operand(Stage& stage) {
  Random& random = stage.random;
  Number number = number_of(draw_bits(random, stage.length()));
  switch (random.below(40)) {
    case 0: number.negative = true; break;
    case 1: number.exponent = random.pick({-1, 1}); break;
    case 2 ... 4: {
      const char digit = random.pick({'2', '3', '4', '8', '9'});
      number.digits[random.below(number.digits.size())] = digit;
      break;
    }
    default: break;
  }
  return number;
}

}  // namespace

Operands build_related(Stage& stage) {
  Random& random = stage.random;
  Number a = random.one_in(2) ? stage.hard_result(stage.place()) : stage.operand();
  if (random.one_in(8)) a = stage.cohort(std::move(a));
  Number b = random.one_in(6) ? stage.operand() : stage.relative(a);
  if (random.one_in(5)) b.negative = !b.negative;
  if (random.one_in(3)) std::swap(a, b);
  return {std::move(a), std::move(b)};
}

Operands build_quantum(Stage& stage) {
  auto [number, exponent] = number_and_exponent(stage);
  Number pattern =
      stage.random.one_in(4) ? stage.coefficient() : integer(stage.random.pick({0, 1, 1}));
  pattern.exponent = exponent;
  return {std::move(number), std::move(pattern)};
}

Operands build_rescale(Stage& stage) {
  auto [number, exponent] = number_and_exponent(stage);
  return {std::move(number), count_operand(stage, exponent)};
}

Operands build_scale(Stage& stage) {
  Random& random = stage.random;
  Number number = stage.target(stage.place());
  std::int64_t scale = random.one_in(2) ? stage.gap() : number.adjusted();
  if (stage.claim.features.has(Feature::exponent_limits) && random.one_in(8)) {
    scale = 2 * (stage.context.emax + stage.precision()) + random.between(-1, 1);
  }
  if (random.one_in(2)) scale = -scale;
  if (!random.one_in(4)) number.exponent -= scale;
  return {std::move(number), count_operand(stage, scale)};
}

Operands build_integral(Stage& stage) {
  return {stage.random.one_in(3) ? stage.operand() : hard_at(stage, 0)};
}

Operands build_logical(Stage& stage) { return {logical_operand(stage), logical_operand(stage)}; }

Operands build_digit_shift(Stage& stage) {
  Random& random = stage.random;
  Number number = stage.operand();
  const std::int64_t precision = stage.precision();
  std::int64_t count = draw_length(random, 1, precision);
  if (random.one_in(3)) {
    count = random.pick<std::int64_t>({0, precision, number.length(), precision - number.length()});
    count += random.pick({-1, 0, 0, 1});
  }
  if (random.one_in(2)) count = -count;
  return {std::move(number), count_operand(stage, count)};
}

}  // namespace decadic::audit::generate
