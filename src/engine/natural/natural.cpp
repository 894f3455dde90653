#include "engine/natural/natural.hpp"

#include <new>

namespace decadic::detail {

Block* compacted(Block* block, std::size_t size) noexcept try {
  Natural copy(Limbs(block->limbs(), size));
  free_block(block);
  return copy.take_block();
} catch (const std::bad_alloc&) {
  return block;  // The number stays right in the larger one.
}

}  // namespace decadic::detail
