#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "audit/model/case.hpp"

namespace decadic::audit {

/// A part of the specification that a library may leave out.
// clang-format off
enum class Feature : std::uint8_t {
  cohorts, signed_zero, infinities, nans, signaling_nans, payloads, subnormals, clamping,
  exponent_limits, text_form, encodings, subset, legacy_limits, correct_rounding,
};
inline constexpr std::array<std::string_view, 14> feature_names{
  "cohorts", "signed_zero", "infinities", "nans", "signaling_nans", "payloads", "subnormals",
  "clamping", "exponent_limits", "text_form", "encodings", "subset", "legacy_limits",
  "correct_rounding",
};
// clang-format on

/// What a subject models in one operation. The default is the whole specification.
struct Claim {
  bool supported = true;
  EnumSet<Feature> features = EnumSet<Feature>::first(feature_names.size());
  EnumSet<Rounding> roundings = EnumSet<Rounding>::first(rounding_names.size());
  Conditions conditions = Conditions::first(condition_names.size());
  std::int64_t max_precision = 999'999'999;
  std::int64_t max_exponent = 999'999'999;
  /// If not empty, the only formats that the subject has, and that its operands must fit.
  std::vector<Encoding> formats;
  int ulps = 0;  ///< The documented error bound of an inexact result.
};

struct Claims {
  std::array<Claim, operations.size()> by_operation;

  const Claim& of(Operation operation) const {
    return by_operation[static_cast<std::size_t>(operation)];
  }
  Claim& of(Operation operation) { return by_operation[static_cast<std::size_t>(operation)]; }
};

}  // namespace decadic::audit
