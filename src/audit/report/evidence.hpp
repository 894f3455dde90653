#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "audit/report/results.hpp"

namespace decadic::audit::report {

/// What a library's verdict rests on.
struct Evidence {
  std::uint64_t official_rows = 0;  ///< Those that it passed or failed.
  std::uint64_t hunted_cases = 0;
  std::size_t workloads = 0;      ///< Those in which its answers were judged.
  std::vector<std::string> gaps;  ///< The stages that it had none of, or only a part: "not hunted".
};

Evidence evidence_of(const Library& library);

}  // namespace decadic::audit::report
