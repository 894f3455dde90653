#include "decadic/runtime.hpp"
#include "engine/columns/arrow/memory.hpp"
#include "engine/natural/block.hpp"

namespace decadic {

void release_cached_memory() noexcept {
  detail::release_cached_blocks();
  columns::arrow::release_kept_memory();
}

}  // namespace decadic
