#include "audit/campaign/ledger.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "audit/events/stages.hpp"

namespace decadic::audit::campaign {
namespace {

template <class Stage>
bool is_finished(const std::map<std::string, Stage>& stages, const std::string& subject) {
  return stages.contains(subject) && !stages.at(subject).cut_short;
}

void add_unlike_faults(std::vector<events::Fault>& faults, const std::vector<events::Fault>& more) {
  for (const events::Fault& fault : more) {
    const bool known = std::ranges::any_of(faults, [&](const events::Fault& other) {
      return other.cause == fault.cause && other.operation == fault.operation;
    });
    if (!known) faults.push_back(fault);
  }
}

std::uint64_t rows_not_run(events::Conformance tests) { return tests.rows["not_run"]; }

}  // namespace

void Ledger::add(const events::Event& event) {
  std::visit([this](const auto& body) { this->take(body); }, event);
}

void Ledger::begin_run(std::vector<events::SubjectSeen> subjects) {
  running_ = std::move(subjects);
  left_out_.clear();
  sampled_.clear();
}

bool Ledger::has_finished_tests(const std::string& subject) const {
  return is_finished(tests_, subject);
}

bool Ledger::has_finished_hunt(const std::string& subject) const {
  return is_finished(hunts_, subject);
}

std::optional<double> Ledger::thin_hunt_seconds(const std::string& subject) const {
  if (!hunts_.contains(subject)) return std::nullopt;
  const events::Hunt& hunt = hunts_.at(subject);
  if (hunt.thin.empty() || !hunt.summary) return std::nullopt;
  return hunt.summary->seconds;
}

events::Conformance Ledger::with_earlier_failures(events::Conformance attempt) const {
  if (!tests_.contains(attempt.subject)) return attempt;
  events::Conformance other = tests_.at(attempt.subject);
  if (attempt.cut_short && rows_not_run(attempt) > rows_not_run(other)) std::swap(attempt, other);
  add_unlike_faults(attempt.faults, other.faults);
  const std::set<std::string> known(attempt.failed_rows.begin(), attempt.failed_rows.end());
  std::ranges::copy_if(other.failed_rows, std::back_inserter(attempt.failed_rows),
                       [&](const std::string& row) { return !known.contains(row); });
  return attempt;
}

events::Hunt Ledger::with_earlier_failures(events::Hunt attempt) const {
  if (!hunts_.contains(attempt.subject)) return attempt;
  // Both began with the same cases, so the counts do not add up.
  const events::Hunt& earlier = hunts_.at(attempt.subject);
  attempt.cases = std::max(attempt.cases, earlier.cases);
  attempt.failed = std::max(attempt.failed, earlier.failed);
  attempt.within_one_ulp = std::max(attempt.within_one_ulp, earlier.within_one_ulp);
  add_unlike_faults(attempt.faults, earlier.faults);
  return attempt;
}

void Ledger::take(const events::RunStarted& event) {
  if (is_one_stage(event)) {
    throw std::runtime_error(fmt::format(
        "this is a run of {}, which an audit cannot resume; give the audit its own --out",
        event.command));
  }
  seed_ = event.seed;
  if (!event.corpus.empty()) corpus_ = event.corpus;
  begin_run({});
}

void Ledger::take(const events::SubjectSeen& event) {
  running_.push_back(event);
  if (std::ranges::count(subjects_, event.subject, &events::SubjectSeen::subject) == 0) {
    subjects_.push_back(event);
  }
}

void Ledger::take(const events::Conformance& event) {
  if (corpus_.empty()) corpus_ = event.corpus;  // Format 1 names it only here.
  tests_[event.subject] = event;
}

void Ledger::take(const events::Withheld& event) {
  if (event.reason == events::Reason::left_out) left_out_.push_back(event);
  if (event.scopes.empty()) sampled_.erase(event.subject);
  if (event.reason <= events::Reason::timed_out) setbacks_.push_back(event);
}

void Ledger::take(const events::Measured& event) {
  for (const Scope scope : event.scopes) {
    for (const events::SubjectSeen& seen : running_) {
      const bool left_out = std::ranges::any_of(left_out_, [&](const events::Withheld& withheld) {
        return withheld.subject == seen.subject &&
               (withheld.scopes.empty() || std::ranges::count(withheld.scopes, scope) > 0);
      });
      if (!left_out) settled_.emplace(event.workload, scope, seen.subject);
    }
  }
  for (const std::string& subject : std::exchange(sampled_, {})) {
    timed_.emplace(subject, event.workload.operation, event.workload.digits);
  }
  left_out_.clear();
}

}  // namespace decadic::audit::campaign
