#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace decadic::audit {

/// One of `count` parts of a run. Item k, counted from 0, belongs to shard k mod `count`.
struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;

  constexpr bool owns(std::uint64_t item) const { return item % count == index; }
  friend constexpr bool operator==(const Shard&, const Shard&) = default;
};

/// The stored result of one shard.
struct StoredShard {
  Shard shard;
  std::string run;     ///< Equal in the shards of one run.
  std::string source;  ///< Names it in messages.
};

/// Throws unless these, of which there is at least one, are all the shards of one run, each once.
void require_whole_run(std::span<const StoredShard> shards);

}  // namespace decadic::audit
