// Each shortcut takes the everyday work that it is for, and does not leave it to the general rules.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <decadic/decadic.hpp>

#include "audit/generate/random.hpp"
#include "engine/arithmetic/integer_quotient.hpp"
#include "engine/arithmetic/product.hpp"
#include "engine/convert/scan_short.hpp"
#include "engine/core/add.hpp"
#include "engine/natural/limb_quotient.hpp"

namespace decadic {
namespace {

TEST(Tiers, EachReaderTakesItsNumerals) {
  const auto takes = [](auto scan, std::string_view text) {
    return scan(text.begin(), text.end()).end == text.end();
  };
  for (const char* text : {"7", "-.5", "+12.", "-123456789012.34", "1E5", "-1.25e-12"})
    EXPECT_TRUE(takes(detail::scan_window, text));
  EXPECT_FALSE(takes(detail::scan_window, ".E5"));
  EXPECT_TRUE(takes(detail::scan_short, "1E5"));
  EXPECT_TRUE(takes(detail::scan_short, "-1." + std::string(37, '9') + "E-100"));
  EXPECT_FALSE(takes(detail::scan_short, std::string(39, '9')));
}

/// How many of 100 trials answer, where each gets two new numbers of these lengths.
template <class Tier, class Trial>
int answered(std::int64_t digits, std::int64_t other, std::int64_t gap, Trial trial) {
  audit::Random random{3};
  int count = 0;
  for (int i = 0; i < 100; ++i) {
    const Decimal a{random.digits(digits)};
    const Decimal b{fmt::format("{}{}E-{}", random.pick({"", "-"}), random.digits(other), gap)};
    detail::LimbBuffer buffers[2];
    count += trial(detail::term_in<Tier>(a, buffers[0]), detail::term_in<Tier>(b, buffers[1]));
  }
  return count;
}

template <class Tier>
void expect_everyday_work_in(std::int64_t digits) {
  using namespace detail;
  SCOPED_TRACE(digits);
  Decimal result;
  Context roomy{{.precision = digits + 1}};
  Context full{{.precision = digits}};
  const auto expect = [&](std::int64_t other, std::int64_t gap, auto trial) {
    EXPECT_GE(answered<Tier>(digits, other, gap, trial), 97);
  };
  using T = const Term<Tier>&;
  if constexpr (is_general<Tier>) {
    Context longer{{.precision = digits + 9}};
    expect(digits, 9, [&](T a, T b) { return add_plainly(result, a, b, longer); });
    expect(12, 2, [&](T a, T b) { return add_plainly(result, a, b, longer); });
    expect(digits + 9, 1, [&](T a, T b) { return add_plainly(result, a, b, longer); });
    expect(digits, 5, [&](T a, T b) { return add_with_padding(result, a, b, roomy); });
    expect(digits + 5, 5, [&](T a, T b) { return sum_by_heads(a, b).has_value(); });
    expect(digits, 0, [&](T a, T b) { return add_aligned<false>(result, a, b, full); });
    expect(digits, 0, [&](T a, T b) { return add_aligned<false>(result, a, b, roomy); });
    expect(20, 0, [&](T a, T b) { return add_aligned<true>(result, a, b, full); });
  } else {
    expect(digits, 0, [&](T a, T b) { return add_plainly(result, a, b, roomy); });
    expect(digits, 0, [&](T a, T b) { return add_plainly(result, a, b, full); });
  }
  expect(digits, 5, [&](T a, T b) { return add_with_cut(result, a, b, full); });
  expect(digits, 5, [&](T a, T b) { return add_exactly(result, a, b, full); });
  expect(12, 0, [&](T a, T b) { return finalize<Tier>(result, exact_product(a, b), full); });
  if (std::same_as<Tier, U128>) {
    Context fewer{{.precision = 20}};
    expect(digits, 0, [&](T a, T b) { return finalize<Tier>(result, exact_product(a, b), fewer); });
  }
  expect(1, 0, [&](T a, T /*b*/) {
    return round_off<Tier>(a, digits / 2, Rounding::half_even,
                           committing_to_precision(result, full));
  });
  expect(12, 0, [&](T a, T b) {
    return finalize(result, leading_quotient<Tier>(a.coefficient, b.coefficient, digits), 0, false,
                    Rounding::half_even, full) &&
           divide_to_integer(a.coefficient, b.coefficient, 0, {}, [](auto&&) { return true; });
  });
}

TEST(Tiers, EachTakesNearlyAllOfItsEverydayWork) {
  expect_everyday_work_in<detail::U64>(16);
  expect_everyday_work_in<detail::U128>(37);
  expect_everyday_work_in<detail::Borrowed>(100);
  expect_everyday_work_in<detail::Borrowed>(1000);
}

TEST(Tiers, TheTopLimbsTellNearlyEveryQuotientOfOneLimb) {
  using namespace detail;
  using T = const Term<Borrowed>&;
  const auto knows = [](T a, T b) {
    const LimbQuotient part(a.coefficient, Shift(-b.exponent), b.coefficient);
    return part.knows_floor() && part.knows_half();
  };
  EXPECT_EQ(answered<Borrowed>(60, 60, 9, knows), 100);
  EXPECT_EQ(answered<Borrowed>(2, 100, 100, knows), 100);
}

TEST(Tiers, ALongNumberOverOneLimbIsDividedAtItsPrecision) {
  using namespace detail;
  using T = const Term<Borrowed>&;
  const auto divides = [](T a, T b) {
    const Limb divisor = b.coefficient.limbs[0];
    const auto quotient = leading_quotient<Long>(a.coefficient, divisor, 70);
    const auto then = [](auto&&) { return true; };
    return quotient && digit_count(quotient->coefficient) == 70 &&
           divide_to_integer(a.coefficient, divisor, 30, {}, then) &&
           divide_to_integer(a.coefficient, divisor, -22, {}, then);
  };
  EXPECT_EQ(answered<Borrowed>(60, 9, 0, divides), 100);
}

TEST(Tiers, ARemainderByAFactorOfTheBaseReadsOnlyTheLowestLimbs) {
  const std::vector<detail::Limb> a(100, 7);
  EXPECT_EQ(detail::deciding_remainder(a, std::array{detail::Limb{25}}, 40).size(), 4U);
  EXPECT_EQ(detail::deciding_remainder(a, std::array{detail::Limb{3}}, 40).size(), 100U);
}

TEST(Tiers, OneWordTakesAQuotientOfTwo) {
  using namespace detail;
  using T = const Term<U64>&;
  const auto divides = [](T a, T b) {
    return leading_quotient<U128>(a.coefficient, b.coefficient, 38).has_value();
  };
  EXPECT_EQ(answered<U64>(7, 5, 0, divides), 100);
}

TEST(Tiers, TwoWordsMultiplyIntoLimbsWhereTheProductIsKeptSo) {
  using namespace detail;
  using T = const Term<U128>&;
  const auto in_limbs = [](T a, T b) {
    return are_two_limbs(high_half(a.coefficient), high_half(b.coefficient));
  };
  EXPECT_EQ(answered<U128>(35, 21, 0, in_limbs), 100);
  EXPECT_EQ(answered<U128>(37, 21, 0, in_limbs), 0);
}

TEST(Tiers, TheProcessorDividesWhereThatIsQuickest) {
  using detail::suits_word_division;
  const std::array<detail::Limb, 2> word{5, 17};
  const std::array<detail::Limb, 2> pair{5, 18};
  EXPECT_TRUE(suits_word_division(100, word));
  EXPECT_FALSE(suits_word_division(3, pair));
  EXPECT_TRUE(suits_word_division(3, std::span(word).first(1)));
  EXPECT_FALSE(suits_word_division(100, std::span(word).first(1)));
}

}  // namespace
}  // namespace decadic
