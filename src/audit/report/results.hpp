#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "audit/events/event.hpp"
#include "audit/report/statistics.hpp"

namespace decadic::audit::report {

struct Run {
  events::RunStarted started;
  std::vector<events::SubjectSeen> subjects;
  std::optional<events::RunEnded> ended;

  /// As a shell would take it; empty for format 1, which does not record it.
  std::string command_line() const;
};

/// A subject's part in a cell: a timing, or why it has none.
struct Entry {
  std::string subject;
  std::optional<events::Withheld> withheld;  ///< A failure names the workload that showed it.
  std::optional<Timing> timing;
  std::optional<Comparison> comparison;  ///< With the baseline, if they were timed together.
  /// The operation took clearly longer alone than with parsing, so neither time enters a mean.
  bool contradicted = false;

  /// The decision, or the reason that there is none.
  std::string_view verdict() const;
  bool is_left_out() const { return withheld && withheld->reason == events::Reason::left_out; }
};

/// Two entries of a cell that were timed together, by their places in it.
struct Pair {
  std::size_t subject = 0;
  std::size_t baseline = 0;  ///< The earlier of the two.
  Comparison comparison;
};

/// One workload in one scope, as one run measured it. So its subjects shared a machine.
struct Cell {
  events::WorkloadId workload;
  Scope scope = Scope::arithmetic_only;
  std::size_t run = 0;
  std::vector<events::DatasetMade> datasets;
  std::vector<Entry> entries;  ///< The baseline first.
  std::vector<Pair> pairs;

  const Entry* find(std::string_view subject) const;
  /// Needs two of `entries`, in either order.
  std::optional<Comparison> compare(const Entry& subject, const Entry& baseline) const;
  bool is_contradicted(const Pair& pair) const {
    return entries[pair.subject].contradicted || entries[pair.baseline].contradicted;
  }
};

struct Library {
  events::SubjectSeen seen;
  std::string label;  ///< For people; no two libraries share one.
  std::optional<events::Conformance> conformance;
  std::optional<events::Hunt> hunt;
  std::vector<events::Withheld> failures;  ///< The workloads in which it was wrong or crashed.
  std::set<events::WorkloadId> validated;  ///< Those in which it got a dataset right.

  bool has_faults() const;
};

/// What the events of any number of runs amount to.
struct Results {
  std::vector<Run> runs;
  std::vector<Library> libraries;
  std::vector<events::Missing> missing;
  /// Those planned or measured, each series together and in rising size.
  std::vector<events::WorkloadId> workloads;
  std::vector<Cell> cells;  ///< By suite and scope, and then as `workloads`.
  /// What a reader must know to trust the rest: a partial run, mixed machines, a cut file.
  std::vector<std::string> warnings;
  bool unfinished = false;  ///< A run was interrupted or killed, and not resumed.
  bool lacks_shards = false;

  const Library* find(std::string_view subject) const;
  /// Needs a subject that is among the libraries.
  const std::string& label(std::string_view subject) const { return find(subject)->label; }
  /// Those of the runs, in words.
  std::set<std::string> machines() const;
};

/// "exact add, 4,096 digits (general)"
std::string to_string(const events::WorkloadId& workload);

}  // namespace decadic::audit::report
