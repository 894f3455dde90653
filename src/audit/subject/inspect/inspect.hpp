#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "audit/subject/subject.hpp"

namespace decadic::audit {

struct Remark {
  std::string topic;
  std::string observed;
  std::string advice;
};

struct Inspection {
  std::size_t checks = 0;
  std::vector<Remark> problems;  ///< At most one for each topic, but every idle claim.
  std::vector<Remark> notes;     ///< What is allowed, but limits the audit.
};

/// Tries an adapter against the protocol and its own claims. `reference` gives the right answers.
Inspection inspect_adapter(const TimedSubjectFactory& factory, Subject& reference);

}  // namespace decadic::audit
