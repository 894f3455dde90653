#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "audit/bench/contender.hpp"
#include "audit/bench/suite.hpp"

namespace decadic::audit::campaign {

/// How much a workload adds to those of the tiers before it.
enum class Tier : std::uint8_t {
  essential,  ///< The five commonest operations at three sizes, wanted of every library.
  everyday,   ///< What a library of fixed width, or one that never rounds, can do instead.
  broad,      ///< Every operation at a few sizes.
  exact,      ///< The rest of `exact`, up to 20,000 digits.
  columns,    ///< Every series of whole columns, at one size.
  deep,       ///< The rest of the other suites, as far as they are quick.
  huge,
};

struct Planned {
  bench::Workload workload;
  Tier tier;
};

/// Every workload of every suite that a contender can time, once. Those that tell the most come
/// first, so that a run which ends at any point has gone broad before it went deep.
std::vector<Planned> by_priority(std::span<const bench::Contender> contenders);

}  // namespace decadic::audit::campaign
