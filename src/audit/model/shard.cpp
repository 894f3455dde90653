#include "audit/model/shard.hpp"

#include <fmt/core.h>

#include <map>
#include <stdexcept>

namespace decadic::audit {

void require_whole_run(std::span<const StoredShard> shards) {
  const StoredShard& first = shards.front();
  std::map<std::uint64_t, std::string_view> seen;
  for (const auto& [shard, run, source] : shards) {
    if (shard.count != first.shard.count || run != first.run) {
      throw std::runtime_error(fmt::format(
          "{} and {} are of different runs: the subject, input, options or number of shards differ",
          first.source, source));
    }
    if (const auto [earlier, fresh] = seen.emplace(shard.index, source); !fresh) {
      throw std::runtime_error(fmt::format("shard {}/{} is repeated: in {} and in {}", shard.index,
                                           shard.count, earlier->second, source));
    }
  }
  for (std::uint64_t index = 0; index < first.shard.count; ++index) {
    if (seen.contains(index)) continue;
    throw std::runtime_error(fmt::format("shard {}/{} is missing", index, first.shard.count));
  }
}

}  // namespace decadic::audit
