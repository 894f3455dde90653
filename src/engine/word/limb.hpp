#pragma once

// The digit of long numbers: 18 decimal digits in a word.

#include <algorithm>
#include <array>
#include <cassert>
#include <optional>
#include <span>

#include "engine/word/digits.hpp"

namespace decadic::detail {

using Limb = U64;
inline constexpr int limb_digits = 18;
inline constexpr Limb limb_base = power_of_ten<U64>(limb_digits);

/// A natural number, least significant limb first.
using Limbs = std::span<const Limb>;

constexpr std::size_t limbs_for(I64 digits) {
  return (static_cast<std::size_t>(digits) + limb_digits - 1) / limb_digits;
}

/// x / limb_base. Needs x < 2^63 * limb_base.
[[gnu::always_inline]] constexpr Division<Limb> split_limb(U128 x) {
  assert(high_half(x + x) < limb_base);
  constexpr Reciprocal<1> reciprocal(limb_base);
  // Cutting x and the reciprocal each lose under one, so the estimate is short by at most two, and
  // by two only when the quotient nearly fills the word.
  U64 quotient = high_half(product(low_half_from(x, reciprocal.shift), reciprocal.multiplier[0]));
  U64 remainder = low_half(x) - quotient * limb_base;
  const bool short_by_one = remainder >= limb_base;
  quotient += short_by_one;
  remainder -= choose(short_by_one, limb_base, U64{0});
  if (remainder >= limb_base) [[unlikely]]
    return {quotient + 1, remainder - limb_base};
  return {quotient, remainder};
}

/// A divisor of the limb base. Multiplying a number by its cofactor, or dividing by it, takes each
/// limb apart on its own, with no carry chain.
struct BaseFactor {
  Limb divisor = 0;
  Limb cofactor = 0;   ///< limb_base / divisor.
  U64 reciprocal = 0;  ///< floor(2^(64 + shift) / divisor) + 1, at most 2^63 + 1.
  I64 shift = 0;

  constexpr BaseFactor() = default;
  /// Needs value > 1 and limb_base % value == 0.
  constexpr explicit BaseFactor(Limb value)
      : divisor(value), cofactor(limb_base / value), shift(top_bit(value) - 1) {
    assert(value > 1 && limb_base % value == 0);
    reciprocal = low_half((U128{1} << (64 + shift)) / value) + 1;
  }

  /// Exact, since a limb is below 2^60 and so the error is below 1 / divisor.
  constexpr Division<Limb> divide(Limb limb) const {
    const Limb quotient = high_half(product(limb, reciprocal)) >> shift;
    return {quotient, limb - quotient * divisor};
  }
};

/// Every divisor of the base but 1, as `base_factors[twos][fives]`.
inline constexpr auto base_factors = [] {
  std::array<std::array<BaseFactor, limb_digits + 1>, limb_digits + 1> table;
  for (int twos = 0; twos <= limb_digits; ++twos) {
    for (int fives = twos == 0; fives <= limb_digits; ++fives) {
      table[twos][fives] = BaseFactor(power_of_ten<U64>(fives) >> fives << twos);
    }
  }
  return table;
}();

inline constexpr auto power_factors = [] {
  std::array<BaseFactor, limb_digits + 1> table;
  for (int i = 1; i <= limb_digits; ++i) table[i] = base_factors[i][i];
  return table;
}();

/// 10^count, for count from 1 to 18.
constexpr const BaseFactor& power_factor(I64 count) {
  assert(1 <= count && count <= limb_digits);
  return power_factors[count];
}

/// The number 2^twos * 5^fives, which divides the base.
struct TwosAndFives {
  int twos;
  int fives;

  constexpr U64 value() const { return power_of_ten<U64>(fives) >> fives << twos; }
  /// Needs a value other than 1.
  constexpr const BaseFactor& factor() const {
    assert(value() != 1);
    return base_factors[twos][fives];
  }
};

/// The powers of five that divide the base, each under its bits 2 to 6, in which they all differ.
inline constexpr auto fives_by_bits = [] {
  struct {
    std::array<U64, 32> power;
    std::array<std::uint8_t, 32> count;
  } table{};
  for (int count = 0; count <= limb_digits; ++count) {
    const U64 power = TwosAndFives{0, count}.value();
    table.power[power / 4 % 32] = power;
    table.count[power / 4 % 32] = count;
  }
  return table;
}();

/// The factors of x, if it divides the base. Needs x != 0.
constexpr std::optional<TwosAndFives> twos_and_fives(U64 x) {
  assert(x != 0);
  const int twos = __builtin_ctzll(x);
  const U64 odd = x >> twos;
  if (fives_by_bits.power[odd / 4 % 32] != odd || twos > limb_digits) return std::nullopt;
  return TwosAndFives{twos, fives_by_bits.count[odd / 4 % 32]};
}
constexpr std::optional<TwosAndFives> twos_and_fives(U128 x) {
  return high_half(x) == 0 ? twos_and_fives(low_half(x)) : std::nullopt;
}

}  // namespace decadic::detail
