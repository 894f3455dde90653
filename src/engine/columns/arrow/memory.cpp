#include "engine/columns/arrow/memory.hpp"

#include <pthread.h>

#include <algorithm>
#include <array>
#include <bit>
#include <mutex>
#include <new>

#include "engine/natural/block.hpp"

namespace decadic::columns::arrow {
namespace {

/// The allocator itself reuses anything smaller.
constexpr std::size_t min_kept_bytes = std::size_t{32} << 10;

/// One of four sizes in each doubling, so that batches of about one length share their memory. What
/// it adds is never touched.
std::size_t capacity_for(std::size_t bytes) {
  if (bytes < min_kept_bytes) return bytes;
  const std::size_t step = std::bit_floor(bytes) / 4;
  return (bytes + step - 1) / step * step;
}

bool is_worth_keeping(std::size_t capacity) {
  return capacity >= min_kept_bytes && capacity <= max_kept_bytes;
}

void deallocate(std::byte* data) { ::operator delete(data, std::align_val_t{buffer_alignment}); }

/// It has no destructor, since a consumer may release a result while the process exits.
class Cache {
 public:
  /// The newest of that capacity, which the processor is likeliest to hold; or null.
  std::byte* take(std::size_t capacity) {
    const std::scoped_lock lock{mutex};
    for (std::size_t i = count_; i-- != 0;) {
      if (kept_[i].capacity == capacity) return remove(i);
    }
    return nullptr;
  }

  void keep(std::byte* data, std::size_t capacity) {
    const std::scoped_lock lock{mutex};
    while (count_ == kept_.size() || bytes_ + capacity > max_kept_bytes) deallocate(remove(0));
    kept_[count_++] = {data, capacity};
    bytes_ += capacity;
  }

  void clear() {
    const std::scoped_lock lock{mutex};
    while (count_ != 0) deallocate(remove(count_ - 1));
  }

  std::mutex mutex;

 private:
  struct Kept {
    std::byte* data;
    std::size_t capacity;
  };

  std::byte* remove(std::size_t index) {
    const Kept removed = kept_[index];
    std::shift_left(kept_.begin() + index, kept_.begin() + count_--, 1);
    bytes_ -= removed.capacity;
    return removed.data;
  }

  std::array<Kept, 64> kept_{};  ///< The oldest first.
  std::size_t count_ = 0;
  std::size_t bytes_ = 0;
};

constinit Cache cache;

/// A forked child must not inherit the lock from a thread that it lacks.
[[gnu::constructor]] void hold_cache_over_forks() {
  const auto unlock = [] { cache.mutex.unlock(); };
  pthread_atfork([] { cache.mutex.lock(); }, unlock, unlock);
}

}  // namespace

Memory::Memory(std::size_t bytes)
    : capacity_(capacity_for(bytes)),
      data_(is_worth_keeping(capacity_) ? cache.take(capacity_) : nullptr) {
  if (data_ != nullptr) return;
  data_ = static_cast<std::byte*>(::operator new(capacity_, std::align_val_t{buffer_alignment}));
  decadic::detail::prefer_huge_pages(data_, capacity_);
}

Memory::~Memory() {
  is_worth_keeping(capacity_) ? cache.keep(data_, capacity_) : deallocate(data_);
}

void release_kept_memory() noexcept { cache.clear(); }

}  // namespace decadic::columns::arrow
