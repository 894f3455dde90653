#pragma once

#include <limits>

#include "decadic/context.hpp"
#include "decadic/decimal.hpp"

/// The functions answer for the thread's context. The constants cannot, and describe the default
/// settings.
template <>
class std::numeric_limits<decadic::Decimal> {
  using Decimal = decadic::Decimal;
  static constexpr decadic::Settings defaults{};

 public:
  /// The least positive normal number.
  static Decimal min();
  static Decimal max();
  static Decimal lowest();
  /// The gap between 1 and the next number.
  static Decimal epsilon();
  /// In units of the last place: 0.5 in the modes that round to nearest, and otherwise 1.
  static Decimal round_error();
  static Decimal denorm_min();
  static constexpr Decimal infinity() { return Decimal::infinity(); }
  // NOLINTBEGIN(readability-identifier-naming): the standard's names
  static constexpr Decimal quiet_NaN() { return Decimal::nan(); }
  static Decimal signaling_NaN();
  static constexpr bool has_quiet_NaN = true;
  static constexpr bool has_signaling_NaN = true;
  // NOLINTEND(readability-identifier-naming)

  static constexpr bool is_specialized = true;
  static constexpr bool is_signed = true;
  static constexpr bool is_integer = false;
  static constexpr bool is_exact = false;
  static constexpr bool is_iec559 = false;
  static constexpr bool is_bounded = true;
  static constexpr bool is_modulo = false;
  static constexpr bool has_infinity = true;
  static constexpr float_denorm_style has_denorm = denorm_present;
  static constexpr bool has_denorm_loss = false;
  static constexpr bool traps = true;
  static constexpr bool tinyness_before = true;
  static constexpr float_round_style round_style = round_to_nearest;
  static constexpr int radix = 10;
  /// 0 tells Boost.Math that the precision is not fixed; it takes any other count for bits.
  static constexpr int digits = 0;
  static constexpr int digits10 = defaults.precision;
  static constexpr int max_digits10 = digits10;
  static constexpr int min_exponent10 = defaults.emin;
  static constexpr int max_exponent10 = defaults.emax;
  static constexpr int min_exponent = min_exponent10 + 1;
  static constexpr int max_exponent = max_exponent10 + 1;
};
