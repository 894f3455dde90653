#pragma once

// The three primes of the transform and their roots of unity, all computed by the compiler.

#include <array>

#include "engine/word/limb.hpp"

namespace decadic::kernel {

/// Exact arithmetic modulo a prime.
struct Field {
  detail::U64 prime;
  detail::U64 generator;

  constexpr detail::U64 times(detail::U64 a, detail::U64 b) const {
    return detail::low_half(detail::product(a, b) % prime);
  }
  constexpr detail::U64 power(detail::U64 base, detail::U64 exponent) const {
    detail::U64 result = 1;
    for (; exponent != 0; exponent /= 2, base = times(base, base)) {
      if (exponent % 2 != 0) result = times(result, base);
    }
    return result;
  }
  constexpr detail::U64 inverse(detail::U64 x) const { return power(x, prime - 2); }
  /// The residue of least magnitude.
  constexpr double centred(detail::U64 x) const {
    return static_cast<double>(x) - (x > prime / 2 ? static_cast<double>(prime) : 0);
  }
};

/// The largest primes below 2^49 that are 1 modulo 3 * 5 * 7 * 2^27. Their product is 1.78e44.
inline constexpr std::array<Field, 3> fields{
    {{562'911'164'497'921, 11}, {562'882'978'775'041, 13}, {562'756'143'022'081, 11}}};

/// The powers of a root of unity of order 3, 5 or 7, and their even and odd parts.
struct OddRoots {
  std::array<double, 7> power{1};
  std::array<double, 7> cosine{};
  std::array<double, 7> sine{};
};

/// The twiddles whose indices are the first `Size` multiples of 2^bit.
template <std::size_t Size>
constexpr std::array<double, Size> twiddle_table(const Field& field, std::size_t bit) {
  std::array<detail::U64, Size> exact{1};
  for (std::size_t done = 1; done < Size; done *= 2, ++bit) {
    const detail::U64 root = field.power(field.generator, (field.prime - 1) >> (bit + 2));
    for (std::size_t i = 0; i < done; ++i) exact[done + i] = field.times(exact[i], root);
  }
  std::array<double, Size> table{};
  for (std::size_t i = 0; i < Size; ++i) table[i] = field.centred(exact[i]);
  return table;
}

/// The roots of unity for one direction. Twiddle 2^k has order 2^(k + 2), and the twiddle of any
/// index is the product of those of its bits, so four small tables give all 2^26.
struct Roots {
  static constexpr std::size_t low_bits = 8;
  static constexpr std::size_t high_bits = 6;

  std::array<double, 1 << low_bits> low{};
  std::array<std::array<double, 1 << high_bits>, 3> high{};
  std::array<OddRoots, 4> odd{};  ///< By half the order.

  constexpr explicit Roots(const Field& field) {
    low = twiddle_table<1 << low_bits>(field, 0);
    for (std::size_t i = 0; i < high.size(); ++i) {
      high[i] = twiddle_table<1 << high_bits>(field, low_bits + i * high_bits);
    }
    const detail::U64 half = field.inverse(2);
    for (std::size_t order = 3; order <= 7; order += 2) {
      const detail::U64 root = field.power(field.generator, (field.prime - 1) / order);
      for (std::size_t i = 0; i < order; ++i) {
        const detail::U64 up = field.power(root, i);
        const detail::U64 down = field.power(root, order - i);
        odd[order / 2].power[i] = field.centred(up);
        odd[order / 2].cosine[i] = field.centred(field.times(up + down, half));
        odd[order / 2].sine[i] = field.centred(field.times(up + field.prime - down, half));
      }
    }
  }
};

struct Prime {
  double value;
  double reciprocal;
  Roots forward;
  Roots backward;

  constexpr explicit Prime(const Field& field)
      : value(static_cast<double>(field.prime)),
        reciprocal(1 / value),
        forward(field),
        backward({field.prime, field.inverse(field.generator)}) {}
};

inline constexpr std::array<Prime, 3> primes{Prime(fields[0]), Prime(fields[1]), Prime(fields[2])};

}  // namespace decadic::kernel
