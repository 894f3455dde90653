#pragma once

// Operands such as 49.000...01 put a result next to a short exact one, 5^49 say, and an estimate
// would need all their digits to tell on which side. The sign of the change tells at once.

#include <optional>

#include "engine/core/term.hpp"
#include "engine/elementary/driver.hpp"

namespace decadic::detail {

/// The exact size of the result for shorter operands.
struct Landmark {
  Term<Natural> size;
  bool is_passed;  ///< Whether the true result is greater in size. Otherwise it is less.
};

/// The landmark for the operands rounded to `digits`, if they are far longer, and it has at most
/// `most` significant digits.
std::optional<Landmark> landmark_of(const Problem& problem, I64 digits, I64 most);

}  // namespace decadic::detail
