#include <set>

#include "engine/api/samples.hpp"
#include "engine/convert/declet.hpp"

namespace decadic {
namespace {

constexpr Bits halves(std::uint64_t high, std::uint64_t low) { return Bits{high} << 64 | low; }

TEST(Interchange, KnownPatterns) {
  const std::tuple<const char*, Encoding, Bits> patterns[] = {
      {"1", Encoding::bid32, 0x32800001},
      {"9.999999E+96", Encoding::bid32, 0x77F8967F},
      {"1", Encoding::dpd32, 0x22500001},
      {"-0.1", Encoding::bid64, 0xB1A0000000000001},
      {"9.999999999999999E+384", Encoding::bid64, 0x77FB86F26FC0FFFF},
      {"1", Encoding::dpd64, 0x2238000000000001},
      {"-Infinity", Encoding::bid64, 0xF800000000000000},
      {"sNaN12", Encoding::bid64, 0x7E0000000000000C},
      {"sNaN12", Encoding::dpd64, 0x7E00000000000012},
      {"1", Encoding::bid128, halves(0x3040000000000000, 1)},
      {"1E-6176", Encoding::bid128, 1},
      {"1", Encoding::dpd128, halves(0x2208000000000000, 1)},
  };
  Context context;
  for (const auto& [number, encoding, bits] : patterns) {
    EXPECT_EQ(encode(Decimal{number}, encoding, context), bits) << number;
    EXPECT_EQ(text(decode(bits, encoding)), number);
  }
}

TEST(Interchange, DecletsCoverEachValueOnceBesides24Spares) {
  EXPECT_EQ(std::set(detail::declets.begin(), detail::declets.end()).size(), 1000U);
  for (unsigned bits = 0; bits < 1024; ++bits) {
    const bool spare = (bits & 0x6E) == 0x6E && bits >> 8 != 0;
    EXPECT_EQ(is_canonical(bits, Encoding::dpd32), !spare) << bits;
  }
}

TEST(Interchange, NonCanonicalPatternsHaveValues) {
  const std::tuple<const char*, Encoding, Bits> patterns[] = {
      {"0", Encoding::bid32, 0x6CB89680},  // The coefficient 10^7.
      {"0", Encoding::bid128, halves(0x3041ED09BEAD87C0, 0x378D8E6400000000)},
      {"-0", Encoding::bid128, halves(0xEC10000000000000, 5)},
      {"NaN", Encoding::bid32, 0x7C0F4240},  // The payload 10^6.
      {"NaN1", Encoding::dpd32, 0x7DF00001},
      {"Infinity", Encoding::dpd32, 0x7A345678},
  };
  for (const auto& [number, encoding, bits] : patterns) {
    EXPECT_EQ(text(decode(bits, encoding)), number);
    EXPECT_FALSE(is_canonical(bits, encoding)) << number;
    EXPECT_EQ(copy_sign(copy_negate(bits, encoding), bits, encoding), bits);
    EXPECT_FALSE(is_signed(decode(copy_abs(bits, encoding), encoding)));
  }
}

TEST(Interchange, EncodesWhatTheFormatsContextGives) {
  Random random{1};
  for (int i = 0; i < 20000; ++i) {
    const auto encoding = static_cast<Encoding>(random.below(6));
    Settings settings =
        std::array{decimal32, decimal64, decimal128}[static_cast<int>(encoding) % 3];
    settings.rounding = static_cast<Rounding>(random.below(8));
    settings.traps = {};
    const int centre = random.pick({settings.emin, settings.emax, std::int64_t{0}});
    const Decimal x = sample(random, settings.precision + 6, centre - 50, centre + 5);
    Context format{settings}, context{Settings{.rounding = settings.rounding, .traps = {}}};
    const Bits bits = encode(x, encoding, context);
    ASSERT_EQ(text(decode(bits, encoding)), text(parse(text(x), format))) << x;
    ASSERT_EQ(context.flags(), format.flags()) << x;
    ASSERT_TRUE(is_canonical(bits, encoding)) << x;
  }
}

TEST(Interchange, BytesInEitherOrder) {
  Context context;
  std::array<unsigned char, 5> bytes{};
  to_bytes(bytes.data(), 1, Encoding::bid32, std::endian::big, context);
  EXPECT_EQ(bytes, (std::array<unsigned char, 5>{0x32, 0x80, 0, 1, 0}));
  EXPECT_EQ(text(from_bytes(bytes.data(), Encoding::bid32, std::endian::big)), "1");
  to_bytes(bytes.data(), 1, Encoding::bid32, std::endian::little, context);
  EXPECT_EQ(bytes, (std::array<unsigned char, 5>{1, 0, 0x80, 0x32, 0}));
  EXPECT_THROW(to_bytes(bytes.data(), 1e97_d, Encoding::bid32, std::endian::big, context), Trap);
  EXPECT_EQ(text(from_bytes(bytes.data(), Encoding::bid32, std::endian::little)), "1");
}

}  // namespace
}  // namespace decadic
