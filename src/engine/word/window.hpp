#pragma once

// Reading and moving digits sixteen at a time.

#include "engine/word/text.hpp"

namespace decadic::detail {

/// Needs a size from 1 to 8.
[[gnu::always_inline]] inline U64 load_part(const char* text, I64 size) {
  const auto placed = [text]<class Part>(Part, I64 at) {
    return U64{load_bytes<Part>(text + at)} << 8 * at;
  };
  if (size >= 4) return placed(std::uint32_t{}, 0) | placed(std::uint32_t{}, size - 4);
  constexpr std::uint8_t byte = 0;
  return placed(byte, 0) | placed(byte, size >> 1) | placed(byte, size - 1);
}

/// The first `size` characters at most, then zero bytes. It reads no others.
[[gnu::always_inline]] inline Window window_at(const char* text, I64 size) {
  if (size >= window_size) return load_bytes<Window>(text);
  if (size <= 8) return Window{size == 0 ? 0 : load_part(text, size)};
  return Window{load_bytes<U64>(text), load_bytes<U64>(text + size - 8) >> 8 * (16 - size)};
}

/// Zero bytes, then the last `size` characters, from 1 to 16. It reads no others.
[[gnu::always_inline]] inline Window window_before(const char* end, I64 size) {
  const I64 shift = -8 * size & 63;
  if (size <= 8) return Window{0, load_part(end - size, size) << shift};
  return Window{load_bytes<U64>(end - size) << shift, load_bytes<U64>(end - 8)};
}

/// All ones in the bytes before `count`, which is from -32 to 48.
[[gnu::always_inline]] inline Window first_bytes(I64 count) {
  constexpr U64 ones = ~U64{0};
  alignas(32) static constexpr U64 edge[12]{ones, ones, ones, ones, ones, ones};
  return load_bytes<Window>(reinterpret_cast<const char*>(edge) + 48 - count);
}

/// The bits of a where the mask is set, and of b elsewhere.
[[gnu::always_inline]] inline Window blended(Window mask, Window a, Window b) {
  return b ^ ((a ^ b) & mask);
}

/// The top bit of each byte.
[[gnu::always_inline]] inline unsigned top_bits(Window x) {
#ifdef __SSE2__
  return _mm_movemask_epi8(reinterpret_cast<__m128i>(x));
#else
  const Window bits = (x & 0x80 * each_byte) * 0x0002'0408'1020'4081 >> 56;
  return bits[0] | bits[1] << 8;
#endif
}

using WindowBytes [[gnu::vector_size(16)]] = signed char;

/// A bit for each character that is not a digit.
[[gnu::always_inline]] inline unsigned not_digits(Window x) {
  using Unsigned [[gnu::vector_size(16)]] = unsigned char;
  // The digits become the ten greatest bytes.
  const auto moved = reinterpret_cast<WindowBytes>(reinterpret_cast<Unsigned>(x) + (0x7f - '9'));
  return top_bits(reinterpret_cast<Window>(moved > 0x7f - 10)) ^ 0xffff;
}

/// A bit for each character that is c.
[[gnu::always_inline]] inline unsigned places_of(signed char c, Window x) {
  return top_bits(reinterpret_cast<Window>(reinterpret_cast<WindowBytes>(x) == c));
}

/// The sixteen characters from `Start` on, of `first` and then `second`.
template <int Start>
[[gnu::always_inline]] inline Window across(Window first, Window second) {
  constexpr int s = Start;
  const auto a = reinterpret_cast<WindowBytes>(first);
  const auto b = reinterpret_cast<WindowBytes>(second);
  return reinterpret_cast<Window>(__builtin_shufflevector(a, b, s, s + 1, s + 2, s + 3, s + 4,
                                                          s + 5, s + 6, s + 7, s + 8, s + 9, s + 10,
                                                          s + 11, s + 12, s + 13, s + 14, s + 15));
}

/// x without byte `count`, counted from 1, and with a zero byte in front; x itself for 0.
[[gnu::always_inline]] inline Window without_byte(Window x, I64 count) {
  return blended(first_bytes(count), across<15>(Window{}, x), x);
}

/// The sixteen characters of x < 10^16.
[[gnu::always_inline]] inline Window window_of(U64 x) {
  return characters_of(x / eight_digits, x % eight_digits);
}

/// The number whose sixteen digits are the low four bits of the bytes.
[[gnu::always_inline]] inline U64 value_of(Window x) {
  x &= 0x0f * each_byte;
#ifdef __SSE2__
  const __m128i pairs = _mm_srli_epi16(times(reinterpret_cast<__m128i>(x), 10 << 8 | 1), 8);
  const __m128i fours = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
  const U64 eights = _mm_cvtsi128_si64(
      _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10'000)));
  return (eights & 0xffff'ffff) * eight_digits + (eights >> 32);
#else
  return value_of_digits(x[0]) * eight_digits + value_of_digits(x[1]);
#endif
}

/// The same of the first `count` bytes.
[[gnu::always_inline]] inline U64 value_of(Window x, I64 count) {
  return without_zeros(value_of(x & first_bytes(count)), window_size - count);
}

/// The value of 17 or 18 digit characters.
[[gnu::always_inline]] inline Limb read_limb(const char* text, I64 count = limb_digits) {
  const U64 top = count == limb_digits ? text[0] * 10 + text[1] - '0' * 11 : text[0] - '0';
  return top * power_of_ten<U64>(window_size) +
         value_of(load_bytes<Window>(text + count - window_size));
}

/// The first character that is not a digit, or `last`. It may read `readable` characters back from
/// there, even if they are before `first`.
[[gnu::always_inline]] inline const char* skip_digits(const char* first, const char* last,
                                                      I64 readable = 0) {
  for (; last - first >= window_size; first += window_size) {
    if (const unsigned others = not_digits(load_bytes<Window>(first)))
      return first + __builtin_ctz(others);
  }
  if (readable < window_size)
    return first + __builtin_ctz(not_digits(window_at(first, last - first)));
  const unsigned others = not_digits(load_bytes<Window>(last - window_size)) | 1U << window_size;
  return first + __builtin_ctz(others >> (window_size - (last - first)));
}

}  // namespace decadic::detail
