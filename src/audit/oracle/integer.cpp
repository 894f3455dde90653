#include "audit/oracle/integer.hpp"

#include <array>

namespace decadic::audit::oracle {
namespace {

constexpr std::int64_t tabled_powers = 256;

/// 10^count. The reference holds until this thread's next call.
const Integer& power_of_ten(std::int64_t count) {
  static const auto table = [] {
    std::array<Integer, tabled_powers> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * 10;
    return powers;
  }();
  if (count < tabled_powers) return table[count];
  thread_local Integer latest;
  thread_local std::int64_t latest_count = 0;
  if (count != latest_count) mpz_ui_pow_ui(latest.get_mpz_t(), 10, count);
  latest_count = count;
  return latest;
}

/// The number of digits, or one more.
std::int64_t digits_at_most(const Integer& x) {
  return static_cast<std::int64_t>(mpz_sizeinbase(x.get_mpz_t(), 10));
}

}  // namespace

void require_room(std::int64_t digits) {
  if (digits > 50'000'000) throw Declined("the answer needs over 50,000,000 digits");
}

std::int64_t count_digits(const Integer& x) {
  const std::int64_t bound = digits_at_most(x);
  return bound > 1 && x < power_of_ten(bound - 1) ? bound - 1 : bound;
}

Integer append_zeros(const Integer& x, std::int64_t count) {
  if (x == 0 || count == 0) return x;
  require_room(count);
  return x * power_of_ten(count);
}

Integer append_zeros_modulo(const Integer& x, std::int64_t count, const Integer& modulus) {
  if (count < tabled_powers) return append_zeros(x, count) % modulus;
  Integer scale = 10;
  mpz_powm_ui(scale.get_mpz_t(), scale.get_mpz_t(), count, modulus.get_mpz_t());
  return x * scale % modulus;
}

Split split(const Integer& x, std::int64_t count) {
  if (count >= digits_at_most(x)) return {Integer{}, x};
  Split parts;
  mpz_tdiv_qr(parts.high.get_mpz_t(), parts.low.get_mpz_t(), x.get_mpz_t(),
              power_of_ten(count).get_mpz_t());
  return parts;
}

std::int64_t strip_zeros(Integer& x, std::int64_t most) {
  if (most <= 0 || last_digit(x) != 0) return 0;
  const auto count = static_cast<std::int64_t>(
      mpz_remove(x.get_mpz_t(), x.get_mpz_t(), power_of_ten(1).get_mpz_t()));
  if (count <= most) return count;
  x *= power_of_ten(count - most);
  return most;
}

}  // namespace decadic::audit::oracle
