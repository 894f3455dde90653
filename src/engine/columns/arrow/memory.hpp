#pragma once

// The memory of results. Fresh pages cost more than the arithmetic that fills them, so the process
// keeps what was freed last. Any thread may allocate or free.

#include <cstddef>

namespace decadic::columns::arrow {

inline constexpr std::size_t buffer_alignment = 64;
inline constexpr std::size_t max_kept_bytes = std::size_t{512} << 20;

/// At least that many bytes, which hold anything.
class Memory {
 public:
  explicit Memory(std::size_t bytes);
  Memory(const Memory&) = delete;
  ~Memory();

  std::byte* data() const { return data_; }

 private:
  std::size_t capacity_;
  std::byte* data_;
};

void release_kept_memory() noexcept;

}  // namespace decadic::columns::arrow
