#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "audit/subject/subject.hpp"

namespace decadic::audit::bench {

/// A subject in a benchmark, and the processes that stand for it. They start on demand.
class Contender {
 public:
  /// Starts a process to learn the description; throws if it cannot.
  Contender(std::string id, TimedSubjectFactory factory)
      : id_(std::move(id)), factory_(std::move(factory)), description_(factory_()->description()) {}

  const std::string& id() const { return id_; }
  const Description& description() const { return description_; }

  /// Answers single cases, so that doing so shapes no timed process's heap or compiled code.
  Subject& validator() { return slot(0); }
  TimedSubject& process(std::size_t index) { return slot(index + 1); }

  void end_processes() { processes_.clear(); }

 private:
  TimedSubject& slot(std::size_t index) {
    if (index >= processes_.size()) processes_.resize(index + 1);
    if (!processes_[index]) processes_[index] = factory_();
    return *processes_[index];
  }

  std::string id_;
  TimedSubjectFactory factory_;
  Description description_;
  std::vector<std::unique_ptr<TimedSubject>> processes_;
};

}  // namespace decadic::audit::bench
