#pragma once

// Conversions to and from integers, doubles, and sign, digits and exponent. None needs a context.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "decadic/decimal.hpp"

namespace decadic {

using Int128 = detail::I128;
using Uint128 = detail::U128;

namespace detail {

/// Sets `magnitude` to |x| * 10^scale and returns true, if that is an integer below 2^128.
bool scaled_magnitude(U128& magnitude, const Decimal& x, int scale) noexcept;

}  // namespace detail

/// The value of x, or nothing if it has a fraction, is out of range, or is not finite.
template <detail::AnyInteger Integer>
[[nodiscard]] std::optional<Integer> to_integer(const Decimal& x) noexcept {
  Uint128 magnitude = fields_of(x).low;
  const bool is_word = fields_of(x).high == 0 && x.exponent() == 0;
  if (!is_word && !detail::scaled_magnitude(magnitude, x, 0)) return std::nullopt;
  const Uint128 bits = detail::negate_if(is_signed(x), magnitude);
  const auto value = static_cast<Integer>(bits);
  const bool negative = is_signed(x) && magnitude != 0;
  if (static_cast<Uint128>(value) != bits || (value < Integer{0}) != negative) return std::nullopt;
  return value;
}

/// x * 10^scale, as Arrow, Parquet and SQL store a DECIMAL(precision, scale); or nothing if that
/// has a fraction or over `precision` digits. No precision allows more than 38.
[[nodiscard]] std::optional<Int128> to_scaled_integer(const Decimal& x, Count scale,
                                                      Count precision = 38) noexcept;

/// unscaled * 10^-scale, exactly.
template <detail::AnyInteger Integer>
[[nodiscard]] constexpr Decimal from_scaled_integer(Integer unscaled, Count scale) {
  Decimal result{unscaled};
  assign_shared(result, fields_of(result).with_exponent(-std::int64_t{scale}));
  return result;
}

/// The very value of the double: 0.1 gives 0.1000000000000000055511151231257827...
[[nodiscard]] Decimal from_double_exact(double value);
[[nodiscard]] Decimal from_double_exact(float value);
/// The fewest digits that convert back to the double: 0.1 gives 0.1. An integer below 2^53 gets the
/// exponent 0.
[[nodiscard]] Decimal from_double_shortest(double value) noexcept;
/// The fewest digits that convert back to the float: 19.99F gives 19.99.
[[nodiscard]] Decimal from_double_shortest(float value) noexcept;

// Any other type would be rounded to a double first. An integer converts to a Decimal as it is.

template <class Other>
  requires(std::is_arithmetic_v<Other> || detail::WideInteger<Other>)
Decimal from_double_exact(Other not_a_double) = delete;
template <class Other>
  requires(std::is_arithmetic_v<Other> || detail::WideInteger<Other>)
Decimal from_double_shortest(Other not_a_double) = delete;

/// The nearest double, the even one on a tie; past the range, an infinity or a zero.
[[nodiscard]] double to_double(const Decimal& x);
/// The nearest float likewise, which rounding the nearest double may miss.
[[nodiscard]] float to_float(const Decimal& x);

/// The number (-1)^negative * digits * 10^exponent.
struct Parts {
  bool negative = false;
  std::string digits;
  std::int64_t exponent = 0;

  friend bool operator==(const Parts&, const Parts&) = default;
};

/// Nothing for an infinity or a NaN.
[[nodiscard]] std::optional<Parts> to_parts(const Decimal& x);
/// Exact. Throws Trap unless the digits are one or more of 0 to 9 and the exponent is within the
/// limits.
[[nodiscard]] Decimal from_parts(const Parts& parts);

/// The coefficient or payload of x, as an integer without a sign.
[[nodiscard]] Decimal coefficient(const Decimal& x) noexcept;

}  // namespace decadic
