#pragma once

// The schoolbook product. Column k is the sum of a[i] * b[k - i]; it is gathered in two words and
// divided by the base once.

#include "engine/word/limb.hpp"

namespace decadic::detail {

/// The most limbs in the shorter factor: a column and its carry must stay below 2^127.
inline constexpr std::size_t tallest_column = 168;

/// The most limbs in the shorter factor of `narrow_product`.
inline constexpr std::size_t narrow_limbs = 8;

/// The sum of up[i] * down[-i] for i < count.
template <class Sum, class Up, class Down>
[[gnu::always_inline]] inline Sum crossed_sum(const Up* up, const Down* down, std::size_t count) {
  Sum sum = 0;
  const auto add = [&](int terms) __attribute__((always_inline)) {
#pragma GCC unroll 4
    for (int i = 0; i < terms; ++i) sum += static_cast<Sum>(up[i]) * down[-i];
    up += terms;
    down -= terms;
  };
  if (count & 1) add(1);
  if (count & 2) add(2);
  for (count /= 4; count != 0; --count) add(4);
  return sum;
}

/// Writes a * b, of a.size() + b.size() limbs. Needs 0 < b.size() <= min(a.size(), narrow_limbs).
void narrow_product(Limb* out, Limbs a, Limbs b);

/// Fills `out` with the low limbs of the sum of `count` columns from `first` on.
/// Needs count <= out.size() and first + count < a.size() + b.size().
void sum_columns(std::span<Limb> out, Limbs a, Limbs b, std::size_t first, std::size_t count);

inline bool is_square(Limbs a, Limbs b) { return a.data() == b.data() && a.size() == b.size(); }

}  // namespace decadic::detail
