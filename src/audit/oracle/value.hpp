#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "audit/oracle/integer.hpp"

namespace decadic::audit::oracle {

/// In the specification's total order of positive values.
enum class Kind : std::uint8_t { finite, infinite, signaling_nan, quiet_nan };

/// A number as the specification defines it. Unless it is finite, its exponent is 0.
struct Value {
  bool negative = false;
  Integer coefficient{};  ///< A NaN's payload.
  std::int64_t exponent = 0;
  Kind kind = Kind::finite;

  bool finite() const { return kind == Kind::finite; }
  bool infinite() const { return kind == Kind::infinite; }
  bool nan() const { return !finite() && !infinite(); }
  bool zero() const { return finite() && coefficient == 0; }
  std::int64_t digits() const { return count_digits(coefficient); }
  std::int64_t adjusted() const { return exponent + digits() - 1; }
};

inline Value zero(bool negative, std::int64_t exponent = 0) { return {negative, {}, exponent}; }
inline Value infinity(bool negative) { return {negative, {}, 0, Kind::infinite}; }
inline Value integer(std::int64_t n) { return {n < 0, n < 0 ? -n : n}; }

inline Value with_sign(Value x, bool negative) {
  x.negative = negative;
  return x;
}

/// The coefficient of a finite x at an exponent that is not above its own.
inline Integer coefficient_at(const Value& x, std::int64_t exponent) {
  return append_zeros(x.coefficient, x.exponent - exponent);
}

/// A finite x without trailing zeros, as far as the exponent `limit`. A zero stays as it is.
Value stripped(Value x, std::optional<std::int64_t> limit = std::nullopt);

bool is_integer(const Value& x);

/// The value of x, if it is an integer of at most 18 digits.
std::optional<std::int64_t> small_integer(const Value& x);

// text.cpp

/// Exponents are read up to this size, which is far outside any context, and saturate there.
inline constexpr std::int64_t exponent_cap = 100'000'000'000'000'000;

/// The exact value of a numeric string, or nothing if the syntax is wrong.
std::optional<Value> read(std::string_view text);
std::string to_scientific(const Value& x);
std::string to_engineering(const Value& x);

}  // namespace decadic::audit::oracle
