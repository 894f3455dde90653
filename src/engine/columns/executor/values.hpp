#pragma once

#include <cstring>

#include "engine/columns/executor/block.hpp"

namespace decadic::columns::internal {

/// An operand's rows in a block, as two's complement numbers of 1, 2 or 4 words.
struct Values {
  const std::byte* data;
  int words;
  /// Zero for a constant, which `data` repeats `step_rows` times.
  std::size_t stride;

  /// The row's low N words. Needs N <= words.
  template <int N>
  [[gnu::always_inline]] Words<N> low(std::size_t row) const {
    Words<N> x;
#pragma GCC unroll 4
    for (int i = 0; i < N; ++i) std::memcpy(&x[i], data + row * stride + 8 * i, 8);
    return x;
  }

  /// Needs a value that N words hold.
  template <int N>
  [[gnu::always_inline]] Words<N> at(std::size_t row) const {
    if (N > 2 && words == 4) return sign_extended<N>(low<4>(row));
    if (words == 1) [[unlikely]]
      return sign_extended<N>(low<1>(row));
    return sign_extended<N>(low<2>(row));
  }
};

/// Storage for a constant's `Values`.
class Repeated {
 public:
  /// Takes `words` of a value.
  Values hold(const void* value, int words) {
    const std::size_t size = 8 * static_cast<std::size_t>(words);
    for (std::size_t i = 0; i < step_rows; ++i) std::memcpy(&bytes_[i * size], value, size);
    return {bytes_.data(), words, 0};
  }

 private:
  alignas(64) std::array<std::byte, step_rows * widest> bytes_;
};

/// The words in which values of this storage are worked.
constexpr int words_for(Storage storage) {
  return storage == Storage::uint64 ? 2 : static_cast<int>((bytes_of(storage) + 7) / 8);
}

/// visit(w), where `w` is a compile-time 1, 2 or 4.
template <class Visit>
[[gnu::always_inline]] inline auto with_words(int words, Visit visit) {
  if (words == 2) return visit(std::integral_constant<int, 2>{});
  if (words == 4) return visit(std::integral_constant<int, 4>{});
  return visit(std::integral_constant<int, 1>{});
}

}  // namespace decadic::columns::internal
