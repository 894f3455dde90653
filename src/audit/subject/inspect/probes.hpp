#pragma once

#include <string>
#include <vector>

#include "audit/model/claims.hpp"

namespace decadic::audit {

/// An easy case that tries one thing.
struct Probe {
  std::string topic;
  std::string advice;  ///< What to fix if the answer is wrong.
  Case question;
};

/// Probes of each operation, rounding, feature and condition claimed, and of the mistakes that
/// adapters commonly make. Some depend on their order.
std::vector<Probe> probes_for(const Claims& claims);

}  // namespace decadic::audit
