// What programs do: the precision is the operands' length, and signs and exponents are mixed.

#include <algorithm>

#include "audit/bench/suite.hpp"

namespace decadic::audit::bench {
namespace rounded {
namespace {

std::int64_t half_length(const Draw& draw) { return (draw.digits + 1) / 2; }

/// Puts the point inside the digits or near either end, so that both notations occur.
std::int64_t any_exponent(const Draw& draw) { return draw.random.between(-draw.digits - 8, 2); }

/// How many places an operand is shifted or cut by.
std::int64_t places(const Draw& draw) { return draw.random.between(1, half_length(draw)); }

std::string of_length(const Draw& draw, std::int64_t length) {
  return draw.either_sign(length, any_exponent(draw));
}
std::string full(const Draw& draw) { return of_length(draw, draw.digits); }

Fixture one(const Draw& draw) { return {{full(draw)}}; }
Fixture two(const Draw& draw) { return {{full(draw), full(draw)}}; }

Fixture rounded_sum(const Draw& draw) {
  const std::int64_t exponent = any_exponent(draw);
  const std::int64_t gap = places(draw);
  const std::int64_t other = draw.random.one_in(2) ? exponent + gap : exponent - gap;
  return {{draw.either_sign(draw.digits, exponent), draw.either_sign(draw.digits, other)}};
}

/// Equal exponents, and leading digits too small to carry.
Fixture exact_sum(const Draw& draw) {
  const std::int64_t exponent = any_exponent(draw);
  const auto term = [&] {
    std::string digits = draw.random.digits(draw.digits);
    digits[0] = static_cast<char>(draw.random.between('1', '4'));
    return draw.either_sign(digits, exponent);
  };
  return {{term(), term()}};
}

/// The addend overlaps the part of the product that is kept.
Fixture fused(const Draw& draw) {
  const std::int64_t left = any_exponent(draw);
  const std::int64_t right = any_exponent(draw);
  const std::int64_t addend = left + right + draw.digits - places(draw);
  return {{draw.either_sign(draw.digits, left), draw.either_sign(draw.digits, right),
           draw.either_sign(draw.digits, addend)}};
}

Fixture half_divisor(const Draw& draw) {
  return {{full(draw), of_length(draw, half_length(draw))}};
}

Fixture word_divisor(const Draw& draw) {
  constexpr std::int64_t word_digits = 18;
  return {
      {full(draw), of_length(draw, draw.random.between(1, std::min(draw.digits, word_digits)))}};
}

/// Equal exponents, so that the integer quotient fits the precision.
Fixture integer_quotient(const Draw& draw) {
  const std::int64_t exponent = any_exponent(draw);
  return {{draw.either_sign(draw.digits, exponent), draw.either_sign(half_length(draw), exponent)}};
}

Fixture radicand(const Draw& draw) { return {{draw.positive(draw.digits, any_exponent(draw))}}; }

Fixture coarser_quantum(const Draw& draw) {
  const std::int64_t exponent = any_exponent(draw);
  return {{draw.either_sign(draw.digits, exponent), Draw::text("1", exponent + places(draw))}};
}

Fixture fraction(const Draw& draw) { return {{draw.either_sign(draw.digits, -places(draw))}}; }

/// From 0.1 to 1, so that a result with one place fewer fits the precision.
std::string proper_fraction(const Draw& draw) {
  return draw.either_sign(draw.digits, -draw.digits);
}

Fixture fewer_places(const Draw& draw) {
  return {{proper_fraction(draw), std::to_string(draw.digits - places(draw))}};
}

Fixture product_to_places(const Draw& draw) {
  return {{proper_fraction(draw), proper_fraction(draw), std::to_string(draw.digits - 1)}};
}

Fixture quotient_to_places(const Draw& draw) {
  return {{proper_fraction(draw), draw.either_sign(draw.digits, 1 - draw.digits),
           std::to_string(draw.digits - 1)}};
}

Fixture trailing_zeros(const Draw& draw) {
  std::string digits = draw.random.digits(draw.digits - places(draw) + 1);
  digits.resize(draw.digits, '0');
  return {{draw.either_sign(digits, any_exponent(draw))}};
}

/// Two numbers of one sign, in either order.
Fixture ordered(const Draw& draw, const std::string& a, const std::string& b, std::int64_t gap) {
  const std::int64_t exponent = any_exponent(draw);
  const bool negative = draw.random.one_in(2);
  Fixture fixture{{Draw::text(a, exponent, negative), Draw::text(b, exponent + gap, negative)}};
  if (draw.random.one_in(2)) std::swap(fixture.operands[0], fixture.operands[1]);
  return fixture;
}

Fixture by_sign(const Draw& draw) {
  const auto operand = [&](bool negative) {
    const std::int64_t exponent = any_exponent(draw);
    return Draw::text(draw.random.digits(draw.digits), exponent, negative);
  };
  const bool first_negative = draw.random.one_in(2);
  return {{operand(first_negative), operand(!first_negative)}};
}

Fixture by_magnitude(const Draw& draw) {
  const std::string a = draw.random.digits(draw.digits);
  const std::string b = draw.random.digits(draw.digits);
  return ordered(draw, a, b, places(draw));
}

Fixture by_last_digit(const Draw& draw) {
  const std::string a = draw.random.digits(draw.digits);
  std::string b = a;
  b.back() = a.back() == '9' ? '8' : static_cast<char>(a.back() + 1);
  return ordered(draw, a, b, 0);
}

Fixture equal(const Draw& draw) {
  const std::string number = full(draw);
  return {{number, number}};
}

Context context(std::int64_t precision) { return {.precision = precision}; }

}  // namespace
}  // namespace rounded

const Suite& rounded_suite() {
  using O = Operation;
  static const Suite suite{
      .name = "rounded",
      .series = {{O::add, "rounded sum", rounded::rounded_sum},
                 {O::add, "exact sum", rounded::exact_sum},
                 {O::subtract, "rounded sum", rounded::rounded_sum},
                 {O::subtract, "exact sum", rounded::exact_sum},
                 {O::multiply, "general", rounded::two},
                 {O::fma, "general", rounded::fused},
                 {O::divide, "general", rounded::two},
                 {O::divide, "half-length divisor", rounded::half_divisor},
                 {O::divide, "one-word divisor", rounded::word_divisor},
                 {O::divide_integer, "half-length divisor", rounded::integer_quotient},
                 {O::remainder, "half-length divisor", rounded::integer_quotient},
                 {O::remainder_near, "half-length divisor", rounded::integer_quotient},
                 {O::sqrt, "inexact root", rounded::radicand},
                 {O::quantize, "drops digits", rounded::coarser_quantum},
                 {O::to_integral, "drops digits", rounded::fraction},
                 {O::round_to_places, "drops digits", rounded::fewer_places},
                 {O::multiply_to_places, "fractions", rounded::product_to_places},
                 {O::divide_to_places, "fractions", rounded::quotient_to_places},
                 {O::reduce, "trailing zeros", rounded::trailing_zeros},
                 {O::compare, "by sign", rounded::by_sign},
                 {O::compare, "by magnitude", rounded::by_magnitude},
                 {O::compare, "by last digit", rounded::by_last_digit},
                 {O::compare, "equal", rounded::equal},
                 {O::apply, "general", rounded::one},
                 {O::to_sci, "general", rounded::one}},
      .sizes = {1, 4, 9, 16, 34, 100, 256, 1'024, 4'096, 20'000, 100'000, 1'000'000},
      .context = rounded::context};
  return suite;
}

}  // namespace decadic::audit::bench
