#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "audit/model/case.hpp"
#include "audit/model/claims.hpp"

namespace decadic::audit {

// clang-format off
enum class FailureKind : std::uint8_t {
  wrong_value, wrong_exponent, wrong_sign_of_zero, wrong_conditions, within_one_ulp, threw,
  timed_out, crashed, depends_on_state, adapter_fault,
};
inline constexpr std::array<std::string_view, 10> failure_kind_names{
  "wrong value", "wrong exponent", "wrong sign of zero", "wrong conditions", "within one ulp",
  "threw", "timed out", "crashed", "depends on earlier state", "unreadable reply",
};

/// Why a subject is not asked a case, or why a difference in its answer is no failure.
enum class Excuse : std::uint8_t {
  operation, rounding, precision, exponent_range, format, conditions, cohorts, signed_zero,
  infinities, nans, payloads, subnormals, clamping, text_form, encodings, subset, error_bound,
  quotient_limit, length,
};
inline constexpr std::array<std::string_view, 19> excuse_names{
  "operation", "rounding", "precision", "exponent_range", "format", "conditions", "cohorts",
  "signed_zero", "infinities", "nans", "payloads", "subnormals", "clamping", "text_form",
  "encodings", "subset", "error_bound", "quotient_limit", "length",
};
// clang-format on

constexpr std::string_view name_of(FailureKind kind) {
  return failure_kind_names[static_cast<std::size_t>(kind)];
}
constexpr std::string_view name_of(Excuse excuse) {
  return excuse_names[static_cast<std::size_t>(excuse)];
}

struct Verdict {
  std::optional<FailureKind> failure;
  EnumSet<Excuse> excused;  ///< The unclaimed things in which the answer differed.

  bool passed() const { return !failure; }
};

/// What the subject lacks, if the expected result depends on it: the case is then not asked.
std::optional<Excuse> lacks(const Claims& claims, const Case& question, const Outcome& expected);

/// Whether the subject took the case on, whatever came of it.
inline bool was_asked(const Outcome& outcome) {
  using enum Status;
  return !EnumSet{unsupported, not_run, not_started, cut_off}.has(outcome.status);
}

/// Reads `1`, `0`, `true` or `false`, in any letter case.
std::optional<bool> parse_truth(std::string_view text);

/// The one pass rule. Needs an `actual` that `was_asked`. Only exp, ln, log10 and power fail as
/// `within_one_ulp`, and do so whether or not correct rounding is claimed.
Verdict judge(const Claims& claims, const Case& question, const Outcome& expected,
              const Outcome& actual);

/// What `actual` is compared with: `expected`, rounded where the claims say that the subject
/// rounds.
Outcome expectation_of(const Claims& claims, const Case& question, const Outcome& expected,
                       const Outcome& actual);

/// The specification lets a library that does not claim correct rounding be one ulp off.
inline bool is_tolerated(const Claim& claim, FailureKind kind) {
  return kind == FailureKind::within_one_ulp && !claim.features.has(Feature::correct_rounding);
}

}  // namespace decadic::audit
