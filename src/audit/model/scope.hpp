#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace decadic::audit {

/// How much of an operation a timed loop covers.
enum class Scope : std::uint8_t {
  arithmetic_only,  ///< One operation on parsed operands; `apply` only parses, `tosci` only prints.
  full_path,        ///< Also parses the operands from text.
  fresh_result,     ///< As `arithmetic_only`, but frees each old result and makes a new one.
};

inline constexpr std::array every_scope{Scope::arithmetic_only, Scope::full_path,
                                        Scope::fresh_result};

inline constexpr std::array<std::string_view, 3> scope_names{"arithmetic_only", "full_path",
                                                             "fresh_result"};

constexpr std::string_view name_of(Scope scope) {
  return scope_names[static_cast<std::size_t>(scope)];
}

}  // namespace decadic::audit
