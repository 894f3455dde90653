#include "engine/natural/root.hpp"

#include "engine/natural/integers.hpp"

namespace decadic::detail {
namespace {

void check_root(const mpz_class& x, std::size_t zero_limbs) {
  const mpz_class padded = x * base_power(zero_limbs);
  const mpz_class expected = sqrt(padded);
  const Floor root = root_floor(limbs_of(x), zero_limbs);
  EXPECT_EQ(integer(root.value), expected);
  EXPECT_EQ(root.inexact, expected * expected != padded);
}

TEST(Root, AgreesWithGmp) {
  for_many_sizes(7, [](Random& random, std::size_t size) {
    const LimbList x = draw_limbs(random, draw_size_up_to(random, 2 * size));
    check_root(integer(x), random.below(2 * size));
  });
}

TEST(Root, IsRightBesideASquare) {
  for_many_sizes(8, [](Random& random, std::size_t size) {
    const mpz_class root = integer(draw_limbs(random, size));
    const std::size_t zero_limbs = random.one_in(2) ? 0 : random.below(size + 4);
    check_root(root * root + random.between(-1, 1), zero_limbs);
  });
}

}  // namespace
}  // namespace decadic::detail
