#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "audit/model/case.hpp"

namespace decadic::audit {

/// A numeric string taken apart. Its size follows the digits written, never the exponent.
struct Number {
  enum class Kind : std::uint8_t { finite, infinite, quiet_nan, signaling_nan };

  /// A written exponent saturates here, so sums of a few exponents cannot overflow.
  static constexpr std::int64_t exponent_bound = 1'000'000'000'000'000'000;

  Kind kind = Kind::finite;
  bool negative = false;
  /// Without leading zeros: the coefficient ("0" for zero), or the payload (empty for none).
  std::string digits;
  std::int64_t exponent = 0;

  bool is_finite() const { return kind == Kind::finite; }
  bool is_infinite() const { return kind == Kind::infinite; }
  bool is_nan() const { return kind >= Kind::quiet_nan; }
  bool is_zero() const { return is_finite() && digits == "0"; }
  std::int64_t length() const { return static_cast<std::int64_t>(digits.size()); }
  /// The exponent of the leading digit.
  std::int64_t adjusted() const { return exponent + length() - 1; }

  friend bool operator==(const Number&, const Number&) = default;
};

/// Reads the specification's numeric string syntax; nothing if `text` is not of it.
std::optional<Number> parse_number(std::string_view text);

/// The specification's to-scientific-string.
std::string to_string(const Number& number);

/// The same value with no trailing zeros; a zero gets exponent 0.
Number reduced(Number number);

/// A finite number without its digits below 10^`unit`; itself if it has none.
Number rounded_at(Number number, std::int64_t unit, Rounding mode);

/// Whether two finite numbers lie within `count` * 10^`unit` of each other and have no digit below
/// 10^(`unit` - 1). Needs `count` < 10^6.
bool within_units(const Number& a, const Number& b, int count, std::int64_t unit);

}  // namespace decadic::audit
