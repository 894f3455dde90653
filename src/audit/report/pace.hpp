#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "audit/report/results.hpp"

// How fast is a library, in brief?
namespace decadic::audit::report {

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

/// In a few words, for a library that has none.
std::string why_no_pace(const Results& results, const Library& library, Length length);

/// The timed entries of a cell, the fastest first.
std::vector<const Entry*> ranking(const Cell& cell);

/// Whether the measurements separate the first of `ranked` from the second.
bool has_clear_winner(const Cell& cell, const std::vector<const Entry*>& ranked);

/// The headline cells that can name a fastest library: two or more have a time, and none that the
/// benchmark took up was left out, by the budget or by being in another run.
std::vector<const Cell*> contested_cells(const Results& results);

enum class Operands : std::uint8_t { numbers, columns };

/// For a few operations, the first contested cell at the size nearest to 34 digits or 100,000 rows.
std::vector<const Cell*> showcase(const Results& results, Operands operands);

/// What a showcase calls a cell: its operation, and for columns also their kind, which decides
/// much of the time.
std::string showcase_title(const Cell& cell);

}  // namespace decadic::audit::report
