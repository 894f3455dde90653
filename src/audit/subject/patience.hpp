#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "audit/model/case.hpp"
#include "audit/subject/launch.hpp"

namespace decadic::audit {

/// Learns how long a subject usually takes, for each operation and each doubling of the length.
class Patience {
 public:
  void note_start(Seconds taken) { start_ = taken; }
  void note_answer(const Case& question, Seconds taken);

  /// After this long, the case most likely hangs. It is never less than starting afresh costs.
  Seconds allowance(const Case& question) const;

 private:
  struct Band {
    Seconds total{};
    std::uint64_t answers = 0;
  };

  Seconds start_{};
  std::vector<std::array<Band, 64>> bands_{operations.size()};
};

}  // namespace decadic::audit
