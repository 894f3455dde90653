#include "engine/word/divide.hpp"

namespace decadic::detail {

// Knuth's Algorithm 4.3.1D. An estimate from the divisor's two top words is at most one too large.
Division<Words<8>> long_division(const Words<8>& dividend, const Words<8>& divisor) {
  const auto size_of = [](const Words<8>& x) {
    int size = 8;
    while (size > 1 && x[size - 1] == 0) --size;
    return size;
  };
  const int size = size_of(dividend);
  const int width = size_of(divisor);
  Division<Words<8>> result;
  const int shift = 63 - top_bit(divisor[width - 1]);
  Words<9> rest = product_slice<0, 9>(dividend, Words<1>{U64{1} << shift});
  const Words<8> normal = divisor * (U64{1} << shift);
  const U128 top = joined(normal[width - 1], normal[width - 2]);
  for (int at = size - width; at >= 0; --at) {
    U64* const part = &rest[at];
    U128 leading = joined(part[width], part[width - 1]);
    U64 digit = leading < top ? divide_step(leading, part[width - 2], top) : ~U64{0};
    U64 owed = 0;
    for (int i = 0; i < width; ++i) {
      const U128 term = product(digit, normal[i]) + owed;
      owed = high_half(term) + (part[i] < low_half(term));
      part[i] -= low_half(term);
    }
    if (std::exchange(part[width], 0) < owed) {
      --digit;
      unsigned char carry = 0;
      for (int i = 0; i < width; ++i) part[i] = carried<false>(part[i], normal[i], carry);
    }
    result.quotient[at] = digit;
  }
  for (int i = 0; i < width; ++i) result.remainder[i] = funnel(rest[i + 1], rest[i], shift);
  return result;
}

}  // namespace decadic::detail
