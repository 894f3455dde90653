#include "engine/word/words.hpp"

#include <algorithm>

namespace decadic::detail {

void long_product_slice(std::span<U64> out, int first, std::span<const U64> a,
                        std::span<const U64> b) {
  ProductColumn sum;
  for (I64 column = std::max(first - 1, 0); column < first + std::ssize(out); ++column) {
    const I64 end = std::min(column + 1, std::ssize(b));
    for (I64 i = std::max<I64>(column + 1 - std::ssize(a), 0); i < end; ++i)
      sum.add(a[column - i], b[i]);
    const U64 word = sum.next();
    if (column >= first) out[column - first] = word;
  }
}

}  // namespace decadic::detail
