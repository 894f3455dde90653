#include "engine/columns/executor/cursor.hpp"

#include <cstring>

namespace decadic::columns::internal {
namespace {

/// A word whose low `count` bits, at most 64, are those from bit `at` on. Reads no other byte.
U64 bits_at(const std::uint8_t* bits, std::size_t at, std::size_t count) {
  const std::uint8_t* const first = bits + at / 8;
  const std::size_t bytes = (at % 8 + count + 7) / 8;
  U64 low = 0;
  if (bytes >= 8) {
    std::memcpy(&low, first, 8);
  } else {
    for (std::size_t i = 0; i < bytes; ++i) low |= U64{first[i]} << 8 * i;
  }
  return funnel(bytes > 8 ? first[8] : 0, low, static_cast<int>(at % 8));
}

}  // namespace

void clear_null_rows(Mask& valid, std::size_t row, std::size_t count, Validity validity,
                     std::size_t from) {
  for (std::size_t at = validity.offset + from; count != 0;) {
    const std::size_t run = std::min(64 - row % 64, count);
    const U64 nulls = ~bits_at(validity.bits, at, run) & ~U64{0} >> (64 - run);
    valid[row / 64] &= ~(nulls << row % 64);
    at += run;
    row += run;
    count -= run;
  }
}

}  // namespace decadic::columns::internal
