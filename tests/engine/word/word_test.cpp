// The word arithmetic against GMP, on numbers with long runs of equal bits or digits.

#include <gmpxx.h>
#include <gtest/gtest.h>

#include <cfenv>
#include <random>

#include "engine/arithmetic/cut.hpp"
#include "engine/word/root.hpp"
#include "engine/word/text.hpp"

namespace decadic::detail {
namespace {

mpz_class big(U128 x) { return (mpz_class(high_half(x)) << 64) + low_half(x); }
mpz_class big(const U256& x) { return (big(high_half(x)) << 128) + big(low_half(x)); }

class WordArithmetic : public testing::Test {
 protected:
  static constexpr int trials = 20'000;

  U64 below(U64 bound) { return random_() % bound; }

  U64 word() {
    const U64 edge = below(2) == 0 ? U64{1} << below(64) : 0;
    return below(2) == 0 ? random_() >> below(64) : edge + below(5) - 2;
  }

  /// From 1 to 10^word_digits - 1.
  template <BinaryWord Word>
  Word coefficient() {
    const U128 x = below(3) == 0 ? power_of_ten<U128>(below(39)) * (1 + below(2)) + below(5) - 2
                                 : joined(word(), word());
    return static_cast<Word>(x % (power_of_ten<U128>(word_digits<Word>) - 1) + 1);
  }

  template <BinaryWord Word>
  void check_division() {
    for (int i = 0; i < trials; ++i) {
      const Word divisor = coefficient<Word>();
      const Word quotient = coefficient<Word>();
      const Word remainder = below(2) == 0 ? divisor - 1 : coefficient<Word>() % divisor;
      const auto actual = divided(product(quotient, divisor) + Wide<Word>{remainder}, divisor);
      ASSERT_EQ(big(actual.quotient), big(quotient)) << big(divisor);
      ASSERT_EQ(big(actual.remainder), big(remainder));
    }
  }

  /// Many remainders are at or beside a half or a whole.
  template <BinaryWord Word>
  void check_division_by_powers() {
    for (int i = 0; i < 5 * trials; ++i) {
      const I64 count = 1 + below(word_digits<Word>);
      const Word divisor = power_of_ten<Word>(count);
      const Word quotient = below(9) == 0 ? ~Word{0} / 2 - below(2) : coefficient<Word>();
      const Word offset = below(2) == 0 ? below(3) : coefficient<Word>() % divisor;
      const Word remainder =
          (divisor / 2 * (2 + below(2)) + negate_if(below(2) == 0, offset)) % divisor;
      const auto [kept, dropped] = cut_wide(scaled(quotient, count) + Wide<Word>{remainder}, count);
      ASSERT_EQ(big(kept), big(quotient)) << count;
      ASSERT_EQ(dropped.numerator == 0, remainder == 0);
      ASSERT_EQ(U128{2} * dropped.numerator <=> dropped.denominator, 2 * remainder <=> divisor);
    }
  }

  template <BinaryWord Word>
  void check_roots() {
    for (int i = 0; i < trials; ++i) {
      // The greatest roots leave the most to mend.
      constexpr Word limit =
          sizeof(Word) == 8 ? Word{1} << 63 : power_of_ten<Word>(word_digits<Word>);
      const Word root = below(2) == 0 ? coefficient<Word>() : limit - 1 - coefficient<Word>() / 6;
      const Word remainder = std::array{Word{0}, 2 * root, coefficient<Word>() % root}[below(3)];
      std::fesetround(std::array{FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}[i % 4]);
      const auto actual = square_root(Wide<Word>{product(root, root) + Wide<Word>{remainder}});
      std::fesetround(FE_TONEAREST);
      ASSERT_EQ(big(actual.root), big(root));
      ASSERT_EQ(big(actual.remainder), big(remainder));
    }
  }

