#pragma once

// The core's rounding decision as a table, so that a lane looks up what a word computes.

#include "engine/arithmetic/round.hpp"

namespace decadic::columns::internal {

/// Bit i says whether to round away, where the low two bits of i are the Residue, and the next
/// three say that what is kept is odd, is negative, and is a multiple of five.
inline std::uint32_t away_table(Rounding mode) {
  static const auto tables = [] {
    constexpr detail::U64 last_digit[2][2] = {{2, 1}, {0, 5}};
    std::array<std::uint32_t, 8> all{};
    for (unsigned each = 0; each < all.size(); ++each) {
      for (unsigned i = 0; i < 32; ++i) {
        const bool away = detail::rounds_away(static_cast<Rounding>(each), (i & 8) != 0,
                                              last_digit[i >> 4][i >> 2 & 1],
                                              fraction_of(detail::Residue{i & 3}));
        all[each] |= std::uint32_t{away} << i;
      }
    }
    return all;
  }();
  return tables[static_cast<std::size_t>(mode)];
}

}  // namespace decadic::columns::internal
