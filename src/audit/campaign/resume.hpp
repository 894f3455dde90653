#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "audit/campaign/ledger.hpp"

namespace decadic::audit::campaign {

/// What the user named. Whatever is empty is left to the defaults.
struct Choices {
  std::vector<std::string> subjects;
  std::filesystem::path corpus;
  std::optional<std::uint64_t> seed;
};

/// Fills in what the user did not name from the run in `earlier`, if there is one. Throws, saying
/// what to name, rather than run a program that only the stored events name, or finish a run's
/// official tests with another corpus.
Choices resume(Choices named, const Ledger& earlier);

}  // namespace decadic::audit::campaign
