#pragma once

// Decimal digits of binary words: counting, scaling and dropping them, all by multiplication.

#include <algorithm>
#include <array>
#include <cassert>

#include "engine/word/divide.hpp"

namespace decadic::detail {

inline constexpr auto wide_powers_of_ten = [] {
  std::array<U256, 2 * inline_digits + 1> table{U256{1}};
  for (std::size_t i = 1; i < table.size(); ++i) {
    U128 carry = 0;
    for (int k = 0; k < 4; ++k, carry >>= 64)
      table[i][k] = carry += product(table[i - 1][k], U64{10});
  }
  return table;
}();

/// The powers of ten that are doubles.
inline constexpr PowersOfTen<double, 23> double_powers;

/// Whether a tier can shift by this many digits.
template <BinaryWord Word>
constexpr bool is_within_word(I64 count) {
  return 0 <= count && count <= word_digits<Word>;
}

/// A number whose top bit is `bit` has this many digits or one more. Holds for bit < 256.
constexpr I64 least_digits(int bit) { return (static_cast<unsigned>(bit) * 1233 + 1233) >> 12; }

/// The same as a table, which is quicker, and the greatest number that has no more.
inline constexpr auto digits_by_bit = [] {
  struct {
    std::array<U64, 64> greatest;
    std::array<U128, 64> greatest_pair;  ///< From bit 64 on.
    std::array<std::uint8_t, 256> least;
  } table{};
  for (int bit = 0; bit < 256; ++bit) table.least[bit] = std::max<I64>(least_digits(bit), 1);
  for (int bit = 0; bit < 64; ++bit) {
    table.greatest[bit] = power_of_ten<U64>(table.least[bit]) - 1;
    table.greatest_pair[bit] = power_of_ten<U128>(table.least[64 + bit]) - 1;
  }
  return table;
}();

/// 1 for zero.
constexpr I64 digit_count(U64 x) {
  const auto bit = static_cast<unsigned>(top_bit(x));
  return digits_by_bit.least[bit] + I64{x > digits_by_bit.greatest[bit]};
}
constexpr I64 digit_count(U128 x) {
  if (high_half(x) == 0) return digit_count(low_half(x));
  const std::size_t bit = static_cast<unsigned>(top_bit(high_half(x)));
  return digits_by_bit.least[64 + bit] + I64{x > digits_by_bit.greatest_pair[bit]};
}

/// Needs 0 < x < 2^255.
inline I64 digit_count(const U256& x) {
  assert(!is_zero(x) && !has_top_bit(x));
  if (high_half(x) == 0) return digit_count(low_half(x));
  const I64 least = digits_by_bit.least[128 + static_cast<unsigned>(top_bit(high_half(x)))];
  return least + !(x < wide_powers_of_ten[least]);
}

template <BinaryWord Word>
constexpr bool is_zero(Word x) {
  return x == 0;
}

/// x * 10^shift. Needs shift <= word_digits.
template <BinaryWord Word>
[[gnu::always_inline]] inline Wide<Word> scaled(Word x, I64 shift) {
  assert(is_within_word<Word>(shift));
  return product(x, power_of_ten<Word>(shift));
}

/// floor((2^(64 N + shift) - 1) / divisor), where `shift` is the divisor's top bit.
template <int N>
struct Reciprocal {
  Words<N> multiplier;
  int shift = 0;

