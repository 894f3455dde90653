#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <string>

#include "audit/model/number.hpp"

// Exact arithmetic on finite numbers, with which cases are built backwards from their results.
namespace decadic::audit::generate {

mpz_class power_of(unsigned long base, std::int64_t exponent);
/// The inverse of `value` modulo `modulus`. Needs the two coprime.
mpz_class inverse_of(const mpz_class& value, const mpz_class& modulus);
std::string digits_of(const mpz_class& value);

/// Takes the leading zeros off `digits`.
Number number_of(std::string digits, std::int64_t exponent = 0);
Number number_of(const mpz_class& coefficient, std::int64_t exponent = 0);
Number integer(std::int64_t value);
/// The coefficient, without the sign.
mpz_class coefficient_of(const Number& number);

Number negated(Number number);
/// The same digits, with the leading one at 10^`adjusted`.
Number placed(Number number, std::int64_t adjusted);
/// The leading `length` digits at most, in their places.
Number truncated(Number number, std::int64_t length);
/// The same value with `zeros` more digits.
Number padded(Number number, std::int64_t zeros);

/// Writes out the gap between the two, so keep that small.
Number sum_of(const Number& a, const Number& b);
Number product_of(const Number& a, const Number& b);

}  // namespace decadic::audit::generate
