#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "audit/model/verdict.hpp"
#include "audit/subject/subject.hpp"

namespace decadic::audit {

/// Asks a subject, judges its answers, and tells the failures that depend on earlier state.
class Examiner {
 public:
  /// Starts the subject; throws if it cannot.
  explicit Examiner(SubjectFactory factory);

  const Description& description() const { return subject_->description(); }

  /// Writes each case's outcome and, if it `was_asked`, its verdict. The spans have one length;
  /// leave out the cases for which the subject `lacks` something.
  ///
  /// A failure other than a time-out is replayed in a fresh subject. If it passes there, its kind
  /// is `depends_on_state`, and the later cases are asked again of a clean subject.
  void examine(std::span<const Case> cases, std::span<const Outcome> expected,
               std::span<Outcome> actual, std::span<Verdict> verdicts);

 private:
  void ask(std::span<const Case> cases, std::span<const Outcome> expected,
           std::span<Outcome> actual);
  bool passes_alone(const Case& question, const Outcome& expected, const Outcome& actual);

  SubjectFactory factory_;
  std::unique_ptr<Subject> subject_;
  std::unique_ptr<Subject> witness_;
  std::size_t replays_ = 0;
  bool can_replay_ = true;
  bool spoilt_ = false;  ///< The subject holds leaked state, and no other would start.
  EnumSet<Operation> stuck_on_quotients_;
};

/// If a case that threw changes a later answer of a fresh subject, adds that to its cause.
void note_leaked_state(const SubjectFactory& factory, const Case& question, Outcome& outcome);

}  // namespace decadic::audit
