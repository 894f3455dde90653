// Integers and binary floating point.

#include <cmath>

#include "engine/fractions/fractions.hpp"

namespace decadic {
namespace {

mpz_class two_to(unsigned exponent) { return mpz_class(1) << exponent; }

template <class Integer>
mpz_class big(Integer value) {
  const auto bits = static_cast<Uint128>(+value);
  const mpz_class size = (mpz_class(std::uint64_t(bits >> 64)) << 64) + std::uint64_t(bits);
  return value < Integer{0} ? size - two_to(128) : size;
}

/// Often an integer next to a power of two, written with some places.
Decimal near_a_bound(Random& random) {
  if (random.one_in(3)) return any_width(random);
  const mpz_class bound = two_to(random.pick({7, 8, 31, 32, 63, 64, 127, 128}));
  const std::int64_t places = random.between(0, 45);
  mpz_class scaled = (bound + random.between(-1, 1)) * ten_to(places).get_num();
  scaled += random.one_in(4);
  return from_parts({random.one_in(2), scaled.get_str(), -places});
}

template <class Integer>
void expect_integer(const Decimal& x) {
  constexpr bool has_sign = Integer(-1) < Integer{0};
  const mpz_class past = two_to(8 * sizeof(Integer) - has_sign);
  const mpq_class value = fraction(x);
  const bool fits = value.get_den() == 1 && value < past && value >= -past * int{has_sign};
  const std::optional<Integer> converted = to_integer<Integer>(x);
  ASSERT_EQ(converted.has_value(), fits) << x;
  if (!fits) return;
  ASSERT_EQ(big(*converted), value) << x;
  ASSERT_EQ(fraction(*converted), value) << x;
}

TEST(Integers, ConvertExactlyOrNotAtAll) {
  Random random{1};
  for (int i = 0; i < 4000 && !HasFailure(); ++i) {
    const Decimal x = near_a_bound(random);
    expect_integer<std::int8_t>(x);
    expect_integer<unsigned>(x);
    expect_integer<std::int64_t>(x);
    expect_integer<std::uint64_t>(x);
    expect_integer<Int128>(x);
    expect_integer<Uint128>(x);
  }
}

TEST(Integers, ScaleExactlyOrNotAtAll) {
  Random random{2};
  for (int i = 0; i < 10000; ++i) {
    const Decimal x = near_a_bound(random);
    const int scale = static_cast<int>(random.between(-5, 45));
    const int precision = random.one_in(2) ? 38 : static_cast<int>(random.between(1, 38));
    const mpq_class value = fraction(x) * ten_to(scale);
    const std::optional<Int128> unscaled = to_scaled_integer(x, scale, precision);
    ASSERT_EQ(unscaled.has_value(), value.get_den() == 1 && abs(value) < ten_to(precision)) << x;
    if (!unscaled) continue;
    ASSERT_EQ(big(*unscaled), value) << x;
    ASSERT_EQ(fraction(from_scaled_integer(*unscaled, scale)), fraction(x)) << x;
  }
}

template <class Binary>
struct BinaryFormats : testing::Test {
  using Limits = std::numeric_limits<Binary>;

  /// The nearest value to x >= 0, the even one on a tie.
  static Binary nearest(const mpq_class& x) {
    if (x == 0) return 0;
    const auto bits = [](const mpz_class& n) { return int(mpz_sizeinbase(n.get_mpz_t(), 2)); };
    const auto unit = [](int twos) {
      return twos < 0 ? mpq_class(1, two_to(-twos)) : mpq_class(two_to(twos));
    };
    int top = bits(x.get_num()) - bits(x.get_den());
    top += x >= unit(top);
    const int twos = std::max(top, Limits::min_exponent) - Limits::digits;
    const mpz_class significand = rounded_to_integer(x / unit(twos), Rounding::half_even);
    return std::ldexp(static_cast<Binary>(significand.get_ui()), twos);
  }

  static Binary any_value(Random& random) {
    const auto significand = random.log_between(1, (std::int64_t{1} << Limits::digits) - 1);
    const auto twos = random.one_in(2) ? random.between(-60, 40)
                                       : random.between(Limits::min_exponent, Limits::max_exponent);
    return std::ldexp(static_cast<Binary>(significand), static_cast<int>(twos) - Limits::digits);
  }
};
using Binaries = testing::Types<float, double>;
TYPED_TEST_SUITE(BinaryFormats, Binaries, );

TYPED_TEST(BinaryFormats, GiveTheirExactAndTheirShortestValue) {
  Random random{3};
  for (int i = 0; i < 3000; ++i) {
    const TypeParam value = i % 2 == 0 ? this->any_value(random)
                                       : this->nearest(abs(fraction(sample(random, 17, -20, 0))));
    ASSERT_EQ(fraction(from_double_exact(-value)), -mpq_class(value));
    const Decimal shortest = from_double_shortest(value);
    ASSERT_EQ(this->nearest(fraction(shortest)), value) << shortest;
    if (shortest.exponent() == 0 || shortest.digits() == 1) continue;
    const mpq_class unit = ten_to(shortest.exponent() + 1);
    for (const Rounding mode : {Rounding::down, Rounding::up}) {
      ASSERT_NE(this->nearest(rounded_to_integer(value / unit, mode) * unit), value) << shortest;
    }
  }
}

TYPED_TEST(BinaryFormats, AreCorrectlyRoundedAtTiesAndBesideThem) {
  using Format = std::numeric_limits<TypeParam>;
  const LocalContext scope{exact};
  Random random{4};
  const int reach = Format::max_exponent10 + 30;
  for (int i = 0; i < 2000; ++i) {
    const TypeParam high = i == 0 ? Format::denorm_min() : this->any_value(random);
    const Decimal gap =
        from_double_exact(high) - from_double_exact(std::nextafter(high, TypeParam{0}));
    const Decimal tie = from_double_exact(high) - gap / 2;
    const Decimal nudge = gap * random.pick({1E-3_d, 1E-12_d, 1E-30_d});
    for (const Decimal& x : {tie, tie + nudge, tie - nudge, any_width(random, -reach, reach)}) {
      const TypeParam expected = this->nearest(abs(fraction(x)));
      ASSERT_EQ(static_cast<TypeParam>(x), is_signed(x) ? -expected : expected) << x;
    }
  }
  const Decimal overflows = (3 * from_double_exact(Format::max()) -
                             from_double_exact(std::nextafter(Format::max(), TypeParam{0}))) /
                            2;
  EXPECT_EQ(static_cast<TypeParam>(overflows), Format::infinity());
  EXPECT_EQ(static_cast<TypeParam>(overflows - 1), Format::max());
  EXPECT_TRUE(std::signbit(static_cast<TypeParam>("-1E-999"_d)));
  EXPECT_TRUE(std::isnan(static_cast<TypeParam>(Decimal::nan())));
}

}  // namespace
}  // namespace decadic
