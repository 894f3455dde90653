#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "audit/model/cause.hpp"
#include "audit/report/results.hpp"

// Is a library right?
namespace decadic::audit::report {

enum class Standing : std::uint8_t { untested, no_fault, other_faults, wrong_values };

constexpr std::string_view name_of(Standing standing) {
  constexpr std::array<std::string_view, 4> names{"Not tested", "No fault found", "Other faults",
                                                  "Wrong values"};
  return names[static_cast<std::size_t>(standing)];
}

inline constexpr const char* benchmark_source = "benchmark";

struct Finding {
  std::string source;  ///< Which part of the audit found it.
  events::Fault fault;
};

struct RankedFindings {
  RankedCause ranked;
  std::vector<Finding> findings;  ///< The first is the example to show.
};

/// The faults of every stage by cause, the worst first. Of the benchmark's, the shortest stands
/// for each operation and cause.
std::vector<RankedFindings> causes_of(const Library& library);

/// The same, one after another.
std::vector<Finding> findings_of(const Library& library);

/// Whether the two have one cause and are in one operation.
bool are_alike(const events::Fault& a, const events::Fault& b);

/// Nothing if it has no fault.
std::optional<Harm> worst_harm(const Library& library);

Standing standing_of(const Results& results, const Library& library);

/// That of its worst harm; without one, the badge is its standing.
Risk risk_of(const Results& results, const Library& library);

std::uint64_t count_of(const events::Counts& counts, const std::string& name);

}  // namespace decadic::audit::report
