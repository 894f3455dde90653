#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "audit/subject/subject.hpp"

namespace decadic::cli {

/// The deadline for one case.
using Timeout = std::chrono::duration<double>;
inline constexpr Timeout default_timeout{5};

/// The subject called `name`, or `cmd:PROGRAM ARG...`. Each is an adapter process.
/// Throws, saying how to get it, if the subject is unknown or missing.
audit::SubjectFactory find_subject(const std::string& name, Timeout timeout);

/// As `find_subject`, for any but the oracle.
audit::TimedSubjectFactory find_timed_subject(const std::string& name, Timeout timeout);

struct KnownLibrary {
  std::string name;
  bool present;
  std::string how_to_get;
  bool has_columns = false;
};

/// The libraries that have an adapter, the engine first.
std::vector<KnownLibrary> known_libraries();

}  // namespace decadic::cli
