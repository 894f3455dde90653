#include <algorithm>
#include <utility>

#include "audit/generate/builders.hpp"
#include "audit/generate/digits.hpp"
#include "audit/generate/exact.hpp"

// Rounding to places can cut anywhere, whatever the precision. So each builder here draws the cut
// first, and then operands whose result is hard to round there. The cut is at the units.
namespace decadic::audit::generate {
namespace {

struct Aimed {
  Operands operands;
  std::int64_t kept;  ///< About how many digits the result has above the cut.
};

/// How many of `length` digits lie above the cut: any count, with weight on about none and all.
std::int64_t draw_kept(Stage& stage, std::int64_t length) {
  Random& random = stage.random;
  switch (random.below(10)) {
    case 0 ... 1: return random.pick({-2, -1, 0, 0, 0, 0, 1, 1});
    case 2: return length + random.between(-2, 2);
    case 3: return random.one_in(2) ? length + stage.gap() : -stage.gap();
    case 4: return stage.precision() + random.between(-1, 1);
    case 5 ... 6: return length - draw_length(random, 1, length);
    default: return random.between(0, length);
  }
}

/// `number` with a tail that is hard to round after its first `kept` digits, if it has a tail.
Number with_hard_tail(Stage& stage, Number number, std::int64_t kept) {
  if (kept < 0 || kept >= number.length()) return number;
  const std::string digits =
      number.digits.substr(0, kept) + draw_tail(stage.random, number.length() - kept);
  if (digits.front() != '0') number.digits = digits;
  return number;
}

/// Lengths that are alike fill the same words, and their product the double word.
std::pair<Number, Number> draw_pair(Stage& stage) {
  Random& random = stage.random;
  Number a = stage.coefficient();
  if (random.one_in(2)) return {std::move(a), stage.coefficient()};
  Number b = stage.coefficient(std::max<std::int64_t>(a.length() - random.between(0, 1), 1));
  return {std::move(a), std::move(b)};
}

Aimed aim_number(Stage& stage) {
  Number x = stage.coefficient();
  const std::int64_t kept = draw_kept(stage, x.length());
  if (!stage.random.one_in(4)) x = with_hard_tail(stage, std::move(x), kept);
  return {{placed(std::move(x), kept - 1)}, kept};
}

/// A factor of about the length of `b` that takes `a` to the last `dropped` digits of `product`,
/// where there is one, or else to beside `product`.
mpz_class cofactor(Stage& stage, const Number& product, const Number& a, std::int64_t dropped) {
  const mpz_class factor = coefficient_of(a);
  const mpz_class whole = coefficient_of(product);
  const mpz_class unit = power_of(10, dropped);
  const mpz_class near = whole / factor;
  if (unit > near || gcd(factor, unit) != 1) return near + stage.random.between(0, 1);
  return near / unit * unit + whole % unit * inverse_of(factor, unit) % unit;
}

Aimed aim_product(Stage& stage) {
  auto [a, b] = draw_pair(stage);
  const Number product = product_of(a, b);
  const std::int64_t kept = draw_kept(stage, product.length());
  const std::int64_t dropped = product.length() - kept;
  if (kept >= 0 && dropped > 0 && !stage.random.one_in(4)) {
    b.digits = digits_of(cofactor(stage, with_hard_tail(stage, product, kept), a, dropped));
  }
  a.exponent = -dropped / 2;
  b.exponent = -dropped - a.exponent;
  if (stage.random.one_in(2)) std::swap(a, b);
  return {{std::move(a), std::move(b)}, kept};
}

Aimed aim_quotient(Stage& stage) {
  Random& random = stage.random;
  auto [a, b] = draw_pair(stage);
  const std::int64_t kept = draw_kept(stage, stage.length());
  b.exponent = -random.between(0, b.length());
  if (random.one_in(3) || std::abs(kept) > 2 * stage.size() + 2) {
    return {{placed(std::move(a), b.adjusted() + kept - 1), std::move(b)}, kept};
  }
  Number dividend = stage.nudged(product_of(stage.hard_to_round(kept, 0), b));
  if (random.one_in(3)) dividend = truncated(std::move(dividend), a.length());
  return {{std::move(dividend), std::move(b)}, kept};
}

std::int64_t draw_places(Stage& stage, std::int64_t kept) {
  constexpr std::int64_t most = 999'999'999;
  Random& random = stage.random;
  std::int64_t places = random.one_in(2) ? random.pick({0, 0, 1, 2, 2, 2, 4, 6, 8, 9, 18, -1, -3})
                                         : kept - 1 - stage.place();
  if (places < stage.claim.bounds.min_scale && !random.one_in(4)) places = -places;
  return std::clamp(places, -most, std::min(most, stage.claim.bounds.max_scale));
}

}  // namespace

Operands build_to_places(Stage& stage, Operation operation) {
  auto [operands, kept] = operation == Operation::round_to_places      ? aim_number(stage)
                          : operation == Operation::multiply_to_places ? aim_product(stage)
                                                                       : aim_quotient(stage);
  if (!stage.random.one_in(8)) {
    stage.make_room(std::min(kept, 2 * stage.size()) + stage.random.between(0, 2));
  }
  const std::int64_t places = draw_places(stage, kept);
  operands[0].exponent -= places;
  operands[info(operation).arity - 1] = integer(places);
  return std::move(operands);
}

}  // namespace decadic::audit::generate
