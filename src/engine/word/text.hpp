#pragma once

// Digits to and from characters, eight at a time in a word whose lowest byte comes first.

#include <cassert>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "engine/word/limb.hpp"

namespace decadic::detail {

static_assert(std::endian::native == std::endian::little);

/// Characters, the first in the lowest byte.
using Window [[gnu::vector_size(16)]] = U64;
inline constexpr I64 window_size = sizeof(Window);

inline constexpr U64 each_byte = 0x0101'0101'0101'0101;
inline constexpr U64 zero_characters = '0' * each_byte;
inline constexpr U64 eight_digits = 100'000'000;

template <class Word>
Word load_bytes(const char* from) {
  Word word;
  std::memcpy(&word, from, sizeof word);
  return word;
}

template <class Word>
void store_bytes(char* to, Word word) {
  std::memcpy(to, &word, sizeof word);
}

/// The number whose eight digits are the bytes of `digits`, each from 0 to 9.
constexpr U64 value_of_digits(U64 digits) {
  const U64 pairs = (digits * (10 << 8 | 1) >> 8) & 0x00ff'00ff'00ff'00ff;
  const U64 fours = (pairs * (100 << 16 | 1) >> 16) & 0x0000'ffff'0000'ffff;
  return fours * (U64{10'000} << 32 | 1) >> 32;
}

/// The eight characters of x < 10^8. Each step splits every field in two: a quotient q by 10^k
/// stays in the low half, and field - q * 10^k moves to the high one.
constexpr U64 characters_of(U64 x) {
  assert(x < eight_digits);
  const U64 fours = (x << 32) - (x * 109'951'163 >> 40) * ((U64{10'000} << 32) - 1);
  const U64 pairs = (fours << 16) - ((fours * 10'486 >> 20) & 0x7f'0000'007f) * ((100 << 16) - 1);
  const U64 tens = (pairs * 103 >> 10) & 0x000f'000f'000f'000f;
  return (pairs << 8) - tens * ((10 << 8) - 1) + zero_characters;
}

#ifdef __SSE2__
/// Each 16-bit lane times the factor, which GCC would turn into a chain of shifts and sums.
[[gnu::always_inline]] inline __m128i times(__m128i x, short factor) {
  __m128i factors = _mm_set1_epi16(factor);
  asm("" : "+x"(factors));
  return _mm_mullo_epi16(x, factors);
}
#endif

/// The characters of two such numbers.
[[gnu::always_inline]] inline Window characters_of(U64 a, U64 b) {
#ifdef __SSE2__
  const __m128i x = _mm_set_epi64x(static_cast<I64>(b), static_cast<I64>(a));
  const __m128i upper = _mm_srli_epi64(_mm_mul_epu32(x, _mm_set1_epi64x(109'951'163)), 40);
  const __m128i lower = _mm_sub_epi64(x, _mm_mul_epu32(upper, _mm_set1_epi64x(10'000)));
  const __m128i fours = _mm_or_si128(upper, _mm_slli_epi64(lower, 32));
  const __m128i hundreds = _mm_srli_epi16(_mm_mulhi_epu16(fours, _mm_set1_epi16(5'243)), 3);
  const __m128i units = _mm_sub_epi16(fours, _mm_madd_epi16(hundreds, _mm_set1_epi32(100)));
  const __m128i pairs = _mm_or_si128(hundreds, _mm_slli_epi32(units, 16));
  const __m128i tens = _mm_mulhi_epu16(pairs, _mm_set1_epi16(6'554));
  const __m128i digits = _mm_sub_epi16(_mm_slli_epi16(pairs, 8), times(tens, (10 << 8) - 1));
  return reinterpret_cast<Window>(digits) | zero_characters;
#else
  return Window{characters_of(a), characters_of(b)};
#endif
}

inline constexpr auto pair_characters = [] {
  std::array<std::uint16_t, 100> table{};
  for (unsigned i = 0; i < table.size(); ++i) table[i] = characters_of(i) >> 48;
  return table;
}();

/// The four characters of x < 10^4.
inline std::uint32_t four_characters_of(std::uint32_t x) {
  assert(x < 10'000);
  const std::uint32_t hundreds = x * 5'243 >> 19;
  return pair_characters[hundreds] | std::uint32_t{pair_characters[x - 100 * hundreds]} << 16;
}

/// Writes x as exactly `count` digits and touches nothing else. Needs count from 1 to 28.
[[gnu::always_inline]] inline char* write_digits(char* out, U64 x, I64 count) {
  assert(1 <= count && count <= 28);
  char* const end = out + count;
  if (count > 8) {
    // The leading group is written whole, and the next one overwrites what it spilt.
    const U64 upper = x / eight_digits;
    const U64 top = count > 16 ? x / (eight_digits * eight_digits) : 0;
    const Window both = characters_of(upper - top * eight_digits, x - upper * eight_digits);
    if (count > 16) {
      store_bytes(out, zero_characters);
      const I64 leading = std::min<I64>(count, 20);
      store_bytes(end - leading, four_characters_of(top) >> 8 * (20 - leading));
      store_bytes(end - 16, both);
    } else {
      store_bytes(out, both[0] >> 8 * (16 - count));
      store_bytes(end - 8, both[1]);
    }
  } else if (count >= 4) {
    const U64 characters = characters_of(x);
    store_bytes(out, static_cast<std::uint32_t>(characters >> 8 * (8 - count)));
    store_bytes(end - 4, static_cast<std::uint32_t>(characters >> 32));
  } else {
    const std::uint32_t characters = four_characters_of(x) >> 8 * (4 - count);
    out[0] = static_cast<char>(characters);
    out[count >> 1] = static_cast<char>(characters >> 8 * (count >> 1));
    end[-1] = static_cast<char>(characters >> 8 * (count - 1));
  }
  return end;
}

}  // namespace decadic::detail
