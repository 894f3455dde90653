#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "audit/events/event.hpp"

namespace decadic::audit::campaign {

/// What the events of an audit so far, resumed or not, leave to be done.
class Ledger {
 public:
  /// Throws for a run of `check` or `conform`, whose cases the user chose.
  void add(const events::Event& event);
  /// Stands for the first events of a run with these subjects.
  void begin_run(std::vector<events::SubjectSeen> subjects);

  /// That of the latest run.
  const std::optional<std::uint64_t>& seed() const { return seed_; }
  /// Those of all runs, in the order in which they first came.
  const std::vector<events::SubjectSeen>& subjects() const { return subjects_; }
  /// The folder of official tests that the audit last used, or empty.
  const std::string& corpus() const { return corpus_; }

  bool has_finished_tests(const std::string& subject) const;
  bool has_finished_hunt(const std::string& subject) const;
  /// How long the subject's hunt took, if it was thin.
  std::optional<double> thin_hunt_seconds(const std::string& subject) const;
  /// A second attempt at a stage, with all that the first one found: a record replaces the one
  /// before it, and the second attempt may have ended sooner.
  events::Conformance with_earlier_failures(events::Conformance attempt) const;
  events::Hunt with_earlier_failures(events::Hunt attempt) const;

  /// Whether the subject has a time in the cell, or a reason that more budget would not change.
  bool is_settled(const events::WorkloadId& workload, Scope scope,
                  const std::string& subject) const {
    return settled_.contains({workload, scope, subject});
  }
  /// Whether the subject was timed in the operation at this size, in any suite.
  bool has_time(const std::string& subject, const std::string& operation,
                std::int64_t digits) const {
    return timed_.contains({subject, operation, digits});
  }
  /// The workloads in which a subject was wrong, crashed or ran out of time.
  const std::vector<events::Withheld>& setbacks() const { return setbacks_; }

 private:
  void take(const events::RunStarted& event);
  void take(const events::SubjectSeen& event);
  void take(const events::Conformance& event);
  void take(const events::Hunt& event) { hunts_[event.subject] = event; }
  void take(const events::Withheld& event);
  void take(const events::Samples& event) { sampled_.insert(event.subject); }
  void take(const events::Measured& event);
  void take(const auto& /*event*/) {}

  std::optional<std::uint64_t> seed_;
  std::vector<events::SubjectSeen> subjects_;
  std::vector<events::SubjectSeen> running_;  ///< The subjects of the latest run.
  std::string corpus_;
  std::map<std::string, events::Conformance> tests_;
  std::map<std::string, events::Hunt> hunts_;
  std::vector<events::Withheld> setbacks_;
  std::vector<events::Withheld> left_out_;  ///< Of the workload that is being measured.
  std::set<std::string> sampled_;           ///< Likewise.
  std::set<std::tuple<events::WorkloadId, Scope, std::string>> settled_;
  std::set<std::tuple<std::string, std::string, std::int64_t>> timed_;
};

}  // namespace decadic::audit::campaign
