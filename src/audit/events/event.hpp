#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "audit/model/cause.hpp"
#include "audit/model/shard.hpp"
#include "audit/subject/subject.hpp"

namespace decadic::audit::check {
struct Summary;
}
namespace decadic::audit::dectest {
struct Summary;
}

// What a run records. Reports are built from these alone. Every event belongs to the latest
// `RunStarted` before it, and names a subject as the user did. docs/events.md describes the fields.
namespace decadic::audit::events {

/// One operation on one class of input at one size.
struct WorkloadId {
  std::string suite;
  std::string operation;
  std::string input;
  std::int64_t digits = 0;
  std::int64_t rows = 0;  ///< Of whole columns; 0 for single numbers.

  /// What grows along a series, and what it counts.
  std::int64_t size() const { return rows > 0 ? rows : digits; }
  std::string_view unit() const { return rows > 0 ? "row" : "digit"; }

  friend auto operator<=>(const WorkloadId&, const WorkloadId&) = default;
};

struct Machine {
  std::string id;  ///< Tells hosts apart without naming them.
  std::string processor;
  unsigned cores = 0;
  std::string system;

  friend auto operator<=>(const Machine&, const Machine&) = default;
};

/// How timings are taken. Durations are in seconds.
struct Method {
  double batch = 0.0005;
  unsigned repetitions = 20;  ///< Of each dataset, over all processes.
  unsigned processes = 10;
  double cell_budget = 1;  ///< A cell whose passes would take longer gets fewer samples.
  double jit_warm_up = 0.5;
  /// Whether processes serve all operations, and warming up and repeating end once more of them
  /// would tell nothing new.
  bool brisk = false;
  double timeout = 5;
};

/// An example of one cause of failure in one operation. Long numbers are abridged, except in
/// `dectest`.
struct Fault {
  std::string kind;
  std::string operation;
  std::uint64_t count = 1;  ///< The failures that it stands for.
  std::string question;
  std::string context;
  std::string expected;
  std::string actual;
  std::string command;  ///< Replays it in a shell.
  std::string dectest;  ///< The case as a `.decTest` file, or empty.
  Cause cause{};
  std::string place{};  ///< `file:line: id`, if it is a row.
  /// None or one: the same cause at an everyday precision, unless this example is at one.
  std::vector<Fault> everyday{};
};

struct RunStarted {
  std::string command;
  std::string tool_version;
  std::string flags;  ///< With which the bundled C++ adapters were compiled.
  std::string time;
  std::uint64_t seed = 0;
  Shard shard;
  Machine machine;
  Method method;
  std::size_t workloads = 0;             ///< How many are planned, those of a resumed run included.
  std::vector<WorkloadId> plan{};        ///< Which they are. Format 1 does not say.
  std::vector<std::string> arguments{};  ///< The command line, without the program's name.
  std::string corpus{};                  ///< An audit's official tests, as an absolute path.
};

/// A run's subjects come in order; the first is the baseline.
struct SubjectSeen {
  std::string subject;
  std::string argument;  ///< `subject` without the `#2` of a repeated one.
  std::string name;
  std::string version;
  std::string build;
  bool has_jit = false;
  std::string caveat{};  ///< What handicaps its times, if anything.
};

/// A library or corpus that the run went without.
struct Missing {
  std::string name;
  std::string how_to_get;
};

using Counts = std::map<std::string, std::uint64_t>;

/// Like `Hunt`, it holds the command's own summary, from which its other fields are computed.
/// Format 1 kept only those.
struct Conformance {
  std::string subject;
  std::string corpus;
  Counts rows;                               ///< By disposition.
  std::map<std::string, Counts> operations;  ///< The same for each operation.
  Counts not_asked;                          ///< Rows, by what the subject lacks.
  Counts excused;                            ///< Rows, by the difference forgiven.
  bool cut_short = false;                    ///< By the budget or an interrupt.
  std::vector<std::string> failed_rows;      ///< Each is a file's name and an id.
  std::vector<Fault> faults;                 ///< The shortest row for each operation and cause.
  std::shared_ptr<const dectest::Summary> summary{};
};

struct Hunt {
  std::string subject;
  std::uint64_t cases = 0;
  std::uint64_t failed = 0;
  std::uint64_t within_one_ulp = 0;  ///< Allowed by the specification, and not in `failed`.
  bool cut_short = false;
  std::vector<Fault> faults;        ///< Shrunk.
  std::vector<std::string> thin{};  ///< The operations of which too few cases were judged.
  std::shared_ptr<const check::Summary> summary{};
};

struct DatasetMade {
  WorkloadId workload;
  std::size_t dataset = 0;
  std::size_t cases = 0;
  std::int64_t precision = 0;
  std::string sha256;
};

/// Every answer to a dataset, with its conditions, agreed with the oracle's.
struct Validated {
  WorkloadId workload;
  std::string subject;
  std::size_t dataset = 0;
};

enum class Reason : std::uint8_t {
  wrong,
  crashed,
  timed_out,
  above_ceiling,
  unsupported,
  left_out
};
inline constexpr std::array<std::string_view, 6> reason_names{
    "failed", "crashed", "timed_out", "above_ceiling", "unsupported", "left_out"};

constexpr std::string_view name_of(Reason reason) {
  return reason_names[static_cast<std::size_t>(reason)];
}
constexpr bool is_failure(Reason reason) { return reason <= Reason::crashed; }

/// Why a subject gets no time for a workload.
struct Withheld {
  WorkloadId workload;
  std::string subject;
  Reason reason = Reason::wrong;
  std::string detail;
  std::vector<Fault> faults;
  std::vector<Scope> scopes{};  ///< If any are listed, it may have a time in the others.
};

struct Batch {
  std::size_t dataset = 0;
  std::uint64_t operations = 0;
  std::uint64_t nanoseconds = 0;
};

/// What one process timed; the results that it stored agreed with the oracle's. A batch pairs with
/// the one at the same place in another subject's event for the same workload, scope and process.
struct Samples {
  WorkloadId workload;
  Scope scope = Scope::arithmetic_only;
  std::string subject;
  unsigned process = 0;
  std::vector<Batch> batches;
};

/// Closes a workload. The samples of one that is never closed are not used.
struct Measured {
  WorkloadId workload;
  std::vector<Scope> scopes;
};

enum class Ending : std::uint8_t { complete, budget, interrupted };
inline constexpr std::array<std::string_view, 3> ending_names{"complete", "budget", "interrupted"};

struct RunEnded {
  Ending ending = Ending::complete;
  double seconds = 0;
};

using Event = std::variant<RunStarted, SubjectSeen, Missing, Conformance, Hunt, DatasetMade,
                           Validated, Withheld, Samples, Measured, RunEnded>;

using Sink = std::function<void(const Event&)>;

}  // namespace decadic::audit::events
