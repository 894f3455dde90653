#include "engine/natural/unrolled.hpp"

#include <cassert>
#include <utility>

#include "engine/word/columns.hpp"

namespace decadic::detail {
namespace {

template <std::size_t Count>
[[gnu::always_inline]] inline Accumulator unrolled_sum(const Limb* up, const Limb* down) {
  Accumulator sum = Accumulator::of(*up, *down);
#pragma GCC unroll 10
  for (std::size_t i = 1; i < Count; ++i) sum += Accumulator::of(up[i], *(down - i));
  return sum;
}

/// `Edge` counts the columns at each end that are lower than the rest.
template <std::size_t... Edge>
void product_by_columns(Limb* out, const Limb* a, std::size_t size, const Limb* b) {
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

/// Each column is one product, which a ratio parts more quickly.
void product_by_limb(Limb* out, const Limb* a, std::size_t size, const Limb* b) {
  const Limb digit = b[0];
  const U64 ratio = ratio_to_base(digit);
  const Limb base = opaque(limb_base);
  Limb carry = 0;
  for (std::size_t i = 0; i < size; ++i) {
    const Limb upper = Accumulator::of(a[i], ratio).high;
    Limb limb = a[i] * digit - upper * base + carry;  // Below 2.2 bases.
    carry = upper + (limb >= base);
    limb = std::min(limb, limb - base);
    if (limb >= base) [[unlikely]] {
      limb -= base;
      carry = opaque(carry + 1);
    }
    out[i] = limb;
  }
  out[size] = carry;
}

template <std::size_t... Edge>
constexpr auto unrolled_for(std::index_sequence<Edge...>) {
  if constexpr (sizeof...(Edge) == 0) {
    return &product_by_limb;
  } else {
    return &product_by_columns<Edge...>;
  }
}

constexpr auto products_by_width = []<std::size_t... Edges>(std::index_sequence<Edges...>) {
  return std::array{unrolled_for(std::make_index_sequence<Edges>{})...};
}(std::make_index_sequence<unrolled_limbs>{});

}  // namespace

void unrolled_product(Limb* out, Limbs a, Limbs b) {
  assert(!b.empty() && b.size() <= std::min(a.size(), unrolled_limbs));
  products_by_width[b.size() - 1](out, a.data(), a.size(), b.data());
}

}  // namespace decadic::detail
