#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "audit/report/results.hpp"

// The two answers about each library: is it right, and how fast?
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

/// Wrong values first, then the commonest. Of the benchmark's, one for each operation and kind.
std::vector<Finding> findings_of(const Library& library);

Standing standing_of(const Results& results, const Library& library);

/// The failures by kind: "wrong value: 980, timed out: 2".
std::string failure_counts(const Library& library);

/// In brief, where the wrong values are ("in add, fma and 3 more"), or else the kinds of fault.
std::string fault_digest(const Library& library);

std::uint64_t count_of(const events::Counts& counts, const std::string& name);

/// SQL's widest DECIMAL: where the headline figures are split.
inline constexpr std::int64_t short_digits = 38;
enum class Length : std::uint8_t { short_operands, long_operands };

struct Pace {
  double ratio = 1;  ///< The geometric mean of the time over the first library's.
  std::size_t cells = 0;
};

/// The cells that the headline figures cover: those of `rounded` and `everyday` in
/// `arithmetic_only`, as far as the results have such.
std::vector<const Cell*> headline_cells(const Results& results);

std::optional<Pace> pace_of(const Results& results, const Library& library, Length length);

/// The timed entries of a cell, the fastest first.
std::vector<const Entry*> ranking(const Cell& cell);

/// Whether the measurements separate the first of `ranked` from the second.
bool has_clear_winner(const Cell& cell, const std::vector<const Entry*>& ranked);

/// For a few operations, the first contested headline cell at the size nearest to 34 digits.
std::vector<const Cell*> showcase(const Results& results);

}  // namespace decadic::audit::report
