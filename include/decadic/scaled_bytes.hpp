#pragma once

// Scaled integers of any length, as two's-complement bytes: Arrow's decimal256 is 32 of them,
// little-endian, and Parquet and Avro store them big-endian. Time is close to linear in the length.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "decadic/decimal.hpp"

namespace decadic {

/// As a precision, no bound.
inline constexpr int any_precision = INT32_MAX;

/// The integer in `size` bytes, times 10^-scale, exactly. No bytes are zero.
[[nodiscard]] Decimal from_scaled_bytes(const void* bytes, std::size_t size, Count scale,
                                        std::endian order);

/// Writes x * 10^scale in `size` bytes. Returns false and writes nothing if that is not an integer,
/// has over `precision` digits, or does not fit.
[[nodiscard]] bool to_scaled_bytes(void* bytes, std::size_t size, const Decimal& x, Count scale,
                                   std::endian order, Count precision = any_precision);

/// x * 10^scale in the fewest bytes, one at least; or nothing if that is not an integer or has over
/// `precision` digits. Throws std::bad_alloc at once if memory cannot hold it.
[[nodiscard]] std::optional<std::vector<std::uint8_t>> to_scaled_bytes(
    const Decimal& x, Count scale, std::endian order, Count precision = any_precision);

}  // namespace decadic
