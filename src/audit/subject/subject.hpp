#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "audit/model/case.hpp"
#include "audit/model/claims.hpp"
#include "audit/model/scope.hpp"

namespace decadic::audit {

struct Description {
  std::string name;
  std::string version;
  std::string build;  ///< Compiler, flags, runtime or vector target, in words.
  bool has_jit = false;
  Claims claims;
  EnumSet<Scope> scopes{Scope::arithmetic_only, Scope::full_path};  ///< In which it can be timed.
  bool has_columns = false;  ///< Whether it can be timed on whole columns.
  std::string caveat{};      ///< What handicaps its times, if anything.
};

/// A decimal library that answers cases. One thread uses it at a time.
class Subject {
 public:
  virtual ~Subject() = default;
  virtual const Description& description() const = 0;
  /// Writes each case's outcome. A crash, hang or exception costs only the case that caused it.
  virtual void evaluate(std::span<const Case> cases, std::span<Outcome> outcomes) = 0;
  /// Whether a case that takes far longer than usual is `cut_off`, to spare the wait for a hang.
  virtual void hurry(bool /*hurried*/) {}
};

inline Outcome answer_of(Subject& subject, const Case& question) {
  Outcome outcome;
  subject.evaluate({&question, 1}, {&outcome, 1});
  return outcome;
}

/// Makes a fresh subject, with no state from earlier ones. Throws if it cannot start.
using SubjectFactory = std::function<std::unique_ptr<Subject>()>;

/// A missing value in a column, as an operand or a result.
inline constexpr std::string_view null_text = "null";

/// Columns in which row `i` holds the operands of case `i` modulo the number of cases.
struct Columns {
  std::span<const std::string> types;  ///< One for each number of a case, as `decimal128(15,2)`.
  std::int64_t rows = 0;               ///< No fewer than the cases.
};

/// A subject in a process of its own, which can time itself.
class TimedSubject : public Subject {
 public:
  /// How a step ended; `result` says why, unless it was answered.
  using Step = Outcome;

  /// Prepares `cases`, which share one operation and context.
  virtual Step load(std::span<const Case> cases, Scope scope) = 0;
  /// The same, as whole columns. `dump` then gives each case's distinct results, separated by
  /// blanks, and frees the columns.
  virtual Step fill(std::span<const Case> cases, const Columns& columns) = 0;
  /// Makes `passes` passes over the loaded cases by the subject's own clock, storing each result.
  virtual Step run(std::uint64_t passes, std::chrono::nanoseconds& elapsed) = 0;
  /// The results that the last pass stored. Timed loops keep no conditions for single cases.
  virtual Step dump(std::vector<std::string>& results) = 0;
};

using TimedSubjectFactory = std::function<std::unique_ptr<TimedSubject>()>;

}  // namespace decadic::audit
