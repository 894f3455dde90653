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

/// Needs a + b below half the range.
[[gnu::always_inline]] inline SignedSum<U256> signed_sum(const U256& a, const U256& b,
                                                         bool subtract) {
  assert(!has_top_bit(a) && !has_top_bit(b) && !has_top_bit(a + b));
  const Words<4> sum = a + negated_if(subtract, b);
  return {negated_if(has_top_bit(sum), sum), has_top_bit(sum)};
}

}  // namespace decadic::detail
