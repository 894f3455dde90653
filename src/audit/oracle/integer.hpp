#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <stdexcept>

// Non-negative integers seen as decimal digits.
namespace decadic::audit::oracle {

using Integer = mpz_class;

/// Thrown for a case that the oracle does not answer.
struct Declined : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Declines work on more than fifty million digits.
void require_room(std::int64_t digits);

/// Zero has one digit.
std::int64_t count_digits(const Integer& x);

/// x * 10^count. Free if x is zero.
Integer append_zeros(const Integer& x, std::int64_t count);

/// x * 10^count mod modulus, at a cost that follows the length of `count`.
Integer append_zeros_modulo(const Integer& x, std::int64_t count, const Integer& modulus);

struct Split {
  Integer high, low;
};

/// x = high * 10^count + low. Free if `count` is more than x has digits.
Split split(const Integer& x, std::int64_t count);

/// Removes at most `most` trailing zeros from a non-zero x, and returns how many.
std::int64_t strip_zeros(Integer& x, std::int64_t most = INT64_MAX);

inline std::int64_t count_bits(const Integer& x) {
  return static_cast<std::int64_t>(mpz_sizeinbase(x.get_mpz_t(), 2));
}
inline bool is_odd(const Integer& x) { return mpz_odd_p(x.get_mpz_t()); }
inline bool divides(const Integer& divisor, const Integer& x) {
  return mpz_divisible_p(x.get_mpz_t(), divisor.get_mpz_t()) != 0;
}
inline unsigned long last_digit(const Integer& x) { return mpz_tdiv_ui(x.get_mpz_t(), 10); }

}  // namespace decadic::audit::oracle
