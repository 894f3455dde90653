#pragma once

#include <optional>

#include "audit/model/cause.hpp"
#include "audit/subject/subject.hpp"

namespace decadic::audit::check {

/// A case that failed.
struct Example {
  Case question;
  Outcome expected;  ///< The oracle's answer.
  Outcome wanted;    ///< The same, rounded where the subject's claims say that it rounds.
  Outcome actual;
  Cause cause;
  /// The subject has no precision: that of the case only says how far the oracle went.
  bool at_own_length = false;
};

Example example_of(const Claims& claims, FailureKind kind, Case question, Outcome expected,
                   Outcome actual);

/// Nothing if `actual` passes or is no answer. A case that was cut off counts as timed out.
std::optional<Example> failure_in(const Claims& claims, Case question, Outcome expected,
                                  Outcome actual);

/// Asks the oracle and, if the case is fair to it, the subject.
std::optional<Example> try_case(Subject& subject, Case question);

/// How many leading digits of a wrong value are right, from 3 (or fewer) to 16 (or more).
int right_digits(const Example& example);

/// A total order on the examples of one cause: the grosser error first, and then the simpler case.
bool tells_more(const Example& a, const Example& b);

}  // namespace decadic::audit::check
