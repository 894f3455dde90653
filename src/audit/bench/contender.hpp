#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "audit/bench/suite.hpp"
#include "audit/events/event.hpp"
#include "audit/subject/subject.hpp"

namespace decadic::audit::bench {

/// A subject in a benchmark, and the processes that stand for it. They start on demand, and
/// asking for one throws if it cannot.
class Contender {
 public:
  /// Starts a process to learn the description; throws if it cannot. `copy` counts, from 1, the
  /// times that `name` has been entered.
  Contender(std::string name, TimedSubjectFactory factory, int copy = 1)
      : name_(std::move(name)),
        copy_(copy),
        factory_(std::move(factory)),
        description_(factory_()->description()) {}

  /// As the command line has it.
  const std::string& name() const { return name_; }
  /// The name, and `#2` or so after a repeated one.
  std::string id() const { return copy_ == 1 ? name_ : name_ + '#' + std::to_string(copy_); }
  events::SubjectSeen sighting() const;
  const Description& description() const { return description_; }

  /// Answers single cases, so that doing so shapes no timed process's heap or compiled code.
  Subject& validator() { return slot(0); }
  TimedSubject& process(std::size_t index) { return slot(index + 1); }

  void end_processes() { processes_.clear(); }

  /// Its account: the seconds that the benchmark has spent on it.
  double spent() const { return spent_; }
  void charge(double seconds) { spent_ += seconds; }

 private:
  TimedSubject& slot(std::size_t index);

  std::string name_;
  int copy_;
  TimedSubjectFactory factory_;
  Description description_;
  std::vector<std::unique_ptr<TimedSubject>> processes_;
  double spent_ = 0;
};

/// Starts a subject and adds it, numbering a name that is there already.
void enter(std::vector<Contender>& contenders, const std::string& name,
           TimedSubjectFactory factory);

bool any_can_time(std::span<const Contender> contenders, const Suite& suite);

std::vector<events::SubjectSeen> sightings(std::span<const Contender> contenders);

}  // namespace decadic::audit::bench
