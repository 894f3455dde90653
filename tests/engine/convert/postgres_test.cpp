// Bytes that no server sends. tests/engine/postgres has a real one judge the rest.

#include <gmock/gmock.h>

#include "engine/api/samples.hpp"

namespace decadic {
namespace {

Decimal from_fields(std::initializer_list<int> fields) {
  std::string bytes;
  for (const int field : fields) bytes += {static_cast<char>(field >> 8), static_cast<char>(field)};
  return from_postgres_numeric(bytes.data(), bytes.size());
}

TEST(PostgresNumeric, NamesWhatItRefuses) {
  const auto refuses = [](std::initializer_list<int> fields, const char* cause) {
    EXPECT_THAT([&] { return from_fields(fields); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(cause)));
  };
  refuses({}, "NULL");
  refuses({0, 0, 0}, "size");
  refuses({2, 0, 0, 0, 1}, "size");
  refuses({1, 0, 0x1000, 0, 1}, "sign");
  refuses({1, 0, 0, 0, 10000}, "9999");
  refuses({1, 0, 0, 0x4000, 1}, "16,383");
  refuses({2, 0, 0, 2, 1, 2345}, "past its count of places");
  refuses({1, -9, 0, 2, 1000}, "past its count of places");
  EXPECT_EQ(text(from_fields({4, 1, 0x4000, 2, 0, 12, 5000, 0})), "-12.50");
}

TEST(PostgresNumeric, RoundTripsUpToItsLimits) {
  Random random{1};
  for (int i = 0; i < 3000; ++i) {
    const Decimal x = sample(random, random.pick({9, 41, 120}), -50, 30);
    const std::string bytes = to_postgres_numeric(x);
    const Decimal back = from_postgres_numeric(bytes.data(), bytes.size());
    ASSERT_EQ(back, x);
    ASSERT_EQ(back.exponent(), std::min<std::int64_t>(x.exponent(), 0)) << x;
  }
  for (const Decimal& x : {1E+131072_d, 1E-16384_d, 0E-16384_d, 1E+999999999_d}) {
    EXPECT_THROW((void)to_postgres_numeric(x), std::length_error) << x;
  }
}

}  // namespace
}  // namespace decadic
