#pragma once

#include <cassert>

#include "engine/word/digits.hpp"

namespace decadic::detail {

template <BinaryWord Word>
struct Root {
  Word root;
  Word remainder;  ///< At most twice the root.
};

/// The root of x, from one that is at most one short; in two words it may, seldom, be two short.
template <BinaryWord Word>
[[gnu::always_inline]] inline Root<Word> mended_root(const Wide<Word>& x, Word root) {
  Wide<Word> remainder = x - product(root, root);
  const auto step_if = [&](bool is_short) __attribute__((always_inline)) {
    remainder = remainder - Wide<Word>{choose(is_short, 2 * root + 1, Word{0})};
    root = plus_word(root, is_short);
  };
  step_if(Wide<Word>{2 * root} < remainder);
  if (sizeof(Word) > 8 && Wide<Word>{2 * root} < remainder) [[unlikely]]
    step_if(true);
  return {root, low_half(remainder)};
}

/// Needs 0 < x < 2^126.
[[gnu::always_inline]] inline Root<U64> square_root(U128 x) {
  assert(x != 0 && x >> 126 == 0);
  // The margin outweighs the errors of doubles in any rounding mode, and that x counts as odd. So
  // the root is approached from below: to 46 bits, and by Newton's step to at most one short.
  constexpr double margin = 1 - 0x1p-48;
  const auto real = [](U64 word) { return static_cast<double>(static_cast<I64>(word)); };
  const double estimate =
      __builtin_sqrt((real(high_half(x)) * 0x1p64 + 1) + real(low_half(x) >> 1) * 2);
  const double slope = 0x1p19 * margin / estimate;
  const U64 root = static_cast<I64>(estimate * margin);
  const double step = real(low_half_from(x - product(root, root), 20)) * slope;
  return mended_root<U64>(x, root + static_cast<I64>(step));
}

/// Needs 0 < x < 10^76.
[[gnu::always_inline]] inline Root<U128> square_root(const U256& x) {
  assert(x < wide_powers_of_ten[2 * inline_digits]);
  if (high_half(x) == 0 && x[1] >> 62 == 0) {
    const auto [root, remainder] = square_root(low_half(x));
    return {root, remainder};
  }
  // Newton's step from the root of the upper half, with x moved up to between 2^252 and 2^254. It
  // overshoots by less than two, since it is below 2^64 and starts from 2^126 or more.
  const int bit = high_half(x) == 0 ? 127 : 128 + top_bit(high_half(x));
  const int shift = (253 - bit) & ~1;
  const Words<4> words = shift >= 64 ? slice<-1, 4>(x) : slice<0, 4>(x);
  const auto word = [&](int i) { return funnel_up(words[i], words[i - 1], shift); };
  const auto [upper, rest] = square_root(joined(word(3), word(2)));
  const U64 lower =
      rest == 2 * upper ? ~U64{0} : divided(joined(rest, word(1)), 2 * upper).quotient;
  return mended_root<U128>(x, (joined(upper, lower) - 2) >> (shift / 2 & 63));
}

}  // namespace decadic::detail
