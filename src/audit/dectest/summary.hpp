#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "audit/dectest/known_failures.hpp"
#include "audit/dectest/row.hpp"
#include "audit/model/cause.hpp"
#include "audit/model/shard.hpp"

namespace decadic::audit::dectest {

/// Rows by disposition.
struct Counters {
  std::array<std::uint64_t, disposition_names.size()> counts{};

  std::uint64_t& operator[](Disposition which) { return counts[static_cast<std::size_t>(which)]; }
  std::uint64_t operator[](Disposition which) const {
    return counts[static_cast<std::size_t>(which)];
  }
  std::uint64_t selected() const;
  std::uint64_t executable() const {
    return (*this)[Disposition::passed] + (*this)[Disposition::failed];
  }
  std::uint64_t skipped() const { return selected() - executable(); }

  friend bool operator==(const Counters&, const Counters&) = default;
};

struct SourceFile {
  std::string path;
  std::string name;  ///< The last part of the path, or more of it if an earlier file has that name.
};

/// Where a row stands.
struct Place {
  std::uint64_t order = 0;  ///< Among the rows that the filters let through, in all shards.
  std::size_t file = 0;     ///< Indexes `Summary::files`.
  std::uint64_t line = 0;
};

/// Its texts are printable ASCII, and written as in a row.
struct Failure {
  Place place;
  std::string id;
  Operation operation = Operation::apply;
  Cause cause;
  std::int64_t precision = 0;
  bool known = false;
  std::string question, context, expected, actual;
};

/// The rows that were skipped for one reason.
struct SkipGroup {
  std::uint64_t count = 0;
  Place first;
};

/// Input that could not be used.
struct Problem {
  std::string file;
  std::uint64_t line = 0;  ///< 0 if it concerns the whole file.
  std::string cause;
};

struct RowRecord {
  Place place;
  std::string id;
  Disposition disposition;
  bool known = false;  ///< It is listed as a known failure.
};

/// Above the size of the official suites together, so a run of those lists every failure.
inline constexpr std::size_t failure_limit = 100'000;

struct Summary {
  std::string subject;
  std::string subject_version;
  Shard shard;
  std::string fingerprint;  ///< Of all that decides the results; only in one shard of several.
  bool strict = false;

  std::vector<SourceFile> files;
  std::vector<Problem> problems;
  std::vector<Problem> warnings;  ///< Files that an index in a folder names, but that are absent.
  std::uint64_t total = 0;        ///< The rows read, selected or not.
  Counters counters;
  std::uint64_t known = 0;  ///< The failed rows that are listed as known.
  std::array<Counters, operations.size()> by_operation;  ///< Indexed by `Operation`.
  /// Indexed by `Excuse`: the rows that each kept from being asked, and those that it let pass.
  std::array<std::uint64_t, excuse_names.size()> not_asked{}, excused{};
  std::map<std::pair<Disposition, std::string>, SkipGroup> skips;
  /// The first `failure_limit`: those not known, then the known, each in the order of the rows.
  std::vector<Failure> failures;
  KnownFailures now_passing;
  /// Of the rows `not_run`, those that seemed to hang as others had. They may be listed as known.
  std::multiset<RowKey> cut_off;
  std::uint64_t known_cut_off = 0;
  bool interrupted = false;    ///< Rows were left unrun because the run was told to stop.
  std::string failed_start;    ///< Why a job had to go without its subject, if one did.
  std::deque<RowRecord> rows;  ///< Every selected row in order, if that was asked for.

  RowKey key_of(const Failure& failure) const {
    return {files[failure.place.file].name, failure.id};
  }
  bool is_cut_short() const { return interrupted || !failed_start.empty(); }
  /// Counts `group` among the rows skipped for this reason.
  void add_skips(Disposition disposition, const std::string& reason, const SkipGroup& group);
  /// Sorts and bounds `failures`, and settles `now_passing`, whatever order the rows came in.
  void tidy();
};

/// The causes of `failures`, whose members index it.
std::vector<RankedCause> causes_of(const Summary& summary);

enum class Conclusion : std::uint8_t {
  conforms,
  wrong,  ///< A row failed or was not run and is not known to, or is unsupported under `strict`.
  nothing_run,
  bad_input,
};
Conclusion conclude(const Summary& summary);

/// Adds up the shards of one run, given in any order. Throws if one is missing, repeated or
/// foreign. `sources` names them for the message.
Summary merge(std::vector<Summary> shards, const std::vector<std::string>& sources);

}  // namespace decadic::audit::dectest
