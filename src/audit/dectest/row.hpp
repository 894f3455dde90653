#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "audit/model/case.hpp"

namespace decadic::audit::dectest {

/// What became of a row. All but the first two mean that it was skipped.
// clang-format off
enum class Disposition : std::uint8_t { passed, failed, diagnostic, unsupported, legacy, not_run };
inline constexpr std::array<std::string_view, 6> disposition_names{
  "passed", "failed", "diagnostic", "unsupported", "legacy", "not_run",
};
// clang-format on

constexpr std::string_view name_of(Disposition disposition) {
  return disposition_names[static_cast<std::size_t>(disposition)];
}

struct Skip {
  Disposition disposition;
  std::string reason;
};

/// A case with its expected outcome, as a file gives it.
struct Row {
  std::string id;
  bool operation_known = true;
  /// Unless the row is skipped, whole. `context.legacy_limits` is off.
  Case question;
  Outcome expected;
  std::optional<double> version;  ///< The file's `version`, if that is a number.
  std::optional<Skip> skip;       ///< Why no subject can be asked.
};

}  // namespace decadic::audit::dectest
