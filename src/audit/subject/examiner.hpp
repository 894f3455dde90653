#pragma once

#include <memory>
#include <span>

#include "audit/model/verdict.hpp"
#include "audit/subject/subject.hpp"
#include "audit/subject/witness.hpp"

namespace decadic::audit {

/// Asks a subject, judges its answers, and tells the failures that depend on earlier state.
class Examiner {
 public:
  /// Starts the subject; throws if it cannot.
  explicit Examiner(SubjectFactory factory);

  const Description& description() const { return subject_->description(); }

  /// See `Subject::hurry`.
  void hurry(bool hurried) { hurried_ = hurried; }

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
  Witness witness_{factory_, Seconds{1}};
  bool hurried_ = false;
  bool spoilt_ = false;  ///< The subject holds leaked state, and no other would start.
  EnumSet<Operation> stuck_on_quotients_;
};

}  // namespace decadic::audit
