#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "audit/check/example.hpp"
#include "audit/check/traits.hpp"
#include "audit/generate/schedule.hpp"
#include "audit/model/shard.hpp"

namespace decadic::audit::check {

/// Which cases a hunt runs. The shards of one run share it.
struct Plan {
  std::string subject = "decadic";  ///< As `--subject` takes it; only for the replay commands.
  std::uint64_t seed = 1;
  std::vector<Operation> operations;  ///< If empty, all that the subject has.
  generate::Sizes sizes;
  std::optional<std::uint64_t> cases;  ///< Over all shards. If absent, until the time is up.

  friend bool operator==(const Plan&, const Plan&) = default;
};

/// The counts of one operation.
struct Tally {
  Operation operation = Operation::apply;
  std::uint64_t cases = 0;  ///< Those that the subject was asked and did not decline.
  std::uint64_t failed = 0;
  /// Off by the one ulp that is allowed where correct rounding is not claimed. Not in `failed`.
  std::uint64_t within_one_ulp = 0;
  std::uint64_t unsupported = 0;
  std::uint64_t not_run = 0;  ///< Left out, for hangs and crashes or as the run was cut short.
  std::int64_t most_digits = 0;
  std::array<std::uint64_t, trait_names.size()> reached{};
  std::uint64_t cut_off = 0;  ///< Given up as they took far longer than usual, and not judged.

  Tally& operator+=(const Tally& other);
};

/// The failures of one cause in one operation.
struct Failure {
  std::uint64_t count = 0;
  std::uint64_t first = 0;            ///< The ordinal, in the operation's stream, of the first.
  Example example;                    ///< The one that `tells_more` than the others.
  std::optional<Example> everyday{};  ///< Another at an everyday precision.
  bool known = false;

  Operation operation() const { return example.question.operation; }
  const Cause& cause() const { return example.cause; }
};

/// With fewer cases judged than this, the hunt of an operation is called thin.
inline constexpr std::uint64_t thin_hunt = 100;

struct Summary {
  Plan plan;  ///< With the operations that were run.
  Shard shard;
  std::string name, version;              ///< The subject's own.
  std::string known_list;                 ///< A hash of the known causes; empty if there were none.
  std::vector<Tally> tallies;             ///< One for each of the plan's operations.
  std::uint64_t operations_left_out = 0;  ///< Those that the subject has and the plan does not.
  /// The cases not asked, and the differences let pass, for each thing that is not claimed.
  std::array<std::uint64_t, excuse_names.size()> excused{};
  std::vector<Failure> failures;  ///< By operation, then cause.
  double seconds = 0;
  bool interrupted = false;
  /// An interrupt or a failed start left out cases that the plan or the other shards count on.
  bool cut_short = false;
  /// Why a job had to go without its subject, if one did.
  std::string failed_start;

  std::string library() const { return name + " " + version; }
  Tally total() const;
  /// The failed cases whose causes are listed as known.
  std::uint64_t known() const;
  std::vector<std::string> thin_operations() const;
  /// Joins `failure` to its group.
  void add(Failure failure);
  /// Adds another part of the same plan, run at the same time.
  void add(const Summary& part);
};

/// The causes of `failures`, whose members index it.
std::vector<RankedCause> causes_of(const Summary& summary);

/// The summary of a whole run from those of its shards, which `sources` name in errors. Throws
/// unless they are all the shards of one run.
Summary merge(std::span<const Summary> shards, std::span<const std::string> sources);

/// A shell command that shows `example` again. If that would be long, it runs up to the `first`
/// case that failed so.
std::string replay_command(const Plan& plan, const Example& example, std::uint64_t first);

/// The examples as `.decTest` text, with the oracle's answers.
std::string to_dectest(const Summary& summary);

}  // namespace decadic::audit::check