 private:
  std::mt19937_64 random_{1};
};

TEST_F(WordArithmetic, ProductsAndTheirDigits) {
  for (int i = 0; i < trials; ++i) {
    const U128 a = coefficient<U128>();
    const U128 b = coefficient<U128>();
    const mpz_class expected = big(a) * big(b);
    ASSERT_EQ(big(product(a, b)), expected);
    ASSERT_EQ(digit_count(product(a, b)), std::ssize(expected.get_str()));
    ASSERT_EQ(digit_count(a), std::ssize(big(a).get_str()));

    const Natural limbs = to_natural(product(a, b));
    mpz_class rebuilt;
    for (std::size_t k = limbs.size(); k-- != 0;) rebuilt = rebuilt * limb_base + limbs[k];
    ASSERT_EQ(rebuilt, expected);
    ASSERT_EQ(digit_count(limbs), std::ssize(expected.get_str()));
  }
}

TEST_F(WordArithmetic, DivisionInOneWord) { check_division<U64>(); }
TEST_F(WordArithmetic, DivisionInTwoWords) { check_division<U128>(); }
TEST_F(WordArithmetic, DivisionByPowersInOneWord) { check_division_by_powers<U64>(); }
TEST_F(WordArithmetic, DivisionByPowersInTwoWords) { check_division_by_powers<U128>(); }
TEST_F(WordArithmetic, RootsInOneWord) { check_roots<U64>(); }
TEST_F(WordArithmetic, RootsInTwoWords) { check_roots<U128>(); }

TEST_F(WordArithmetic, RootsOfAnyWords) {
  for (int i = 0; i < 5 * trials; ++i) {
    const U256 x =
        Words<4>{word() | 1, word(), below(3) == 0 ? 0 : word(), below(2) == 0 ? 0 : word() >> 4};
    const auto [root, remainder] = square_root(x);
    ASSERT_EQ(big(root), sqrt(big(x)));
    ASSERT_EQ(big(remainder), big(x) - big(root) * big(root));
  }
}

TEST_F(WordArithmetic, DigitsAreCountedBesideEveryPowerOfTwoAndOfTen) {
  for (int i = 0; i < 128 + 39; ++i) {
    const U128 power = i < 128 ? U128{1} << i : power_of_ten<U128>(i - 128);
    for (const U128 x : {power - 1, power, power + 1}) {
      ASSERT_EQ(digit_count(x), std::ssize(big(x).get_str()));
    }
  }
}

TEST_F(WordArithmetic, DivisionStepsWhoseTopWordsAreEqual) {
  for (int i = 0; i < trials; ++i) {
    const U128 divisor = joined(word() | U64{1} << 63, word() | 1);
    U128 rest = divisor - 1 - word() % low_half(divisor);
    const U64 next = word();
    const mpz_class dividend = (big(rest) << 64) + next;
    ASSERT_EQ(divide_step(rest, next, divisor), dividend / big(divisor));
    ASSERT_EQ(big(rest), dividend % big(divisor));
  }
}

TEST_F(WordArithmetic, PairDivisorsBesidePowersOfTwo) {
  for (int i = 0; i < 5 * trials; ++i) {
    // Their leading bits are the fewest or the most, and the estimates the furthest short.
    const U128 near = (U128{1} << (65 + below(62))) + negate_if<U128>(below(2) == 0, word());
    const U128 divisor = below(8) == 0 ? greatest_pair_divisor - below(2) : near;
    const U128 quotient = below(2) == 0 ? ~U128{0} - word() : joined(word(), ~word());
    const U128 remainder = below(2) == 0 ? divisor - 1 - below(2) : word();
    const auto actual = divided(product(quotient, divisor) + U256{remainder}, divisor);
    ASSERT_EQ(big(actual.quotient), big(quotient)) << big(divisor);
    ASSERT_EQ(big(actual.remainder), big(remainder));
  }
}

TEST_F(WordArithmetic, StrippedZerosStopAtTheLimit) {
  for (int i = 0; i < trials; ++i) {
    const I64 zeros = below(38);
    const I64 limit = below(45);
    const U128 stem = coefficient<U128>() % power_of_ten<U128>(37 - zeros) * 10 + 1 + below(9);
    U128 x = stem * power_of_ten<U128>(zeros);
    ASSERT_EQ(strip_zeros(x, limit), std::min(zeros, limit));
    ASSERT_EQ(big(x), big(stem * power_of_ten<U128>(zeros - std::min(zeros, limit))));
  }
}

TEST_F(WordArithmetic, EveryDivisorOfTheBaseIsRecognised) {
  for (int twos = 0; twos <= limb_digits; ++twos) {
    for (int fives = 0; fives <= limb_digits; ++fives) {
      const U64 divisor = TwosAndFives{twos, fives}.value();
      const auto factors = twos_and_fives(divisor);
      ASSERT_TRUE(factors && factors->twos == twos && factors->fives == fives) << divisor;
      ASSERT_FALSE(twos_and_fives(3 * divisor));
    }
  }
  EXPECT_FALSE(twos_and_fives(U64{1} << 19));
}

TEST_F(WordArithmetic, DigitsAreWrittenInPlaceAndNowhereElse) {
  for (int i = 0; i < trials; ++i) {
    const U64 x = word();
    const std::string digits = std::to_string(x);
    const std::size_t padding = below(29 - digits.size());
    std::string text(padding + digits.size() + 16, '*');
    write_digits(&text[8], x, static_cast<I64>(padding + digits.size()));
    ASSERT_EQ(text, "********" + std::string(padding, '0') + digits + "********");
  }
}

}  // namespace
}  // namespace decadic::detail
