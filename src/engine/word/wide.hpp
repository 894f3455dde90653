#pragma once

// Unsigned arithmetic on one word and on two.

#include <bit>
#include <cassert>
#include <concepts>
#include <utility>

#include "decadic/detail/word.hpp"

namespace decadic::detail {

/// A coefficient type of the tiers in words.
template <class T>
concept BinaryWord = std::same_as<T, U64> || std::same_as<T, U128>;

/// The digits that a tier rounds to and shifts by: three times 10^this still fits `Word`.
template <BinaryWord Word>
inline constexpr int word_digits = std::same_as<Word, U64> ? 18 : inline_digits;

constexpr U64 low_half(U128 x) { return static_cast<U64>(x); }
constexpr U64 high_half(U128 x) { return static_cast<U64>(x >> 64); }
constexpr U128 joined(U64 high, U64 low) { return U128{high} << 64 | low; }

/// Whether x is in the upper half of the range of `Word`.
template <BinaryWord Word>
constexpr bool is_past_half(Word x) {
  return x >> (8 * sizeof(Word) - 1) != 0;
}

/// `condition ? a : b` without a branch, for conditions that depend on the digits.
template <class Word>
constexpr Word choose(bool condition, Word a, Word b) {
  if constexpr (std::same_as<Word, U128>) {
    // By halves: on the whole, GCC sees through the mask and branches.
    return joined(choose(condition, high_half(a), high_half(b)),
                  choose(condition, low_half(a), low_half(b)));
  } else {
    return b ^ ((a ^ b) & static_cast<Word>(-static_cast<I64>(condition)));
  }
}

/// ~x if `condition`, without a branch.
template <BinaryWord Word>
constexpr Word inverted_if(bool condition, Word x) {
  const U64 mask = -U64{condition};
  if constexpr (std::same_as<Word, U128>) return joined(high_half(x) ^ mask, low_half(x) ^ mask);
  return x ^ mask;
}

/// x, which the optimiser may not take apart, so that a loop's constant stays one register.
[[gnu::always_inline, gnu::const]] inline U64 opaque(U64 x) {
  asm("" : "+r"(x));
  return x;
}
template <class T>
[[gnu::always_inline]] inline T* opaque(T* x) {
  asm("" : "+r"(x));
  return x;
}

/// The two, exchanged if `condition`, with a branch only if that is `Predictable`.
template <bool Predictable = false, class T>
[[gnu::always_inline]] inline std::pair<T*, T*> swapped_if(bool condition, T* a, T* b) {
  if (Predictable) return condition ? std::pair{opaque(b), a} : std::pair{a, b};
  const auto bits = [](T* x) { return std::bit_cast<U64>(x); };
  T* const first = opaque(condition ? b : a);
  return {first, std::bit_cast<T*>(bits(a) ^ bits(b) ^ bits(first))};
}

constexpr U128 product(U64 a, U64 b) { return U128{a} * b; }

/// The low word of `high:low >> shift`. The shift counts modulo 64.
constexpr U64 funnel(U64 high, U64 low, int shift) {
#ifdef __x86_64__
  // Where one shift serves twice, GCC forgets that it is below 64.
  if (!std::is_constant_evaluated() && !__builtin_constant_p(shift)) {
    asm("shrdq %b2, %1, %0" : "+r"(low) : "r"(high), "c"(shift) : "cc");
    return low;
  }
#endif
  return low_half(joined(high, low) >> (shift & 63));
}

/// The upper word of `high:low << shift`. The shift counts modulo 64.
[[gnu::always_inline]] inline U64 funnel_up(U64 high, U64 low, int shift) {
  return high << (shift & 63) | low >> 1 >> (~shift & 63);
}

/// The low half of `x >> shift`. Needs a shift below the width of that half.
constexpr U64 low_half_from(U128 x, int shift) {
  assert(0 <= shift && shift < 64);
  return funnel(high_half(x), low_half(x), shift);
}

/// x >> shift, for a shift below 64.
constexpr U64 shifted_down(U64 x, int shift) { return x >> (shift & 63); }
constexpr U128 shifted_down(U128 x, int shift) {
  return joined(high_half(x) >> (shift & 63), low_half_from(x, shift));
}

#ifdef __x86_64__
[[gnu::const]] inline U64 count_or_scan(U64 x) {
  asm("lzcnt %0, %0" : "+r"(x) : : "cc");
  return x;
}
#endif

/// The position of the highest set bit; 0 for zero.
constexpr int top_bit(U64 x) {
#if defined(__x86_64__) && !defined(__LZCNT__)
  // AMD's bsr is several times slower than its lzcnt, which processors without it run as bsr. The
  // two results differ by an exclusive or with the result for 1.
  if (!std::is_constant_evaluated())
    return static_cast<int>(count_or_scan(x | 1) ^ count_or_scan(1));
#endif
  return 63 ^ __builtin_clzll(x | 1);
}
constexpr int top_bit(U128 x) {
  const bool wide = high_half(x) != 0;
  return top_bit(choose(wide, high_half(x), low_half(x))) + 64 * wide;
}

}  // namespace decadic::detail
