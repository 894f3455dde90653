#pragma once

#include <string>
#include <utility>
#include <vector>

#include "audit/model/claims.hpp"

namespace decadic::audit {

/// The claims as topics and words: what holds for most operations, then how the others differ.
std::vector<std::pair<std::string, std::string>> describe(const Claims& claims);

}  // namespace decadic::audit
