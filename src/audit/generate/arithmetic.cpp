#include <algorithm>
#include <utility>

#include "audit/generate/builders.hpp"
#include "audit/generate/digits.hpp"
#include "audit/generate/exact.hpp"

namespace decadic::audit::generate {
namespace {

Operands in_any_order(Random& random, Number a, Number b) {
  if (random.one_in(2)) std::swap(a, b);
  return {std::move(a), std::move(b)};
}

Number coprime_to_ten(Stage& stage, std::int64_t length) {
  Number number = stage.coefficient(length);
  const char last = number.digits.back();
  if (last % 2 == 0 || last == '5') number.digits.back() = stage.random.pick({'1', '3', '7', '9'});
  return number;
}

/// What `a` needs to add up to a target: one of its size, a smaller one or a larger one.
Number complement(Stage& stage, const Number& a) {
  std::int64_t offset = stage.random.between(-1, 1);
  if (stage.random.one_in(2)) offset *= draw_length(stage.random, 1, stage.size() + 2);
  Number result = stage.target(a.adjusted() + offset);
  if (result.length() <= stage.size() && stage.random.one_in(4)) result.exponent = a.exponent;
  return sum_of(result, negated(a));
}

Number addend_for(Stage& stage, const Number& a) {
  Random& random = stage.random;
  switch (random.below(12)) {
    case 0 ... 2: return complement(stage, a);
    case 3: return negated(stage.relative(a));
    case 4: return negated(truncated(a, stage.length()));
    case 5: return stage.target(a.adjusted() + stage.gap());
    default: break;
  }
  Number b = stage.coefficient();
  if (random.one_in(12)) b.digits.assign(1, '0');
  switch (random.below(6)) {
    case 0: b.exponent = a.exponent; return b;
    case 1: b.exponent = a.exponent - stage.gap(); return b;
    case 2: return placed(std::move(b), a.exponent + random.between(-2, 1));
    default: return placed(std::move(b), a.adjusted() - stage.gap());
  }
}

/// A hard result cut in two, so that neither operand need be longer than the precision.
Operands split_sum(Stage& stage) {
  Random& random = stage.random;
  const Number result = stage.hard_result(stage.place());
  const std::int64_t cut =
      random.one_in(2) ? stage.precision() : random.between(1, result.length());
  Number head = truncated(result, cut);
  if (random.one_in(2)) head.digits = digits_of(coefficient_of(head) + 1);
  Number rest = sum_of(result, negated(head));
  return in_any_order(random, random.one_in(2) ? reduced(head) : head, reduced(std::move(rest)));
}

/// Integers whose sum is at the limit of a word or a limb.
Operands landmark_sum(Stage& stage) {
  Number a = stage.coefficient();
  Number result = number_of(draw_landmark(stage.random, stage.size()));
  result.negative = a.negative;
  Number b = sum_of(result, negated(a));
  a.exponent = b.exponent = stage.random.one_in(2) ? 0 : stage.place();
  return in_any_order(stage.random, std::move(a), std::move(b));
}

/// An exponent for one operand that leaves the other to bring the result to 10^`adjusted`.
std::int64_t share_of(Stage& stage, std::int64_t adjusted) {
  switch (stage.random.below(4)) {
    case 0: return adjusted / 2;
    case 1: return stage.random.one_in(4) ? stage.place() : 0;
    default: return stage.random.between(-stage.size(), 4);
  }
}

/// Factors no longer than the result, whose product ends in the result's tail.
Operands factors_with_tail(Stage& stage, const Number& result) {
  const std::int64_t kept =
      std::clamp<std::int64_t>(stage.kept_digits(result.adjusted()), 1, result.length());
  const std::int64_t length = stage.random.one_in(2) ? kept : draw_length(stage.random, 1, kept);
  Number a = coprime_to_ten(stage, length);
  const mpz_class factor = coefficient_of(a);
  const mpz_class whole = coefficient_of(result);
  const mpz_class unit = power_of(10, result.length() - kept);
  const mpz_class low = whole % unit * inverse_of(factor, unit) % unit;
  return {std::move(a), number_of(whole / factor / unit * unit + low, result.exponent)};
}

/// Factors whose product is just below the result or just above it.
Operands factors_around(Stage& stage, const Number& result) {
  Number a = stage.coefficient();
  std::int64_t scale = std::max<std::int64_t>(a.length() - result.length(), 0);
  if (stage.random.one_in(2)) scale += stage.length();
  mpz_class quotient = coefficient_of(padded(result, scale)) / coefficient_of(a);
  quotient += stage.random.between(0, 1);
  return {std::move(a), number_of(quotient, result.exponent - scale)};
}

Operands free_factors(Stage& stage, std::int64_t adjusted) {
  Number a = stage.coefficient();
  const std::int64_t rest = stage.precision() - a.length() + stage.random.between(0, 2);
  Number b = stage.random.one_in(8)               ? a
             : rest > 0 && stage.random.one_in(3) ? stage.coefficient(rest)
                                                  : stage.coefficient();
  if (stage.random.one_in(12)) {  // The largest sums that a column or a transform must hold.
    a.digits = draw_full_limbs(stage.random, a.length());
    b.digits = draw_full_limbs(stage.random, b.length());
  }
  b = placed(std::move(b), adjusted - a.adjusted() - stage.random.between(0, 1));
  return {std::move(a), std::move(b)};
}

/// A dividend no longer than the divisor, whose quotient lies as near to a tie or to an exact one
/// as such operands allow.
Operands nearest_miss(Stage& stage, std::int64_t adjusted) {
  const std::int64_t kept = std::max<std::int64_t>(stage.kept_digits(adjusted), 1);
  Number b = coprime_to_ten(stage, stage.length());
  const mpz_class divisor = coefficient_of(b);
  mpz_class remainder = stage.random.one_in(2) ? mpz_class(divisor / 2) : mpz_class(1);
  if (stage.random.one_in(2)) remainder = divisor - remainder;
  const mpz_class dividend = remainder * inverse_of(power_of(10, kept), divisor) % divisor;
  return {number_of(dividend, adjusted + 1), std::move(b)};
}

/// A quotient by a power of two that ends, in a 5, at about the precision.
Operands terminating(Stage& stage, std::int64_t adjusted) {
  const std::int64_t twos = stage.random.log_between(1, stage.precision() * 10 / 7 + 1);
  const std::int64_t length = stage.precision() - twos * 7 / 10 + stage.random.between(-1, 1);
  Number b = number_of(power_of(2, twos));
  Number a = placed(stage.coefficient(std::max<std::int64_t>(length, 1)), adjusted + b.length());
  return {std::move(a), std::move(b)};
}

Operands quotient_at(Stage& stage, std::int64_t adjusted) {
  const std::uint64_t choice = stage.random.below(12);
  if (choice < 2) return nearest_miss(stage, adjusted);
  if (choice == 2) return terminating(stage, adjusted);
  Number b = stage.coefficient();
  if (choice < 7) {
    Number a = choice == 3 ? stage.relative(b) : stage.coefficient();
    return {placed(std::move(a), adjusted + b.adjusted()), std::move(b)};
  }
  Number a = stage.nudged(product_of(stage.target(adjusted), b));
  if (choice == 7) a = truncated(std::move(a), stage.length());
  if (choice == 8) a = stage.cohort(std::move(a));
  return {std::move(a), std::move(b)};
}

/// In tenths of the divisor's last place: nothing, half or all of it, or beside one of those.
mpz_class draw_remainder(Stage& stage, const Number& divisor) {
  if (stage.random.one_in(4)) {
    return coefficient_of(stage.coefficient(draw_length(stage.random, 1, divisor.length()))) * 10;
  }
  const mpz_class share = coefficient_of(divisor) * stage.random.pick({0, 0, 5, 5, 5, 10});
  return share + stage.random.pick({-10, -1, 0, 0, 0, 1, 10});
}

}  // namespace

Operands build_sum(Stage& stage) {
  const std::uint64_t choice = stage.random.below(12);
  if (choice < 2) return split_sum(stage);
  if (choice == 2) return landmark_sum(stage);
  Number a = choice < 6 ? stage.hard_result(stage.place()) : stage.operand();
  Number b = addend_for(stage, a);
  return in_any_order(stage.random, std::move(a), std::move(b));
}

Operands build_product(Stage& stage) {
  const std::int64_t adjusted = stage.place();
  Operands factors;
  switch (stage.random.below(8)) {
    case 0 ... 1: factors = factors_with_tail(stage, stage.hard_result(adjusted)); break;
    case 2 ... 3: factors = factors_around(stage, stage.target(adjusted)); break;
    default: factors = free_factors(stage, adjusted);
  }
  const std::int64_t share = share_of(stage, adjusted);
  factors[0].exponent += share;
  factors[1].exponent -= share;
  factors[1].negative = stage.random.one_in(2);
  return in_any_order(stage.random, std::move(factors[0]), std::move(factors[1]));
}

Operands build_fused(Stage& stage) {
  Operands operands = build_product(stage);
  operands[2] = addend_for(stage, product_of(operands[0], operands[1]));
  return operands;
}

Operands build_quotient(Stage& stage) {
  const std::int64_t adjusted = stage.place();
  Operands operands = quotient_at(stage, adjusted);
  const std::int64_t share = share_of(stage, -adjusted);
  operands[0].exponent += share;
  operands[1].exponent += share;
  operands[0].negative = stage.random.one_in(2);
  return operands;
}

Operands build_integer_quotient(Stage& stage) {
  Random& random = stage.random;
  Number b = stage.operand();
  if (random.one_in(4)) {
    const std::int64_t above = random.one_in(4) ? -stage.gap() : stage.gap() - 1;
    return {placed(stage.coefficient(), b.adjusted() + above), std::move(b)};
  }
  mpz_class quotient = random.between(0, 3);
  if (!random.one_in(6)) {
    const Number any =
        random.one_in(3) ? stage.coefficient(stage.precision()) : stage.coefficient();
    quotient = coefficient_of(truncated(any, stage.precision() + (random.one_in(4) ? 1 : 0)));
  }
  const mpz_class tenths = quotient * coefficient_of(b) * 10 + draw_remainder(stage, b);
  Number a = number_of(tenths, b.exponent - 1);
  if (a.length() > 1 && a.digits.back() == '0') a = truncated(a, a.length() - 1);
  if (random.one_in(4)) a = stage.nudged(std::move(a));
  if (random.one_in(4)) a = stage.cohort(std::move(a));
  if (random.one_in(4)) b = stage.cohort(std::move(b));
  a.negative = random.one_in(2);
  return {std::move(a), std::move(b)};
}

Operands build_root(Stage& stage) {
  Random& random = stage.random;
  Number square;
  if (random.one_in(3)) {
    square = stage.operand();
  } else {
    const std::int64_t adjusted = stage.place();
    const Number root = stage.target(random.one_in(2) ? adjusted : adjusted / 2);
    square = stage.nudged(product_of(root, root));
    if (random.one_in(4)) square = stage.cohort(std::move(square));
    if (random.one_in(6)) square = truncated(std::move(square), stage.length());
  }
  square.negative = random.one_in(50);
  return {std::move(square)};
}

}  // namespace decadic::audit::generate
