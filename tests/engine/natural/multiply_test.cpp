#include <cfenv>

#include "engine/natural/add.hpp"
#include "engine/natural/integers.hpp"
#include "engine/natural/nines.hpp"

namespace decadic::detail {
namespace {

TEST(Product, AgreesWithGmp) {
  for_many_sizes(1, [](Random& random, std::size_t size) {
    const LimbList a = draw_limbs(random, size);
    const LimbList b = draw_limbs(random, draw_size_up_to(random, size));
    const mpz_class x = integer(a);
    EXPECT_EQ(integer(product(b, a)), x * integer(b));
    EXPECT_EQ(integer(product(a, a)), x * x);
  });
}

TEST(Product, OfZeroIsZero) {
  const LimbList seven{7};
  EXPECT_EQ(product(seven, Limbs{}).size(), 0U);
  EXPECT_FALSE(product_floor({}, seven, 3).inexact);
}

TEST(Product, FloorAgreesWithGmp) {
  for_many_sizes(2, [](Random& random, std::size_t size) {
    const LimbList a = draw_limbs(random, size);
    const LimbList other = draw_limbs(random, draw_size_up_to(random, size));
    const LimbList& b = random.one_in(4) ? a : other;
    const std::size_t dropped = random.below(a.size() + b.size() + 2);
    const mpz_class whole = integer(a) * integer(b);
    const Floor floor = product_floor(a, b, dropped);
    EXPECT_EQ(integer(floor.value), whole / base_power(dropped));
    EXPECT_EQ(floor.inexact, whole % base_power(dropped) != 0);
  });
}

TEST(Product, ResidualAgreesWithGmp) {
  for_many_sizes(3, [](Random& random, std::size_t size) {
    const LimbList a = draw_limbs(random, size);
    const LimbList b = draw_limbs(random, draw_size_up_to(random, size));
    const std::size_t zero_limbs = random.below(b.size());
    const std::size_t room = zero_limbs + 1 + draw_size_up_to(random, size);
    const mpz_class whole = integer(a) * integer(b);
    const mpz_class x = whole / base_power(zero_limbs) + random.below(2);
    const mpz_class expected = x * base_power(zero_limbs) - whole;
    const auto [magnitude, negative] = residual(limbs_of(x), zero_limbs, a, b, room);
    EXPECT_EQ(integer(magnitude), abs(expected));
    EXPECT_EQ(negative, expected < 0);
  });
}

TEST(Product, OfNinesIsRightAtEveryShortLengthInEveryRoundingMode) {
  for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST}) {
    std::fesetround(mode);
    for (std::size_t size = 1; size < 20'000; size = Shape(size).size() + 1) {
      EXPECT_TRUE(multiplies_nines(Shape(size))) << size << " limbs in mode " << mode;
    }
    EXPECT_EQ(std::fegetround(), mode);
  }
}

// Long enough for twiddles from the second table of high bits.
TEST(Product, OfNinesIsRightAtALongLength) { EXPECT_TRUE(multiplies_nines(Shape(1 << 19))); }

TEST(Product, IsTheSameInEveryRoundingMode) {
  for_many_sizes(9, [](Random& random, std::size_t size) {
    const LimbList a = draw_limbs(random, size);
    const LimbList b = draw_limbs(random, draw_size_up_to(random, size));
    std::fesetround(random.pick({FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}));
    const Natural directed = product(a, b);
    std::fesetround(FE_TONEAREST);
    EXPECT_EQ(compare(directed, product(a, b)), 0);
  });
}

}  // namespace
}  // namespace decadic::detail
