#pragma once

#include <algorithm>
#include <cassert>
#include <cstring>
#include <utility>

#include "engine/natural/block.hpp"
#include "engine/word/columns.hpp"

namespace decadic::detail {

/// x without its zero limbs at the top.
inline Limbs trimmed(Limbs x) {
  std::size_t size = x.size();
  while (size >= 4 && (x[size - 1] | x[size - 2] | x[size - 3] | x[size - 4]) == 0) size -= 4;
  while (size != 0 && x[size - 1] == 0) --size;
  return x.first(size);
}

inline bool is_trimmed(Limbs x) { return x.empty() || x.back() != 0; }

/// Limbs with one owner: a natural number, or scratch space.
///
/// Functions that take `Limbs` and return a Natural need and give trimmed numbers: no zero limb at
/// the top, and no limb at all for zero.
class Natural {
 public:
  Natural() = default;
  explicit Natural(Limbs limbs) : Natural(with_size(limbs.size())) {
    std::copy(limbs.begin(), limbs.end(), data());
  }
  /// Takes over a block that has one holder.
  Natural(Block* block, std::size_t size) : data_(block->limbs()), size_(size) {}
  Natural(Natural&& other) noexcept
      : data_(std::exchange(other.data_, nullptr)), size_(std::exchange(other.size_, 0)) {}
  [[gnu::always_inline]] Natural& operator=(Natural&& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    return *this;
  }
  [[gnu::always_inline]] ~Natural() {
    if (data_ != nullptr) free_block(block());
  }

  /// Limbs with no values yet.
  [[gnu::always_inline]] static Natural with_size(std::size_t size) {
    Natural result;
    result.data_ = allocate_block(size)->limbs();
    result.size_ = size;
    return result;
  }

  Limb* data() { return data_; }
  const Limb* data() const { return data_; }
  std::size_t size() const { return size_; }
  Limb& operator[](std::size_t i) { return data_[i]; }
  Limb operator[](std::size_t i) const { return data_[i]; }
  operator Limbs() const { return {data_, size_}; }
  std::span<Limb> span() { return {data_, size_}; }

  /// Needs a size that the block holds. New limbs have no values yet.
  void resize(std::size_t size) {
    assert(size == 0 || size <= block()->capacity);
    size_ = size;
  }
  /// Divides by limb_base^count. Needs count <= size().
  void drop_low(std::size_t count) {
    assert(count <= size_);
    size_ -= count;
    std::memmove(data_, data_ + count, size_ * sizeof(Limb));
  }
  /// Drops the zero limbs at the top.
  void trim() {
    // The first step has no branch: a result's top limb is zero about as often as not.
    if (size_ != 0) size_ -= data_[size_ - 1] == 0;
    if (size_ != 0 && data_[size_ - 1] == 0) [[unlikely]]
      size_ = trimmed({data_, opaque(size_)}).size();
  }
  /// Hands the limbs over to be shared, leaving zero. Needs a block.
  Block* take_block() {
    Block* taken = block();
    data_ = nullptr;
    size_ = 0;
    return taken;
  }

 private:
  Block* block() const {
    assert(data_ != nullptr);
    return reinterpret_cast<Block*>(data_) - 1;
  }

  Limb* data_ = nullptr;
  std::size_t size_ = 0;
};

/// Moves the first `size` limbs to a block with no more room than they need, if one is to be had.
Block* compacted(Block* block, std::size_t size) noexcept;

/// Throws std::bad_alloc unless a number of this many digits can be held, for work that grows by
/// steps and would find that out only at its last.
inline void require_memory_for(I64 digits) {
  if (digits > 100'000'000) Natural::with_size(limbs_for(digits));
}

inline bool is_zero(Limbs x) { return x.empty(); }

/// floor(x / limb_base^count).
inline Limbs without_low_limbs(Limbs x, std::size_t count) {
  return x.subspan(std::min(count, x.size()));
}

/// 1 for zero.
inline I64 digit_count(Limbs x) {
  return x.empty() ? 1 : static_cast<I64>(x.size() - 1) * limb_digits + digit_count(x.back());
}

/// Writes x as limbs, at most three, and returns how many.
[[gnu::always_inline]] inline std::size_t to_limbs(Limb* out, U128 x) {
  if (x < limb_base) {
    out[0] = low_half(x);
    return x != 0;
  }
  constexpr U128 square = power_of_ten<U128>(2 * limb_digits);
  Limb third = 0;
  if (x >= square) {
    third = high_half(x) / (high_half(square) + 1);
    x -= third * square;
    if (x >= square) [[unlikely]] {
      x -= square;
      third = opaque(third + 1);
    }
    out[2] = third;
  }
  const auto [second, first] = split_limb(x);
  out[0] = first;
  out[1] = second;
  return 2 + (third != 0);
}

/// Needs x < 2^128.
inline U128 to_words(Limbs x) {
  assert(x.size() < 3 || (trimmed(x).size() <= 3 && x[2] <= 340));
  if (x.size() < 2) return x.empty() ? 0 : x[0];
  const U128 value = product(x[1], limb_base) + x[0];
  return x.size() == 2 ? value : value + x[2] * power_of_ten<U128>(2 * limb_digits);
}

inline Natural to_natural(const U256& x) {
  return with_limbs(x, [](const auto& limbs) { return Natural(trimmed(limbs)); });
}

}  // namespace decadic::detail
