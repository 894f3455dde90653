#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "audit/model/verdict.hpp"

// Failures grouped by their likely cause and ranked by harm, for every command and the report.
namespace decadic::audit {

/// What a failure does to a program that uses the library, the worst first.
// clang-format off
enum class Harm : std::uint8_t {
  wrong_value, crash, extreme_value, extreme_crash, exception,
  exponent, sign_of_zero, conditions, nan_payload, one_ulp,
};
inline constexpr std::array<std::string_view, 10> harm_names{
  "wrong value", "crash or hang", "wrong value in an extreme case",
  "crash or hang in an extreme case", "exception",
  "exponent or spelling", "sign of zero", "conditions", "NaN payload", "one ulp",
};

/// What sets a case apart from ordinary arithmetic. Where several apply, the last one counts.
/// `extreme` stands for all the others, in the causes that do not tell them apart.
enum class Circumstance : std::uint8_t {
  ordinary, great_length, range_edge, degenerate_context, special_value, extreme,
};
inline constexpr std::array<std::string_view, 6> circumstance_names{
  "ordinary", "great length", "range edge", "degenerate context", "special value", "extreme",
};
// clang-format on

constexpr std::string_view name_of(Harm harm) { return harm_names[static_cast<std::size_t>(harm)]; }
constexpr std::string_view name_of(Circumstance circumstance) {
  return circumstance_names[static_cast<std::size_t>(circumstance)];
}

/// What the user of a library risks.
struct Risk {
  std::string_view badge;  ///< A few words, which several small harms share.
  std::string_view sentence;
};
/// For a whole library, ask with its worst harm.
Risk risk_of(Harm harm);

/// Whether a hunt can tell which operations have such a fault. It confirms one hang and not each,
/// and any operation may show the state that another left behind.
constexpr bool is_tied_to_operation(FailureKind kind) {
  return kind != FailureKind::timed_out && kind != FailureKind::depends_on_state;
}

/// Failures that agree in all this most likely have one cause.
struct Cause {
  Harm harm = Harm::wrong_value;
  Circumstance circumstance = Circumstance::ordinary;
  FailureKind kind = FailureKind::wrong_value;
  /// The first of the operations that share the failing arithmetic, as add and subtract do. Absent
  /// if the fault lies in what a library does once for all operations, such as overflow or NaNs.
  std::optional<Operation> family;

  friend auto operator<=>(const Cause&, const Cause&) = default;
};

Circumstance circumstance_of(const Case& question, const Outcome& expected);

Cause cause_of(FailureKind kind, const Case& question, const Outcome& expected,
               const Outcome& actual);

/// Puts a stored cause together again.
Cause cause_of(FailureKind kind, Operation operation, Harm harm, Circumstance circumstance);

/// The same from run to run, and fit for a file's name: "wrong-value.add.great-length".
std::string name_of(const Cause& cause);

/// For people: "wrong value at the edge of the range".
std::string symptom_of(const Cause& cause);

/// Those of decimal64, of Python and .NET, and of decimal128.
inline constexpr std::array<std::int64_t, 3> everyday_precisions{16, 28, 34};
bool is_everyday(std::int64_t precision);

/// Whether a wrong value is off by more than its last digit. Each text starts with a result.
bool is_gross(std::string_view expected, std::string_view actual);

/// Some failures with one cause in one operation.
struct Sighting {
  Cause cause;
  Operation operation = Operation::apply;
  std::uint64_t count = 1;
  std::size_t size = 0;  ///< Of its example; the smaller is shown first.
  bool gross = false;
};

struct RankedCause {
  Cause cause;
  std::uint64_t count = 0;
  std::vector<Operation> operations;  ///< The most used first.
  /// Indexes of its sightings, by `operations` and then size. The first has the example to show.
  std::vector<std::size_t> members;
  bool gross = false;  ///< Any of them is.
};

/// Merges the sightings of each cause. The worst harm comes first; within a harm, the operations
/// that programs use most, then gross errors, and then the most failures.
std::vector<RankedCause> rank_causes(std::span<const Sighting> sightings);

/// "add, subtract and 3 more: wrong sign of zero"
std::string headline_of(const RankedCause& ranked);

}  // namespace decadic::audit
