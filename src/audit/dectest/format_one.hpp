#pragma once

#include <string_view>

#include "audit/model/cause.hpp"

namespace decadic::audit::dectest {

/// A failure in words, as format 1 of the summaries and the events stored it.
struct FailureText {
  FailureKind kind;
  std::string_view question, context, expected, actual;
};

/// What format 1 did not store.
struct Diagnosis {
  Operation operation;
  Cause cause;
  std::int64_t precision;
};

/// Reads it from the words. Throws if they name no operation.
Diagnosis diagnose(const FailureText& text);

}  // namespace decadic::audit::dectest
