#include "engine/natural/narrow.hpp"

#include <utility>

#include "engine/word/accumulator.hpp"

namespace decadic::detail {
namespace {

/// Turns columns into limbs. A rough quotient by the base leaves one word, and an exact one of that
/// leaves a limb; neither waits for the limb before.
class Carries {
 public:
  [[gnu::always_inline]] Limb next(Accumulator column) {
    // The quotient is below 10 bases and short by less than 2, so `word` is below 12 bases.
    constexpr U64 reciprocal = (U128{1} << 123) / limb_base;
    const U64 quotient = Accumulator::of((column.high << 5) + (column.low >> 59), reciprocal).high;
    const U64 word = column.low - quotient * limb_base + std::exchange(rough_, quotient);
    Limb limb = word % limb_base + std::exchange(fine_, word / limb_base);
    if (limb >= limb_base) [[unlikely]] {
      asm("");  // A conditional move would chain the limbs again.
      limb -= limb_base;
      ++fine_;
    }
    return limb;
  }

  Limb last() const { return rough_ + fine_; }

 private:
  U64 rough_ = 0;
  U64 fine_ = 0;
};

template <std::size_t Count>
[[gnu::always_inline]] inline Accumulator unrolled_sum(const Limb* up, const Limb* down) {
  Accumulator sum = Accumulator::of(*up, *down);
#pragma GCC unroll 10
  for (std::size_t i = 1; i < Count; ++i) sum += Accumulator::of(up[i], *(down - i));
  return sum;
}

/// `Edge` counts the columns at each end that are lower than the rest.
template <std::size_t... Edge>
void unrolled_product(Limb* out, const Limb* a, std::size_t size, const Limb* b) {
  constexpr std::size_t width = sizeof...(Edge) + 1;
  Carries carries;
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

}  // namespace

void narrow_product(Limb* out, Limbs a, Limbs b) {
  unrolled_products[b.size() - 1](out, a.data(), a.size(), b.data());
}

}  // namespace decadic::detail
