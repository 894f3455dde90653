#include <thread>
#include <unordered_set>

#include "engine/api/samples.hpp"

namespace decadic {
namespace {

TEST(Literals, AreExactAndConstant) {
  static_assert((19.90_d).exponent() == -2 && 19.90_d == 19.9_d && -1.5_d < 0);
  static_assert(1234567890123456789012.5_d > 1234567890123456789012_d &&
                1e40_d > 99999999999999999999_d);
  static_assert(10000000000000000000000_d == 1e22_d && Decimal::infinity(true) < -1e99_d);
  constexpr Decimal widest = 1234567890123456789.0123456789012345678_d;
  EXPECT_EQ(text(widest), "1234567890123456789.0123456789012345678");
  EXPECT_EQ(text(1'000.000'1_d), "1000.0001");
  EXPECT_EQ(text(2.50e-7_d), "2.50E-7");
  EXPECT_EQ(text(.5E+3_d), "5E+2");
  EXPECT_EQ(text(010_d), "10");
  EXPECT_EQ(text("-Infinity"_d), "-Infinity");
}

TEST(Literals, MayBeLong) {
  EXPECT_EQ(text(999'999999999999999999999999999999999999_d), std::string(39, '9'));
  EXPECT_EQ(text(1e999999999999999999_d), "1E+999999999999999999");
}

template <class Other>
constexpr bool mixes = requires(Decimal x, Other y) { x + y; } || requires(Decimal x, Other y) {
  y < x;
} || requires(Decimal x, Other y) { x *= y; } || std::is_constructible_v<Decimal, Other>;

TEST(Mixing, TakesIntegersAndNoBinaryFractions) {
  static_assert(!mixes<double> && !mixes<long double>);
  static_assert(!mixes<bool> && !mixes<char> && mixes<short> && mixes<Uint128>);
  EXPECT_EQ(text(19.90_d * 3 - 1U + Int128{-2}), "56.70");
  EXPECT_EQ(text(1 / 8_d), "0.125");
  EXPECT_FALSE("1E+99999999999999"_d == 0);
}

template <int Numerator, int Denominator>
constexpr bool takes_float = requires {
  typename std::bool_constant<is_finite(Decimal{static_cast<float>(Numerator) / Denominator})>;
};

TEST(Mixing, TakesAFloatConstantOnlyIfItIsShortAndExact) {
  static_assert(takes_float<1, 2> && takes_float<1, 128> && takes_float<-100'000, 1>);
  static_assert(!takes_float<1, 10> && !takes_float<1, 256> && !takes_float<100'001, 1>);
  static_assert(!takes_float<1999, 100> && !takes_float<9'999'901, 100>);
  EXPECT_EQ(text(3_d * 0.5F), "1.5");
  EXPECT_EQ(text(Decimal{-0.0625F}), "-0.0625");
  EXPECT_EQ(text(Decimal{1e5F}), "100000");
}

TEST(LocalContext, RestoresSettingsAndFlagsEvenOnAThrow) {
  const LocalContext outer{decimal32};
  try {
    const LocalContext inner{Settings{.precision = 3, .rounding = Rounding::up}};
    EXPECT_EQ(text(1_d / 3), "0.334");
    EXPECT_TRUE(current_context().flags().has(Condition::inexact));
    ADD_FAILURE() << 1_d / 0;
  } catch (const Trap& trap) {
    EXPECT_EQ(trap.conditions(), Condition::division_by_zero);
  }
  EXPECT_TRUE(current_context().flags().empty());
  EXPECT_EQ(text(1_d / 3), "0.3333333");
}

TEST(LocalContext, BadSettingsChangeNothing) {
  EXPECT_THROW(const LocalContext scope{Settings{.precision = max_precision + 1}},
               std::invalid_argument);
  EXPECT_EQ(current_context().settings(), Settings{});
}

TEST(Limits, ShortResultsAreShortAtAnyPrecision) {
  const LocalContext scope{Settings{.precision = max_precision}};
  EXPECT_EQ(text(power(2, 117, current_context())), "166153499473114484112975882535043072");
  EXPECT_EQ(text(4_d / 2), "2");
  EXPECT_TRUE(current_context().flags().empty());
}

TEST(Limits, AnExponentsZerosDoNotSetTheWork) {
  Context context{Settings{.precision = 34, .traps = {}}};
  const Decimal y{"49." + std::string(3'000'000, '0') + "1"};
  EXPECT_EQ(text(power(5, y, context)), "1.776356839400250464677810668945313E+34");
  EXPECT_EQ(text(power_mod(7, 1E+999999999_d, 1000, context)), "1");
  EXPECT_EQ(text(power_mod(7, 1E+999999999_d, 999999999999999989, context)), "NaN");
  EXPECT_TRUE(context.flags().has(Condition::insufficient_storage));
}

TEST(Limits, ExtremeExponentsPrintAndReadBack) {
  EXPECT_EQ(text("1.2E+9999999999"_d), "1.2E+9999999999");
  EXPECT_EQ(text("-0.123456789E-999999990"_d), "-1.23456789E-999999991");
  const Context widest{Settings{.precision = max_precision, .emin = -max_exponent}};
  const Decimal least = from_parts({true, "123456789", widest.etiny()});
  std::string buffer(least.digits() + max_text_overhead, ' ');
  const auto [end, error] = to_chars(buffer.data(), buffer.data() + buffer.size(), least);
  ASSERT_EQ(error, std::errc{});
  Decimal back;
  EXPECT_EQ(from_chars(buffer.data(), end, back).ptr, end);
  EXPECT_EQ(to_parts(back), to_parts(least));
}

TEST(Hash, IgnoresCohortsAndFlags) {
  current_context().add_flags(Condition::inexact);
  using Set = std::unordered_set<Decimal>;
  EXPECT_EQ((Set{1, 1.0_d, 1.000_d, 10E-1_d, floor(1.1_d)}).size(), 1U);
  EXPECT_EQ((Set{0, "-0"_d, 0E+9_d, 0.000_d}).size(), 1U);
  EXPECT_EQ(hash_value(0), hash_value("-0E-70"_d));
}

TEST(Hash, AgreesWithEqualityAtEveryLength) {
  Random random{1};
  std::unordered_set<std::string> values;
  std::unordered_set<std::size_t> hashes;
  Context wide{Settings{.precision = 200}};
  for (int i = 0; i < 5000; ++i) {
    const Decimal x = sample(random, 90, -3, 3);
    Parts padded = *to_parts(x);
    const std::int64_t zeros = random.between(1, 60);
    padded.digits.append(zeros, '0');
    padded.exponent -= zeros;
    ASSERT_EQ(hash_value(x), hash_value(from_parts(padded))) << x << " and " << zeros << " zeros";
    values.insert(text(plus(reduce(x, wide), wide)));
    hashes.insert(hash_value(x));
  }
  EXPECT_EQ(hashes.size(), values.size());
}

std::string threads_work(int index, const Decimal& shared) {
  const LocalContext scope{
      Settings{.precision = 5 + 17 * index, .rounding = static_cast<Rounding>(index % 8)}};
  std::string log;
  for (int i = 1; i < 40; ++i) {
    Decimal copy;
    copy = shared;
    log += text(copy / i + ln(copy, current_context())) + text(-copy) + format(copy, ".9f");
  }
  return log + to_string(current_context().flags());
}

TEST(Threads, HaveTheirOwnContextsAndShareValues) {
  const Decimal shared{"1." + Random{1}.digits(150)};
  std::array<std::string, 10> logs;
  std::vector<std::thread> threads;
  threads.reserve(logs.size());
  for (int i = 0; i < 10; ++i) threads.emplace_back([&, i] { logs[i] = threads_work(i, shared); });
  for (std::thread& thread : threads) thread.join();
  for (int i = 0; i < 10; ++i) EXPECT_EQ(logs[i], threads_work(i, shared)) << i;
}

TEST(Threads, TheLastHolderFreesAValueFromAnotherThread) {
  const std::string digits = Random{2}.digits(100);
  Decimal made;
  std::thread([&] { made = Decimal{digits}; }).join();
  std::vector<std::thread> holders;
  holders.reserve(4);
  for (int i = 0; i < 4; ++i)
    holders.emplace_back([&, copy = made] { EXPECT_EQ(text(copy), digits); });
  made = 0;
  for (std::thread& holder : holders) holder.join();
}

}  // namespace
}  // namespace decadic
