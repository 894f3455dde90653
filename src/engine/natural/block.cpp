#include "engine/natural/block.hpp"

#include <new>
#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif
#if __has_include(<sys/single_threaded.h>)
#include <sys/single_threaded.h>
#endif

namespace decadic::detail {
namespace {

constinit BlockCache no_cache;  // Only ever read.

/// Returns the holders that the block had. A locked write costs as much as a short sum, and a
/// process that has never started a thread needs none.
template <std::memory_order Order>
std::size_t add_holders(Block* block, std::size_t count) {
#if __has_include(<sys/single_threaded.h>)
  if (__libc_single_threaded != 0) return std::exchange(block->holders, block->holders + count);
#endif
  return std::atomic_ref(block->holders).fetch_add(count, Order);
}

/// Gives its thread a cache until the thread ends.
class CacheOwner {
 public:
  CacheOwner() : cache_(new(std::nothrow) BlockCache{.room = BlockCache::total_limbs}) {
    if (cache_ != nullptr) block_cache = cache_;
  }
  CacheOwner(const CacheOwner&) = delete;
  ~CacheOwner() {
    release_cached_blocks();
    block_cache = &no_cache;
    delete cache_;
  }

 private:
  BlockCache* cache_;
};

}  // namespace

void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t page = std::size_t{1} << 21;
  if (bytes < 2 * page) return;
  const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(memory) % page;
  madvise(static_cast<char*>(memory) + skipped, (bytes - skipped) / page * page, MADV_HUGEPAGE);
#endif
}

constinit thread_local BlockCache* block_cache = &no_cache;

Block* allocate_other_block(std::size_t limbs) {
  if (limbs >> 31 != 0) throw std::bad_alloc();
  if (Block* kept = cached_block(limbs)) return kept;
  // A flag of its own, since a destroyed `owner` may not be passed again.
  thread_local constinit bool had_cache = false;
  if (!std::exchange(had_cache, true)) thread_local const CacheOwner owner;
  const SizeClass size(limbs);
  void* memory = ::operator new(sizeof(Block) + size.capacity * sizeof(Limb));
  prefer_huge_pages(memory, size.capacity * sizeof(Limb));
  auto* const block = new (memory) Block{.holders = 1,
                                         .size_class = static_cast<std::uint32_t>(size.index),
                                         .capacity = static_cast<std::uint32_t>(size.capacity)};
  return block;
}

[[gnu::noinline]] void free_block_without_room(Block* block) noexcept {
  // A full cache is emptied, so that sizes no longer in use do not keep the current ones out.
  if (block->capacity < BlockCache::total_limbs / 4) release_cached_blocks();
  ::operator delete(block);
}

void share(Block* block) noexcept { add_holders<std::memory_order_relaxed>(block, 1); }

[[gnu::noinline]] void release_shared(Block* block) noexcept {
  if (add_holders<std::memory_order_acq_rel>(block, -1) == 1) free_block(block);
}

void release(Block* block) noexcept { drop_share(block); }

void release_cached_blocks() noexcept {
  if (block_cache == &no_cache) return;
  for (Block*& first : block_cache->kept) {
    while (first != nullptr) ::operator delete(std::exchange(first, unpoisoned(first)->next));
  }
  block_cache->room = BlockCache::total_limbs;
}

}  // namespace decadic::detail
