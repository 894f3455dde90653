#pragma once

// Densely packed decimal: three digits in ten bits, a declet (IEEE 754-2019, section 3.5.2).

#include <array>
#include <cassert>
#include <cstdint>

namespace decadic::detail {

/// Each digit's lowest bit has a fixed place. A digit below 8 needs two more bits, and the places
/// that an 8 or a 9 leaves free say which digits are large.
constexpr unsigned declet_value(unsigned declet) {
  const unsigned top = declet >> 7 & 6;
  const unsigned middle = declet >> 4 & 6;
  const unsigned bottom = declet & 6;
  const auto value = [declet](unsigned hundreds, unsigned tens, unsigned units) {
    return 100 * (hundreds | (declet >> 7 & 1)) + 10 * (tens | (declet >> 4 & 1)) +
           (units | (declet & 1));
  };
  if ((declet & 8) == 0) return value(top, middle, bottom);
  if (bottom == 0) return value(top, middle, 8);
  if (bottom == 2) return value(top, 8, middle);
  if (bottom == 4) return value(8, middle, top);
  if (middle == 0) return value(8, 8, top);
  if (middle == 2) return value(8, top, 8);
  if (middle == 4) return value(top, 8, 8);
  return value(8, 8, 8);
}

inline constexpr auto declet_values = [] {
  std::array<std::uint16_t, 1024> table{};
  for (unsigned declet = 0; declet < table.size(); ++declet) table[declet] = declet_value(declet);
  return table;
}();

/// The canonical declet of each value, which is the least that has it.
inline constexpr auto declets = [] {
  std::array<std::uint16_t, 1000> table{};
  for (unsigned declet = 1024; declet-- != 0;) table[declet_value(declet)] = declet;
  return table;
}();

/// Six declets. Needs x < 10^18.
constexpr std::uint64_t to_declets(std::uint64_t x) {
  assert(x < 1'000'000'000'000'000'000);
  const auto three = [](std::uint32_t part) -> std::uint64_t {
    const std::uint32_t thousands = part / 1000;
    const std::uint32_t millions = part / 1'000'000;
    return declets[millions] << 20 | declets[thousands - 1000 * millions] << 10 |
           declets[part - 1000 * thousands];
  };
  return three(x / 1'000'000'000) << 30 | three(x % 1'000'000'000);
}

/// Reads the low six declets.
constexpr std::uint64_t from_declets(std::uint64_t bits) {
  const auto three = [](std::uint64_t part) -> std::uint64_t {
    const auto at = [part](int shift) -> std::uint64_t {
      return declet_values[part >> shift & 1023];
    };
    return at(20) * 1'000'000 + at(10) * 1000 + at(0);
  };
  return three(bits >> 30) * 1'000'000'000 + three(bits);
}

}  // namespace decadic::detail
