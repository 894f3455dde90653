#pragma once

// Storage for limbs. Each thread keeps the blocks that it frees, by size, so a steady loop never
// calls the allocator.

#include <array>
#include <atomic>
#include <cassert>

#include "decadic/detail/fields.hpp"
#include "engine/word/limb.hpp"

#ifndef __has_feature
#define __has_feature(feature) 0  // NOLINT(bugprone-reserved-identifier): as Clang advises
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#endif

namespace decadic::detail {

/// The header of an allocation; the limbs follow it.
struct Block {
  union {
    std::size_t holders;  ///< While in use; accessed atomically once shared.
    Block* next;          ///< While kept for reuse.
  };
  std::uint32_t size_class;
  std::uint32_t capacity;  ///< In limbs.

  /// Whether it holds this many limbs, with little room to spare.
  bool suits(std::size_t size) const { return capacity - size <= size / 8 + 8; }
  Limb* limbs() { return reinterpret_cast<Limb*>(this + 1); }
  bool contains(const Limb* limb) const {
    return std::bit_cast<U64>(limb) - std::bit_cast<U64>(this + 1) < capacity * sizeof(Limb);
  }
};

/// Has the address sanitizer report any use of a kept block, until `unpoisoned` gives it back.
inline void poison(Block* block) {
  ASAN_POISON_MEMORY_REGION(block, sizeof(Block) + block->capacity * sizeof(Limb));
}

inline Block* unpoisoned(Block* block) {
  ASAN_UNPOISON_MEMORY_REGION(block, sizeof(Block));
  ASAN_UNPOISON_MEMORY_REGION(block->limbs(), block->capacity * sizeof(Limb));
  return block;
}

/// Sizes go up in steps of four limbs, then of at most a sixteenth.
struct SizeClass {
  static constexpr std::size_t even_steps_end = 128;

  std::size_t index;
  std::size_t capacity;

  constexpr explicit SizeClass(std::size_t limbs) {
    const int shift = limbs < even_steps_end ? 2 : top_bit(U64{limbs}) - 4;
    const std::size_t steps = (limbs + (std::size_t{1} << shift) - 1) >> shift;
    index = 16 * (shift - 2) + steps;
    capacity = (steps + (steps == 0)) << shift;  // No block is empty.
  }
};

struct BlockCache {
  static constexpr std::size_t total_limbs = std::size_t{1} << 21;

  std::size_t room = 0;  ///< How many more limbs may be kept.
  std::array<Block*, SizeClass(std::size_t{1} << 32).index> kept{};
};

/// Never null: before a thread's first block and after its exit, a cache with no room stands in.
/// The initial-exec model would be quicker, but limits how many copies a process can `dlopen`.
[[gnu::visibility("hidden")]] extern constinit thread_local BlockCache* block_cache;

/// The rest of `allocate_block` and `free_block`.
Block* allocate_other_block(std::size_t limbs);
void free_block_without_room(Block* block) noexcept;
/// Empties the calling thread's cache.
void release_cached_blocks() noexcept;
/// For fresh memory: touching small pages for the first time costs as much as a transform of them.
void prefer_huge_pages(void* memory, std::size_t bytes);

/// No other thread can reach a block through its only holder, so that needs no locked write.
inline bool has_one_holder(Block* block) {
  return std::atomic_ref(block->holders).load(std::memory_order_acquire) == 1;
}

/// A kept block with one holder, or null. Needs limbs < 2^31.
[[gnu::always_inline]] inline Block* cached_block(std::size_t limbs) {
  assert(limbs >> 31 == 0);
  BlockCache& cache = *block_cache;
  Block*& first = cache.kept[SizeClass(limbs).index];
  Block* const block = first;
  if (block == nullptr) [[unlikely]]
    return nullptr;
  first = unpoisoned(block)->next;
  cache.room += block->capacity;
  block->holders = 1;
  return block;
}

/// A block with one holder and room for at least `limbs`. Throws std::bad_alloc.
[[gnu::always_inline]] inline Block* allocate_block(std::size_t limbs) {
  Block* const kept = limbs < SizeClass::even_steps_end ? cached_block(limbs) : nullptr;
  if (kept != nullptr) [[likely]]
    return kept;
  return allocate_other_block(limbs);
}

/// Needs the caller to be the only holder.
[[gnu::always_inline]] inline void free_block(Block* block) noexcept {
  assert(block->holders <= 1);
  BlockCache& cache = *block_cache;
  if (block->capacity >= cache.room) [[unlikely]]
    return free_block_without_room(block);
  cache.room -= block->capacity;
  block->next = cache.kept[block->size_class];
  cache.kept[block->size_class] = block;
  poison(block);
}

void release_shared(Block* block) noexcept;

/// `release`, without a call.
[[gnu::always_inline]] inline void drop_share(Block* block) noexcept {
  has_one_holder(block) ? free_block(block) : release_shared(block);
}

}  // namespace decadic::detail
