#pragma once

#include <cstdint>

namespace decadic::audit {

/// One of `count` parts of a run. Item k, counted from 0, belongs to shard k mod `count`.
struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;

  constexpr bool owns(std::uint64_t item) const { return item % count == index; }
  friend constexpr bool operator==(const Shard&, const Shard&) = default;
};

}  // namespace decadic::audit