  constexpr Reciprocal() = default;
  constexpr explicit Reciprocal(U128 divisor) : shift(top_bit(divisor)) {
    U128 rest = (U128{1} << shift) - 1;
    for (int bit = 64 * N - 1; bit >= 0; --bit) {
      rest = rest * 2 + 1;
      if (rest < divisor) continue;
      rest -= divisor;
      multiplier[bit / 64] |= U64{1} << bit % 64;
    }
  }
};

/// For the powers that `Word` holds.
template <BinaryWord Word, int N>
inline constexpr auto reciprocals_of_ten = [] {
  std::array<Reciprocal<N>, std::size(powers_of_ten<Word>.values)> table;
  for (int i = 0; i < std::ssize(table); ++i) table[i] = Reciprocal<N>(power_of_ten<Word>(i));
  return table;
}();

inline constexpr U64 ratio_doubt = 5;

/// A number above 2^64 x / 10^count by at most `ratio_doubt`. Needs count <= 38 and x / 10^count
/// below 2^127.
[[gnu::always_inline]] inline Words<3> ratio_to_power(const U256& x, I64 count) {
  assert(is_within_word<U128>(count) && high_half(x + x) < power_of_ten<U128>(count));
  const auto& [multiplier, shift] = reciprocals_of_ten<U128, 3>[count];
  const Words<4> all = shift >= 64 ? slice<0, 4>(x) : slice<-1, 4>(x);
  const Words<3> top{funnel(all[1], all[0], shift), funnel(all[2], all[1], shift),
                     funnel(all[3], all[2], shift)};
  // Cutting x and the reciprocal each lose at most one, and the slice less than three.
  return product_slice<3, 3>(top, multiplier) + Words<3>{ratio_doubt};
}

/// x / 10^count, for a count from 1 to 19. With h for x / 2 and d for half the divisor, (h + 1)
/// times the reciprocal falls short of (h + 1) / d by no more than 1 / d.
[[gnu::always_inline]] constexpr Division<U64> split_word(U64 x, I64 count) {
  assert(1 <= count && count <= 19);
  const auto& [multiplier, shift] = reciprocals_of_ten<U64, 1>[count];
  const U64 quotient = high_half(product(x / 2 + 1, multiplier[0])) >> (shift - 1);
  return {quotient, x - quotient * power_of_ten<U64>(count)};
}

/// The inverse of an odd number, modulo the range of `Word`.
template <BinaryWord Word>
constexpr Word modular_inverse(Word odd) {
  Word inverse = odd;  // Right in three bits; each step doubles that.
  for (int i = 0; i < 6; ++i) inverse *= 2 - odd * inverse;
  return inverse;
}

/// Multiplying by the inverse of a power of five maps its multiples, and only those, onto their
/// quotients, which are the words up to `greatest`.
template <BinaryWord Word>
struct PowerOfFive {
  Word inverse;
  Word greatest;
};

/// 5^(i - 3), and 1 before that.
template <BinaryWord Word>
inline constexpr auto powers_of_five = [] {
  std::array<PowerOfFive<Word>, sizeof(Word) == 8 ? 31 : 42> table{};
  for (Word power = 1, i = 0; i < table.size(); ++i) {
    if (i > 3) power *= 5;
    table[i] = {modular_inverse(power), ~Word{0} / power};
  }
  return table;
}();

/// x / 10^count, which must be whole.
[[gnu::always_inline]] constexpr U64 without_zeros(U64 x, I64 count) {
  return (x >> (count & 63)) * powers_of_five<U64>[count + 3].inverse;
}

/// Removes up to `limit` trailing zeros, and returns how many. Zero has 19 in one word, 38 in two.
template <BinaryWord Word>
[[gnu::always_inline]] inline I64 strip_zeros(Word& x, I64 limit) {
  // There are no more than in binary, and seldom four fewer.
  constexpr int most = sizeof(Word) == 8 ? 19 : 38;
  const I64 twos = static_cast<unsigned>(__builtin_ctzll(static_cast<U64>(x) | U64{1} << most));
  for (I64 count = limit >= most ? twos : std::clamp<I64>(limit, 0, twos);; count -= 4) {
    const PowerOfFive<Word>* const powers = opaque(&powers_of_five<Word>[count]);
    const Word least_quotient = shifted_down(x, count) * powers[3].inverse;
    Word quotient = least_quotient;
    I64 misses = 0;
#pragma GCC unroll 4
    for (I64 i = 3; i >= 0; --i, quotient *= 5) misses += quotient > powers[i].greatest;
    if (misses == 4) [[unlikely]]
      continue;
    x = least_quotient * power_of_ten<U64>(misses);
    return count - misses;
  }
}

}  // namespace decadic::detail
