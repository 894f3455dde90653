#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "audit/model/case.hpp"

namespace decadic::audit {

/// A part of the specification that a library may leave out.
// clang-format off
enum class Feature : std::uint8_t {
  cohorts, signed_zero, infinities, nans, signaling_nans, payloads, subnormals, clamping,
  exponent_limits, text_form, encodings, subset, legacy_limits, correct_rounding, quotient_limit,
};
inline constexpr std::array<std::string_view, 15> feature_names{
  "cohorts", "signed_zero", "infinities", "nans", "signaling_nans", "payloads", "subnormals",
  "clamping", "exponent_limits", "text_form", "encodings", "subset", "legacy_limits",
  "correct_rounding", "quotient_limit",
};

/// What decides where a result is rounded. Unless it is the context, the precision of a case only
/// says how far the expected result is computed.
enum class Length : std::uint8_t {
  context,
  exact,     ///< Nothing is rounded.
  digits,    ///< A set number of significant digits.
  places,    ///< A set number of decimal places.
  longest,   ///< As many digits as the bounds have room for.
  returned,  ///< The library chooses, and rounds correctly there.
};
inline constexpr std::array<std::string_view, 6> length_names{
  "context", "exact", "digits", "places", "longest", "returned",
};
// clang-format on

/// The numbers of a type that is an integer and a scale, which is minus the exponent.
struct Bounds {
  std::string max_coefficient{};  ///< Empty if there is no limit.
  std::int64_t min_scale = -widest_setting;
  std::int64_t max_scale = widest_setting;

  /// Of the largest coefficient; 0 if there is none.
  std::int64_t digits() const { return std::ssize(max_coefficient); }
  bool any() const { return *this != Bounds{}; }

  friend bool operator==(const Bounds&, const Bounds&) = default;
};

/// What a subject models in one operation. The default is the whole specification.
struct Claim {
  bool supported = true;
  EnumSet<Feature> features = EnumSet<Feature>::first(feature_names.size());
  EnumSet<Rounding> roundings = EnumSet<Rounding>::first(rounding_names.size());
  Conditions conditions = Conditions::first(condition_names.size());
  std::int64_t max_precision = 999'999'999;
  /// The widest exponent limit that a context can have; where none applies, that a number can.
  std::int64_t max_exponent = 999'999'999;
  /// If not empty, the only formats that the subject has, narrowest first. Operands must fit.
  std::vector<Encoding> formats;
  int ulps = 0;  ///< The documented error bound of an inexact result.
  Length length = Length::context;
  std::int64_t length_count = 0;  ///< How many digits or places, if the length is one of those.
  Bounds bounds{};

  friend bool operator==(const Claim&, const Claim&) = default;
};

struct Claims {
  std::array<Claim, operations.size()> by_operation;
  std::vector<std::string> idle{};  ///< Each claim that was made to no effect, and why.

  const Claim& of(Operation operation) const {
    return by_operation[static_cast<std::size_t>(operation)];
  }
  Claim& of(Operation operation) { return by_operation[static_cast<std::size_t>(operation)]; }
};

/// The precision, exponent limits and clamping of an interchange format. Needs one that is not
/// `none`.
constexpr Context context_of(Encoding format) {
  const auto bits = static_cast<std::int64_t>(format);
  const std::int64_t emax = std::int64_t{3} << (bits / 16 + 3);
  return {.precision = bits / 32 * 9 - 2, .emin = 1 - emax, .emax = emax, .clamp = true};
}

/// The context nearest to `wanted` that the subject has. It is the one that
/// an adapter is sent; `lacks` tells whether the difference matters to a case.
Context nearest_context(const Claim& claim, Context wanted);

}  // namespace decadic::audit
