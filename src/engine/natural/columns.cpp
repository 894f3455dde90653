#include "engine/natural/columns.hpp"

#include <algorithm>
#include <utility>

namespace decadic::detail {
namespace {

/// Turns columns into limbs. A rough quotient by the base leaves one word, and an exact one of that
/// leaves a limb; neither waits for the limb before. `Narrow` says that quotients fit a word.
template <bool Narrow>
class Carries {
 public:
  [[gnu::always_inline]] Limb next(U128 column) {
    constexpr U64 reciprocal = (U128{1} << 123) / limb_base;
    U64 word = 0;
    if constexpr (Narrow) {
      // The quotient is below 8 bases and short by less than 2.
      const U64 quotient = high_half(product(low_half(column >> 59), reciprocal));
      word = low_half(column) - quotient * limb_base + std::exchange(rough_, quotient);
    } else {
      // The quotient is short by less than 14, and a word holds 18 bases.
      column += rough_;
      rough_ = product(low_half(column >> 63), reciprocal) >> 60;
      word = low_half(column) - low_half(rough_) * limb_base;
    }
    Limb limb = word % limb_base + fine_;
    fine_ = word / limb_base;
    if (limb >= limb_base) [[unlikely]] {
      asm("");  // A conditional move would chain the limbs again.
      limb -= limb_base;
      ++fine_;
    }
    return limb;
  }

  /// Needs what is left to fit one limb.
  Limb last() const { return rough_ + fine_; }

 private:
  std::conditional_t<Narrow, U64, U128> rough_ = 0;
  U64 fine_ = 0;
};

template <std::size_t Count>
[[gnu::always_inline]] inline U128 unrolled_sum(const Limb* up, const Limb* down) {
  U128 sum = 0;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < Count; ++i) sum += product(up[i], *(down - i));
  return sum;
}

/// `Edge` counts the columns at each end that are lower than the rest.
template <std::size_t... Edge>
void unrolled_product(Limb* out, const Limb* a, std::size_t size, const Limb* b) {
  constexpr std::size_t width = sizeof...(Edge) + 1;
  Carries<true> carries;
  ((out[Edge] = carries.next(unrolled_sum<Edge + 1>(b, a + Edge))), ...);
  std::size_t k = width - 1;
  do {
    out[k] = carries.next(unrolled_sum<width>(b, a + k));
  } while (++k < size);
  ((out[size + Edge] = carries.next(unrolled_sum<width - 1 - Edge>(b + Edge + 1, a + size - 1))),
   ...);
  out[size + width - 1] = carries.last();
}

template <std::size_t... Edge>
constexpr auto unrolled_for(std::index_sequence<Edge...>) {
  return &unrolled_product<Edge...>;
}

constexpr auto unrolled_products = []<std::size_t... Edges>(std::index_sequence<Edges...>) {
  return std::array{unrolled_for(std::make_index_sequence<Edges>{})...};
}(std::make_index_sequence<narrow_limbs>{});

template <bool Square>
void sum_columns_of(std::span<Limb> out, Limbs a, Limbs b, std::size_t first, std::size_t count) {
  Carries<false> carries;
  Limb* to = out.data();
  for (std::size_t k = first; k < first + count; ++k) {
    const std::size_t top = std::min(k, a.size() - 1);
    const std::size_t terms = std::min(k, b.size() - 1) + 1 - (k - top);
    U128 column = crossed_sum<U128>(&b[k - top], &a[top], Square ? terms / 2 : terms);
    if (Square) column = 2 * column + (terms % 2 != 0 ? product(a[k / 2], a[k / 2]) : 0);
    *to++ = carries.next(column);
  }
  while (to != out.data() + out.size()) *to++ = carries.next(0);
}

}  // namespace

void narrow_product(Limb* out, Limbs a, Limbs b) {
  unrolled_products[b.size() - 1](out, a.data(), a.size(), b.data());
}

void sum_columns(std::span<Limb> out, Limbs a, Limbs b, std::size_t first, std::size_t count) {
  (is_square(a, b) ? sum_columns_of<true> : sum_columns_of<false>)(out, a, b, first, count);
}

}  // namespace decadic::detail
