#pragma once

// Four words as twice the width of two, in the terms in which two are twice one.

#include "engine/word/words.hpp"

namespace decadic::detail {

struct U256 : Words<4> {
  constexpr U256(U128 low = 0) : Words{low_half(low), high_half(low)} {}
  constexpr U256(const Words<4>& words) : Words(words) {}
};

template <BinaryWord Word>
using Wide = std::conditional_t<std::same_as<Word, U64>, U128, U256>;

constexpr U128 low_half(const U256& x) { return pair_of(x); }
constexpr U128 high_half(const U256& x) { return pair_of<2>(x); }

[[gnu::always_inline]] inline U256 product(U128 a, U128 b) {
  return product_slice<0, 4>(words_of<2>(a), words_of<2>(b));
}

template <class Magnitude>
struct SignedSum {
  Magnitude magnitude;
  bool flipped;  ///< Whether the true value is minus the magnitude.
};

/// a + b or a - b. Needs each below half the range, and in one word their sum too.
template <BinaryWord Word>
[[gnu::always_inline]] inline SignedSum<Word> signed_sum(Word a, std::type_identity_t<Word> b,
                                                         bool subtract) {
  assert(!is_past_half(a | b) && (sizeof(Word) > 8 || !is_past_half(a + b)));
  if constexpr (sizeof(Word) == 8) {
    const Word sum = a + negate_if(subtract, b);
    return {negate_if(is_past_half(sum), sum), is_past_half(sum)};
  } else {
    // ~a + b is b - a - 1, whose complement is a - b.
    // In masks throughout, since GCC would pass each condition through a byte.
    const U64 mask = -U64{subtract};
    const Words<2> sum = (words_of<2>(a) ^ mask) + words_of<2>(b);
    const U64 ahead = mask & static_cast<U64>(static_cast<I64>(sum[1]) >> 63);
    const U64 flipped = (mask ^ ahead) & 1;
    return {plus_word(pair_of(sum ^ ahead), flipped), flipped != 0};
  }
}

/// Needs a + b below half the range.
[[gnu::always_inline]] inline SignedSum<U256> signed_sum(const U256& a, const U256& b,
                                                         bool subtract) {
  assert(!has_top_bit(a) && !has_top_bit(b) && !has_top_bit(a + b));
  const Words<4> sum = a + negated_if(subtract, b);
  return {negated_if(has_top_bit(sum), sum), has_top_bit(sum)};
}

}  // namespace decadic::detail
