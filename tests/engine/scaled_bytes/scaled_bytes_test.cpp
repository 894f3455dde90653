#include "decadic/scaled_bytes.hpp"

#include <gmpxx.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "decadic/literals.hpp"
#include "decadic/text.hpp"

namespace decadic {
namespace {

using namespace literals;
using Bytes = std::vector<std::uint8_t>;
constexpr auto big = std::endian::big;
constexpr auto little = std::endian::little;

/// The value modulo 256^size.
Bytes bytes_by_gmp(const mpz_class& value, std::size_t size, std::endian order) {
  const mpz_class residue = value < 0 ? value + (mpz_class{1} << 8 * size) : value;
  Bytes bytes(size);
  mpz_export(bytes.data(), nullptr, -1, 1, 0, 0, residue.get_mpz_t());
  if (order == big) std::ranges::reverse(bytes);
  return bytes;
}

void expect_agreement(const mpz_class& value, int scale, std::endian order) {
  const Decimal x{value.get_str() + 'E' + std::to_string(-scale)};
  const mpz_class bits = value < 0 ? ~value : value;
  const std::size_t least = bits == 0 ? 1 : mpz_sizeinbase(bits.get_mpz_t(), 2) / 8 + 1;
  ASSERT_EQ(to_scaled_bytes(x, scale, order), bytes_by_gmp(value, least, order));
  for (const std::size_t size : {least, least + 11}) {
    Bytes bytes(size);
    ASSERT_TRUE(to_scaled_bytes(bytes.data(), size, x, scale, order));
    ASSERT_EQ(bytes, bytes_by_gmp(value, size, order));
    ASSERT_EQ(to_string(from_scaled_bytes(bytes.data(), size, scale, order)), to_string(x));
  }
  Bytes too_few(least - 1, 7);
  ASSERT_FALSE(to_scaled_bytes(too_few.data(), least - 1, x, scale, order));
  ASSERT_EQ(too_few, Bytes(least - 1, 7));
}

TEST(ScaledBytes, AgreeWithGmpAtEveryShortLength) {
  gmp_randclass random(gmp_randinit_default);
  for (int bits = 0; bits < 700; ++bits) {
    const mpz_class edge = mpz_class{1} << bits;
    for (const mpz_class& size :
         {edge, mpz_class{edge - 1}, mpz_class{edge + 1}, mpz_class{random.get_z_bits(bits)}}) {
      expect_agreement(size, bits % 7 - 3, bits % 3 == 0 ? big : little);
      expect_agreement(-size, bits % 7 - 3, bits % 3 == 0 ? little : big);
    }
  }
}

TEST(ScaledBytes, AgreeWithGmpOnLongNumbers) {
  gmp_randclass random(gmp_randinit_default);
  for (unsigned long bits = 700; bits < 400'000; bits += bits / 7) {
    mpz_class power_of_ten;
    mpz_ui_pow_ui(power_of_ten.get_mpz_t(), 10, bits * 3 / 10);
    const mpz_class edge = mpz_class{1} << bits / 64 * 64;
    expect_agreement(random.get_z_bits(bits), 2, little);
    expect_agreement(power_of_ten - 1, 0, big);
    expect_agreement(-edge, 0, little);
    expect_agreement(edge - 1, 0, little);
    expect_agreement(edge + random.get_z_bits(bits / 5), 0, big);
  }
}

TEST(ScaledBytes, MoveThePointExactlyOrRefuse) {
  EXPECT_EQ(to_scaled_bytes(Decimal{"-1.5"}, 2, big), (Bytes{0xFF, 0x6A}));
  EXPECT_EQ(to_scaled_bytes(1.2500_d, 2, big), Bytes{125});
  EXPECT_EQ(to_scaled_bytes(Decimal{"-0E+999999999999"}, 2, big), Bytes{0});
  EXPECT_EQ(to_scaled_bytes(9.99_d, 2, big, 3), (Bytes{0x03, 0xE7}));
  EXPECT_FALSE(to_scaled_bytes(10_d, 2, big, 3));
  for (const char* text : {"1.255", "1E-999999999999", "NaN", "-Infinity"}) {
    EXPECT_FALSE(to_scaled_bytes(Decimal{text}, 2, big)) << text;
  }
  EXPECT_EQ(to_string(from_scaled_bytes(nullptr, 0, 2, big)), "0.00");
}

TEST(ScaledBytes, RefuseAHugeNumberAtOnce) {
  const Decimal huge{"1E+999999999999999"};
  Bytes bytes(32);
  EXPECT_FALSE(to_scaled_bytes(bytes.data(), bytes.size(), huge, 0, little));
  EXPECT_THROW(std::ignore = to_scaled_bytes(huge, 0, little), std::bad_alloc);
}

}  // namespace
}  // namespace decadic
