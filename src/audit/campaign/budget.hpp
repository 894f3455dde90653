#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "audit/bench/contender.hpp"
#include "audit/bench/setup.hpp"
#include "audit/campaign/ledger.hpp"
#include "audit/campaign/priority.hpp"

// How an audit shares out its seconds. docs/audit.md has the same rules in words.
namespace decadic::audit::campaign {

/// Seconds that subjects draw on in turn. What one leaves goes to the later ones, and none can take
/// their whole share, even by overrunning its own.
class Pool {
 public:
  static Pool for_official_tests(double budget, std::size_t subjects);
  static Pool for_hunts(double budget, std::size_t subjects);

  /// For a stage that ends by itself, and so may borrow from the later subjects: a third of what is
  /// left, and at most two equal shares.
  double most() const;
  /// For one that uses all that it is given.
  double even_share() const;
  /// Ends a subject's turn.
  void spend(double seconds);

 private:
  /// Each subject is sure of `sure_part` of an equal share.
  Pool(double seconds, std::size_t subjects, double sure_part);

  double left_;
  double takers_;
  double equal_share_;
  double least_;  ///< What each is sure of.
};

/// The benchmark's seconds, by subject. The first two that can be timed have no limit, since a
/// comparison needs them both; the others have a fixed share. Those that time only columns need
/// none, since the plan puts columns after all that is owed.
class Shares {
 public:
  Shares(std::span<const bench::Contender> contenders, double seconds);

  /// One for each contender. A subject is owed one time for each operation and size of the first
  /// two tiers, and has an overdraft for those alone, so that nothing else can use it up.
  std::vector<bench::Allowance> allowances(const Planned& planned, const Ledger& ledger) const;

 private:
  std::span<const bench::Contender> contenders_;
  std::vector<bench::Allowance> shares_;
};

/// The scopes that a workload gets before every workload has had its turn.
std::span<const Scope> first_scopes(const Planned& planned);

}  // namespace decadic::audit::campaign
