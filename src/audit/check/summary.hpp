#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "audit/check/traits.hpp"
#include "audit/generate/schedule.hpp"
#include "audit/model/shard.hpp"
#include "audit/model/verdict.hpp"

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
  std::uint64_t not_run = 0;  ///< Left out, as the operation hung or kept crashing.
  std::int64_t most_digits = 0;
  std::array<std::uint64_t, trait_names.size()> reached{};

  Tally& operator+=(const Tally& other);
};

/// A case with both answers.
struct Example {
  Case question;
  Outcome expected;
  Outcome actual;
};

/// The failures of one kind in one operation, and the smallest of them.
struct Failure {
  FailureKind kind = FailureKind::wrong_value;
  std::uint64_t count = 0;
  std::uint64_t first = 0;  ///< The ordinal, in the operation's stream, of the first.
  Example example;

  Operation operation() const { return example.question.operation; }
};

struct Summary {
  Plan plan;  ///< With the operations that were run.
  Shard shard;
  std::string library;         ///< The subject's own name and version.
  std::vector<Tally> tallies;  ///< One for each of the plan's operations.
  /// The cases not asked, and the differences let pass, for each thing that is not claimed.
  std::array<std::uint64_t, excuse_names.size()> excused{};
  std::vector<Failure> failures;  ///< By operation, then kind.
  double seconds = 0;
  bool interrupted = false;
  /// Why a job had to go without its subject, if one did. It is not stored.
  std::string failed_start;

  Tally total() const;
  /// Joins `failure` to its group.
  void add(Failure failure);
  /// Adds another part of the same plan, run at the same time.
  void add(const Summary& part);
};

/// The summary of a whole run from those of its shards, which `sources` name in errors. Throws
/// unless they are all the shards of one run.
Summary merge(std::span<const Summary> shards, std::span<const std::string> sources);

/// A shell command that shows `failure` again.
std::string replay_command(const Plan& plan, const Failure& failure);

/// The examples as `.decTest` text, with the oracle's answers.
std::string to_dectest(const Summary& summary);

}  // namespace decadic::audit::check
