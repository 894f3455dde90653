#pragma once

// IEEE 754's decimal32, decimal64 and decimal128, as bits and as bytes.

#include <bit>
#include <cstddef>
#include <cstdint>

#include "decadic/context.hpp"
#include "decadic/decimal.hpp"

namespace decadic {

/// The formats' settings. They differ from the default ones in precision, range and clamping.
inline constexpr Settings decimal32{.precision = 7, .emin = -95, .emax = 96, .clamp = true};
inline constexpr Settings decimal64{.precision = 16, .emin = -383, .emax = 384, .clamp = true};
inline constexpr Settings decimal128{.precision = 34, .emin = -6143, .emax = 6144, .clamp = true};

/// A format's width in bits, with its coefficient in binary (BID) or in densely packed decimal.
enum class Encoding : std::uint8_t { bid32, bid64, bid128, dpd32, dpd64, dpd128 };

/// An encoded number, in the low bits.
using Bits = detail::U128;

constexpr std::size_t size_in_bytes(Encoding encoding) {
  return std::size_t{4} << static_cast<int>(encoding) % 3;
}

/// The canonical encoding of x. What the format cannot hold is rounded in the context's mode,
/// clamped or overflows, and the context gets those conditions. A NaN keeps its last payload
/// digits.
[[nodiscard]] Bits encode(const Decimal& x, Encoding encoding,
                          Context& context = current_context());

/// Exact. Every pattern has a value; the bits above the format's width are ignored.
[[nodiscard]] Decimal decode(Bits bits, Encoding encoding) noexcept;

/// Whether `encode` gives this pattern for its value.
bool is_canonical(Bits bits, Encoding encoding) noexcept;

// The copies, which change the sign bit alone and so keep a non-canonical pattern.

constexpr Bits copy_negate(Bits bits, Encoding encoding) {
  return bits ^ Bits { 1 } << (8 * size_in_bytes(encoding) - 1);
}
constexpr Bits copy_abs(Bits bits, Encoding encoding) { return bits & ~copy_negate(0, encoding); }
/// a with the sign of b.
constexpr Bits copy_sign(Bits a, Bits b, Encoding encoding) {
  return copy_abs(a, encoding) | (b & copy_negate(0, encoding));
}

/// Writes `size_in_bytes(encoding)` bytes. BSON's decimal128 is `bid128`, little-endian.
void to_bytes(void* bytes, const Decimal& x, Encoding encoding, std::endian order,
              Context& context = current_context());
/// Reads `size_in_bytes(encoding)` bytes.
[[nodiscard]] Decimal from_bytes(const void* bytes, Encoding encoding, std::endian order) noexcept;

}  // namespace decadic
