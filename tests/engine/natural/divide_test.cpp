#include "engine/natural/divide.hpp"

#include "engine/natural/integers.hpp"
#include "engine/natural/short_division.hpp"

namespace decadic::detail {
namespace {

void check_division(const mpz_class& dividend, std::size_t zero_limbs, const LimbList& b) {
  const LimbList a = limbs_of(dividend);
  const mpz_class divisor = integer(b);
  const auto [quotient, remainder] = divided(a, b);
  EXPECT_EQ(integer(quotient), dividend / divisor);
  EXPECT_EQ(integer(remainder), dividend % divisor);
  const mpz_class padded = dividend * base_power(zero_limbs);
  const Floor floor = quotient_floor(a, zero_limbs, b);
  EXPECT_EQ(integer(floor.value), padded / divisor);
  EXPECT_EQ(floor.inexact, padded % divisor != 0);
}

TEST(Quotient, AgreesWithGmp) {
  for_many_sizes(4, [](Random& random, std::size_t size) {
    const LimbList b = draw_limbs(random, draw_size_up_to(random, size));
    const LimbList a = draw_limbs(random, draw_size_up_to(random, 2 * size));
    check_division(integer(a), random.below(size + 1), b);
  });
}

TEST(Quotient, IsRightBesideAWholeNumber) {
  for_many_sizes(5, [](Random& random, std::size_t size) {
    const LimbList b = draw_limbs(random, draw_size_up_to(random, size));
    const mpz_class whole = integer(draw_limbs(random, draw_size_up_to(random, size)));
    const std::size_t zero_limbs = random.one_in(2) ? 0 : random.below(size);
    check_division(whole * integer(b) + random.between(-1, 1), zero_limbs, b);
  });
}

TEST(Quotient, ByDivisorsBesideAPowerOfTheBase) {
  Random random{7};
  for (std::size_t size = 150; size < 1500; size += size / 3) {
    for (std::size_t agreeing = 1; agreeing < size; agreeing += 1 + agreeing / 2) {
      const mpz_class offset = base_power(size - agreeing) / (1 + random.below(1000));
      const mpz_class dividend = base_power(2 * size + random.below(size));
      check_division(dividend, 0, limbs_of(base_power(size) - offset));
      check_division(dividend - 1, 0, limbs_of(base_power(size) + offset));
    }
  }
}

TEST(Quotient, ByOneLimbAgreesWithGmp) {
  Random random{6};
  for (const Limb divisor : LimbList{1, 2, 3, 7, 8, 25, 1000, 1 << 19, (Limb{1} << 59) - 1,
                                     Limb{1} << 59, limb_base / 2, limb_base - 1}) {
    for (std::size_t size = 1; size < 200; size += 1 + size / 4) {
      check_division(integer(draw_limbs(random, size)), random.below(3), {divisor});
    }
  }
}

TEST(Quotient, ByOneLimbWithZerosAgreesWithGmp) {
  Random random{7};
  for (int i = 0; i < 20'000 && !HasFailure(); ++i) {
    // Beside a power of two, the divisor's reciprocals are the least exact.
    const Limb power = Limb{1} << random.between(1, 59);
    const Limb divisor = random.pick<Limb>(
        {power - 1, power, power + 1, power + random.below(power / 2), limb_base - 1});
    const LimbList a = draw_limbs(random, random.between(1, 12));
    const I64 zeros = random.one_in(3) ? 0 : random.between(0, 60);
    mpz_class dividend;
    mpz_ui_pow_ui(dividend.get_mpz_t(), 10, zeros);
    dividend *= integer(a);
    const auto [quotient, remainder] = divided_by_limb(a, zeros, divisor, true);
    ASSERT_TRUE(is_trimmed(quotient));
    ASSERT_EQ(integer(quotient), dividend / divisor);
    ASSERT_EQ(remainder, dividend % divisor);
    ASSERT_EQ(divided_by_limb(a, zeros, divisor, false).second, remainder);
  }
}

TEST(Quotient, OfZeroIsZero) {
  check_division(0, 4, {7});
  check_division(0, 4, {7, 7});
}

}  // namespace
}  // namespace decadic::detail
