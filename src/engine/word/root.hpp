#pragma once

#include <cassert>

#include "engine/word/digits.hpp"

namespace decadic::detail {

/// Converting all 64 bits at once would branch on the top one.
inline double approximately(U64 x) {
  return static_cast<double>(static_cast<I64>(x >> 11)) * 0x1p11 +
         static_cast<double>(static_cast<I64>(x & 2047));
}
/// These two need x below half their range.
inline double approximately(U128 x) {
  return static_cast<double>(static_cast<I64>(high_half(x))) * 0x1p64 + approximately(low_half(x));
}
inline double approximately(const U256& x) {
  return approximately(high_half(x)) * 0x1p128 +
         (approximately(x[1]) * 0x1p64 + approximately(x[0]));
}

/// Needs 0 <= x, below half the range of `Word`.
template <BinaryWord Word>
Word integer_part(double x) {
  assert(0 <= x && x < approximately(U128{~Word{0} / 2}));
  if constexpr (std::same_as<Word, U64>) {
    return static_cast<I64>(x);
  } else {
    const auto high = static_cast<I64>(x * 0x1p-64);
    return joined(high, static_cast<U64>(x - static_cast<double>(high) * 0x1p64));
  }
}

template <BinaryWord Word>
struct Root {
  Word root;
  Word remainder;  ///< At most twice the root.
};

/// Needs 0 < x < 10^(2 * word_digits).
template <BinaryWord Word>
[[gnu::always_inline]] inline Root<Word> square_root(const Wide<Word>& x) {
  assert(x != Wide<Word>{} && U256{x} < wide_powers_of_ten[2 * word_digits<Word>]);
  // Newton's steps in doubles. The margin outweighs their errors in any rounding mode, so the root
  // is approached from below, by 46 bits a step.
  constexpr double margin = 1 - 0x1p-48;
  const double estimate = __builtin_sqrt(approximately(x));
  const double slope = 0.5 * margin / estimate;
  Word root = integer_part<Word>(estimate * margin);
  for (std::size_t bits = 46; bits < 8 * sizeof(Word); bits += 46) {
    root += integer_part<Word>(approximately(x - product(root, root)) * slope);
  }
  // The root is now at most one short, so the remainder is below four times 10^word_digits.
  const Wide<Word> remainder = x - product(root, root);
  const bool one_short = Wide<Word>{2 * root} < remainder;
  return {root + one_short, low_half(remainder) - choose(one_short, 2 * root + 1, Word{0})};
}

}  // namespace decadic::detail
