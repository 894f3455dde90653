#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>

#include "audit/subject/launch.hpp"
#include "audit/subject/subject.hpp"

namespace decadic::audit {

/// Null if the subject does not start, which must not cost the results already in hand.
std::unique_ptr<Subject> try_to_start(const SubjectFactory& factory);

/// Asks failed cases again, apart from the state that earlier cases left behind.
///
/// The first hundred get a process each, and later ones share one for every hundred. A subject that
/// is slow to start shares sooner: starting may take `grace`, and after that a tenth of the time.
class Witness {
 public:
  Witness(SubjectFactory factory, Seconds grace) : factory_(std::move(factory)), credit_(grace) {}

  /// Nothing if the subject will not start, or does not take the case on.
  std::optional<Outcome> replay(const Case& question);

  /// If a case that threw changes a later answer of a fresh subject, adds that to its cause. Does
  /// nothing once processes are shared.
  void note_leaked_state(const Case& question, Outcome& outcome);

 private:
  using Clock = std::chrono::steady_clock;

  std::unique_ptr<Subject> start();
  bool has_time() const;

  SubjectFactory factory_;
  Seconds credit_;  ///< The grace, less the time that starting has taken.
  Clock::time_point began_ = Clock::now();
  std::unique_ptr<Subject> subject_;
  std::size_t replays_ = 0;
  bool starts_ = true;
};

}  // namespace decadic::audit
