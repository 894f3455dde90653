#pragma once

// The core's rounding decision as a table, so that a lane looks up what a word computes.

#include "engine/arithmetic/round.hpp"

namespace decadic::columns::internal {

/// Bit i says whether a number rounds to one above its floor. The low two bits of i are the Residue
/// above the floor. The next three say that the floor is odd, that it is negative, and that the
/// number's whole part is a multiple of five.
inline std::uint32_t increment_table(Rounding mode) {
  static const auto tables = [] {
    constexpr detail::U64 last_digit[2][2] = {{2, 1}, {0, 5}};
    std::array<std::uint32_t, 8> all{};
    for (unsigned each = 0; each < all.size(); ++each) {
      for (unsigned i = 0; i < 32; ++i) {
        if (i % 4 == 0) continue;
        // The floor of a negative number is already one away from zero.
        const bool negative = (i & 8) != 0;
        const detail::Residue residue{(negative ? -i : i) % 4};
        const bool away =
            detail::rounds_away(static_cast<Rounding>(each), negative,
                                last_digit[i >> 4][(i >> 2 & 1) ^ negative], fraction_of(residue));
        all[each] |= std::uint32_t{away != negative} << i;
      }
    }
    return all;
  }();
  return tables[static_cast<std::size_t>(mode)];
}

}  // namespace decadic::columns::internal
