#pragma once

#include <cstdint>

namespace decadic::detail {

using U64 = std::uint64_t;
using I64 = std::int64_t;
__extension__ using U128 = unsigned __int128;
__extension__ using I128 = __int128;

/// The most digits of a coefficient that is stored inline.
inline constexpr int inline_digits = 38;

template <class Word, int Count>
struct PowersOfTen {
  Word values[Count]{1};

  constexpr PowersOfTen() {
    for (int i = 1; i < Count; ++i) values[i] = values[i - 1] * 10;
  }
};

/// The table of every power of ten that `Word` holds.
template <class Word>
inline constexpr PowersOfTen<Word, sizeof(Word) == 8 ? 20 : 39> powers_of_ten;

template <class Word>
constexpr Word power_of_ten(I64 exponent) {
  return powers_of_ten<Word>.values[exponent];
}

/// `-value` if `negative`, without a branch: signs are rarely predictable.
template <class Word>
constexpr Word negate_if(bool negative, Word value) {
  const auto mask = static_cast<Word>(-static_cast<I64>(negative));
  return (value ^ mask) - mask;
}

}  // namespace decadic::detail
