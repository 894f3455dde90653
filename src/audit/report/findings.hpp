#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "audit/report/results.hpp"

// Is a library right?
namespace decadic::audit::report {

enum class Standing : std::uint8_t { untested, no_fault, other_faults, wrong_values };

constexpr std::string_view name_of(Standing standing) {
  constexpr std::array<std::string_view, 4> names{"Not tested", "No fault found", "Other faults",
                                                  "Wrong values"};
  return names[static_cast<std::size_t>(standing)];
}

struct Finding {
  std::string source;  ///< Which part of the audit found it.
  events::Fault fault;
};

bool is_hang(const events::Fault& fault);
/// Whether the two are of one kind and in one operation.
bool are_alike(const events::Fault& a, const events::Fault& b);

/// Wrong values first, then the commonest. Of the benchmark's, one for each operation and kind.
std::vector<Finding> findings_of(const Library& library);

Standing standing_of(const Results& results, const Library& library);

/// The failures by kind: "wrong value: 980, timed out: 2".
std::string failure_counts(const Library& library);

/// In brief, where the wrong values are ("in add, fma and 3 more"), or else the kinds of fault.
std::string fault_digest(const Library& library);

std::uint64_t count_of(const events::Counts& counts, const std::string& name);

}  // namespace decadic::audit::report
