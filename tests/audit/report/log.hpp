#pragma once

#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "audit/events/json_lines.hpp"
#include "audit/report/collector.hpp"

namespace decadic::audit::report {

/// Writes the event lines of runs, by default of the subjects "a" and "b".
class Log {
 public:
  explicit Log(std::vector<std::string> subjects = {"a", "b"}) : subjects_(std::move(subjects)) {}

  Log& run(const std::string& host = "here", Shard shard = {}, std::uint64_t seed = 1) {
    events::RunStarted started;
    started.seed = seed;
    started.machine.id = host;
    started.shard = shard;
    started.plan = plan;
    add(started);
    for (const std::string& name : subjects_) {
      events::SubjectSeen seen;
      seen.subject = seen.argument = seen.name = name;
      add(seen);
    }
    return *this;
  }
  Log& samples(const std::string& subject, std::uint64_t time, Scope scope = {},
               unsigned processes = 6) {
    for (unsigned process = 0; process < processes; ++process) {
      add(events::Samples{workload_, scope, subject, process, {{0, 100, 100 * time + process}}});
    }
    return *this;
  }
  Log& dataset() { return add(events::DatasetMade{workload_, 0, 100, 9, "f00d"}); }
  Log& withhold(const std::string& subject, events::Reason reason,
                const std::vector<Scope>& scopes = {}) {
    events::Withheld withheld;
    withheld.workload = workload_;
    withheld.subject = subject;
    withheld.reason = reason;
    withheld.scopes = scopes;
    return add(withheld);
  }
  Log& close(const std::vector<Scope>& scopes = {Scope::arithmetic_only}) {
    return add(events::Measured{workload_, scopes});
  }
  Log& cell(std::uint64_t a, std::uint64_t b) {
    return dataset().samples("a", a).samples("b", b).close();
  }
  Log& end() { return add(events::RunEnded{}); }
  Log& add(const events::Event& event) {
    text += events::to_line(event);
    return *this;
  }

  Results results() const {
    Collector collector;
    std::istringstream lines(text);
    events::read_lines(lines, "log", [&](const events::Event& event) { collector.add(event); });
    return collector.results();
  }

  std::vector<events::WorkloadId> plan;  ///< Of the runs that follow.
  std::string text;

 private:
  std::vector<std::string> subjects_;
  events::WorkloadId workload_{"rounded", "add", "general", 9};
};

}  // namespace decadic::audit::report
