#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

// Installed with the adapter kit, so it names its siblings without a folder.
#include "enum_set.hpp"
#include "operation.hpp"

namespace decadic::audit {

// clang-format off
enum class Rounding : std::uint8_t {
  half_even, half_up, half_down, down, up, ceiling, floor, zero_five_up,
};
inline constexpr std::array<std::string_view, 8> rounding_names{
  "half_even", "half_up", "half_down", "down", "up", "ceiling", "floor", "05up",
};

enum class Condition : std::uint8_t {
  clamped, conversion_syntax, division_by_zero, division_impossible, division_undefined, inexact,
  insufficient_storage, invalid_context, invalid_operation, lost_digits, overflow, rounded,
  subnormal, underflow,
};
inline constexpr std::array<std::string_view, 14> condition_names{
  "Clamped", "Conversion_syntax", "Division_by_zero", "Division_impossible", "Division_undefined",
  "Inexact", "Insufficient_storage", "Invalid_context", "Invalid_operation", "Lost_digits",
  "Overflow", "Rounded", "Subnormal", "Underflow",
};
// clang-format on

using Conditions = EnumSet<Condition>;

/// The most that a precision or an exponent limit can be. Few subjects claim as much.
inline constexpr std::int64_t widest_setting = 999'999'999'999'999'999;

struct Context {
  std::int64_t precision = 34;
  Rounding rounding = Rounding::half_even;
  std::int64_t emin = -999'999'999;
  std::int64_t emax = 999'999'999;
  bool clamp = false;
  bool extended = true;
  bool legacy_limits = false;  ///< decNumber's range limits on exp, ln, log10 and power.

  friend bool operator==(const Context&, const Context&) = default;
};

/// The width in bits of an interchange format.
enum class Encoding : std::uint8_t { none = 0, decimal32 = 32, decimal64 = 64, decimal128 = 128 };

/// A question for a subject.
struct Case {
  Operation operation = Operation::apply;
  /// The first `arity` are used. Each is a numeric string, or `#` and a DPD pattern in hex.
  std::array<std::string, 3> operands;
  Context context;
  /// Unless `none`, the result is wanted as `#` and its DPD pattern in hex, and the conditions that
  /// encoding raises count.
  Encoding result_encoding = Encoding::none;

  std::span<const std::string> used_operands() const {
    return {operands.data(), static_cast<std::size_t>(info(operation).arity)};
  }
  friend bool operator==(const Case&, const Case&) = default;
};

enum class Status : std::uint8_t {
  answered,
  unsupported,  ///< The subject declined the case.
  threw,
  timed_out,
  crashed,
  unreadable,   ///< The adapter broke the protocol: its fault, not the library's.
  not_run,      ///< The run was cut short.
  not_started,  ///< The subject would not start.
  cut_off,      ///< The case took far longer than usual, and was given up before its deadline.
};

/// A subject's answer, or the expected one.
struct Outcome {
  /// The result as text; as an expectation, `?` matches any. Unless answered, the cause in words.
  std::string result;
  Conditions conditions;
  Status status = Status::answered;
};

}  // namespace decadic::audit
