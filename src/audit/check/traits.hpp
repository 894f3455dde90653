#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "audit/model/case.hpp"

namespace decadic::audit::check {

/// What makes a case hard. It is read from the case and its true result, not from what the
/// generator aimed at.
// clang-format off
enum class Trait : std::uint8_t {
  exact, tie, near_tie, subnormal, overflow, clamped, zero, special, long_operand,
};
inline constexpr std::array<std::string_view, 9> trait_names{
  "exact", "tie", "near_tie", "subnormal", "overflow", "clamped", "zero", "special", "long_operand",
};
// clang-format on

struct Traits {
  EnumSet<Trait> present;
  std::int64_t digits = 0;  ///< Of the longest operand or the result.
};

/// All but the ties.
Traits traits_of(const Case& question, const Outcome& expected);

/// `tie` or `near_tie`, if the case is either. Asks the oracle for more digits.
std::optional<Trait> tie_of(const Case& question, const Outcome& expected);

}  // namespace decadic::audit::check
