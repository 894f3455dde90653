#include "audit/generate/exact.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

namespace decadic::audit::generate {
namespace {

mpz_class in_units_of(const Number& number, std::int64_t exponent) {
  mpz_class value = coefficient_of(number);
  if (number.exponent > exponent) value *= power_of(10, number.exponent - exponent);
  if (number.negative) value = -value;
  return value;
}

}  // namespace

mpz_class power_of(unsigned long base, std::int64_t exponent) {
  mpz_class power;
  mpz_ui_pow_ui(power.get_mpz_t(), base, exponent);
  return power;
}

mpz_class inverse_of(const mpz_class& value, const mpz_class& modulus) {
  mpz_class inverse;
  mpz_invert(inverse.get_mpz_t(), value.get_mpz_t(), modulus.get_mpz_t());
  return inverse;
}

std::string digits_of(const mpz_class& value) {
  if (mpz_size(value.get_mpz_t()) <= 1) return std::to_string(mpz_getlimbn(value.get_mpz_t(), 0));
  return mpz_class(abs(value)).get_str();
}

Number number_of(std::string digits, std::int64_t exponent) {
  digits.erase(0, digits.find_first_not_of('0'));
  if (digits.empty()) digits.push_back('0');
  return {.digits = std::move(digits), .exponent = exponent};
}

Number number_of(const mpz_class& coefficient, std::int64_t exponent) {
  return {.negative = coefficient < 0, .digits = digits_of(coefficient), .exponent = exponent};
}

Number integer(std::int64_t value) {
  return {.negative = value < 0, .digits = std::to_string(std::abs(value))};
}

mpz_class coefficient_of(const Number& number) {
  if (number.length() > std::numeric_limits<unsigned long>::digits10)
    return mpz_class(number.digits, 10);
  unsigned long word = 0;
  std::from_chars(number.digits.data(), number.digits.data() + number.digits.size(), word);
  return word;
}

Number negated(Number number) {
  number.negative = !number.negative;
  return number;
}

Number placed(Number number, std::int64_t adjusted) {
  number.exponent = adjusted - number.length() + 1;
  return number;
}

Number truncated(Number number, std::int64_t length) {
  if (number.length() > length) {
    number.exponent += number.length() - length;
    number.digits.resize(length);
  }
  return number;
}

Number padded(Number number, std::int64_t zeros) {
  if (!number.is_zero()) number.digits.append(zeros, '0');
  number.exponent -= zeros;
  return number;
}

Number sum_of(const Number& a, const Number& b) {
  const std::int64_t exponent = std::min(a.exponent, b.exponent);
  mpz_class sum = in_units_of(a, exponent);
  sum += in_units_of(b, exponent);
  return number_of(sum, exponent);
}

Number product_of(const Number& a, const Number& b) {
  Number product = number_of(coefficient_of(a) * coefficient_of(b), a.exponent + b.exponent);
  product.negative = a.negative != b.negative;
  return product;
}

}  // namespace decadic::audit::generate
