#include "audit/campaign/budget.hpp"

#include <algorithm>

namespace decadic::audit::campaign {
namespace {

constexpr double official_tests_share = 0.18;
/// A quick library needs no more for the official tests, so a small budget stretches to give it.
constexpr double quick_tests_seconds = 1.5;
constexpr double hunts_share = 0.1;
/// Of the benchmark's time, for all but the first two subjects.
constexpr double others_share = 0.35;
/// Warming up makes a workload about this many times dearer under a JIT.
constexpr double jit_weight = 5;
/// The shares by which a subject may overdraw its own, for the times that it is owed.
constexpr double overdraft_shares = 3;

/// Zero for one that times no single numbers.
double weight_of(const bench::Contender& contender) {
  if (contender.description().scopes.empty()) return 0;
  return contender.description().has_jit ? jit_weight : 1;
}

}  // namespace

Pool::Pool(double seconds, std::size_t subjects, double sure_part)
    : left_(seconds),
      takers_(static_cast<double>(subjects)),
      equal_share_(seconds / takers_),
      least_(sure_part * equal_share_) {}

Pool Pool::for_official_tests(double budget, std::size_t subjects) {
  const double stretched =
      std::min(quick_tests_seconds * static_cast<double>(subjects), budget / 2);
  return {std::max(budget * official_tests_share, stretched), subjects, 1};
}

Pool Pool::for_hunts(double budget, std::size_t subjects) {
  return {budget * hunts_share, subjects, 0.5};
}

double Pool::most() const {
  return std::clamp(left_ / std::min(takers_, 3.0), least_, 2 * equal_share_);
}

double Pool::even_share() const { return std::max(left_ / takers_, least_); }

void Pool::spend(double seconds) {
  left_ -= seconds;
  --takers_;
}

Shares::Shares(std::span<const bench::Contender> contenders, double seconds)
    : contenders_(contenders) {
  std::size_t leads = 0;
  for (int timed = 0; leads < contenders.size() && timed < 2; ++leads) {
    timed += weight_of(contenders[leads]) > 0 ? 1 : 0;
  }
  shares_.resize(leads);
  double weights = 0;
  for (const bench::Contender& other : contenders.subspan(leads)) weights += weight_of(other);
  for (const bench::Contender& other : contenders.subspan(leads)) {
    if (weight_of(other) == 0) {
      shares_.emplace_back();
      continue;
    }
    shares_.push_back({.limit = seconds * others_share * weight_of(other) / weights,
                       .first_scope_only = other.description().has_jit});
  }
}

std::vector<bench::Allowance> Shares::allowances(const Planned& planned,
                                                 const Ledger& ledger) const {
  std::vector<bench::Allowance> allowances = shares_;
  if (planned.tier > Tier::everyday) return allowances;
  const events::WorkloadId id = planned.workload.id();
  for (std::size_t place = 0; place < allowances.size(); ++place) {
    if (ledger.has_time(contenders_[place].id(), id.operation, id.digits)) continue;
    allowances[place].overdraft = overdraft_shares * allowances[place].limit;
  }
  return allowances;
}

std::span<const Scope> first_scopes(const Planned& planned) {
  const auto& [workload, tier] = planned;
  if (!workload.suite->exact_results) {
    return std::span(every_scope).first(tier <= Tier::broad ? 3 : 2);
  }
  // Past this size a peer's root takes seconds in each scope.
  return std::span(every_scope).first(tier <= Tier::broad && workload.digits <= 4'096 ? 2 : 1);
}

}  // namespace decadic::audit::campaign
