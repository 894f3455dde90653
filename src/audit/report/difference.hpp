#pragma once

#include <string>
#include <vector>

#include "audit/events/event.hpp"

namespace decadic::audit::report {

struct Piece {
  std::string text;
  bool differs = false;
  bool is_aside = false;  ///< Conditions, in a fault that is not about them.
};

/// A fault's two answers, cut into pieces so that a page can mark where they differ.
struct Difference {
  std::vector<Piece> expected;
  std::vector<Piece> actual;
};

/// Both results are spelt as the specification would, so that only a true difference shows, unless
/// the spelling is the fault. A crash, a hang or an exception is one piece that differs.
Difference difference_in(const events::Fault& fault);

}  // namespace decadic::audit::report
