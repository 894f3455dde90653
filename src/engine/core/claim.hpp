#pragma once

// Writing a long result straight into its destination. An operation does so once it knows that it
// will neither decline nor trap, so the destination is still unchanged by any failure.

#include <memory>

#include "engine/core/term.hpp"

namespace decadic::detail {

/// What a long result will be, but for its limbs.
struct Outline {
  std::size_t size;
  I64 digits;
  I64 exponent;
  bool negative;
};

/// The block of x, if nothing else holds it and it suits `room` limbs.
[[gnu::always_inline]] inline Block* own_block(const Decimal& x, std::size_t room) {
  Block* const block = fields_of(x).block();
  return fields_of(x).is_long() && block->suits(room) && has_one_holder(block) ? block : nullptr;
}

/// Whether these are the limbs of x.
inline bool owns(const Decimal& x, Limbs limbs) {
  return fields_of(x).is_long() && fields_of(x).block()->limbs() == limbs.data();
}

/// Gives a destination its outline and `room` limbs to fill. They are its old ones if it can keep
/// them, so an operand that is the destination must be read no later than it is overwritten. In the
/// tier of few limbs a claim calls nothing, and may fail.
template <class Coefficient>
class Claim {
 public:
  [[gnu::always_inline]] Claim(Decimal& result, std::size_t room, Outline x)
      : block_(own_block(result, room)) {
    if (block_ == nullptr) [[unlikely]] {
      if constexpr (is_few<Coefficient>) {
        if (!fields_of(result).is_long()) block_ = cached_block(room);
        if (block_ == nullptr) return;
      } else {
        block_ = allocate_block(room);
        std::construct_at(&replaced_, fields_of(result));
      }
    }
    std::construct_at(&result, Fields::in_block(x.negative, block_, x.size, x.digits, x.exponent));
  }

  explicit operator bool() const { return !is_few<Coefficient> || block_ != nullptr; }
  Limb* limbs() const { return block_->limbs(); }

 private:
  Block* block_;
  Decimal replaced_;  ///< Keeps an operand's limbs until they have been read.
};

/// `recount`, for any size and digits. Gives back a block that has become much too large.
void recount_slowly(Decimal& x) noexcept;

/// Corrects the outline of a filled claim, whose size and digits may be too great.
/// Needs a coefficient that is not zero.
[[gnu::always_inline]] inline void recount(Decimal& x) {
  Fields fields = fields_of(x);
  const Limb* const limbs = fields.block()->limbs();
  const bool shorter = limbs[fields.limb_count() - 1] == 0;
  fields.tag -= U64{shorter} << Fields::size_shift;
  const std::size_t below = fields.limb_count() - 1;
  const I64 digits = static_cast<I64>(below) * limb_digits + digit_count(limbs[below]);
  if (limbs[below] == 0 || digits <= inline_digits) [[unlikely]]
    return recount_slowly(x);
  fields.high = Fields::general_bit | digits;
  std::construct_at(&x, fields);
}

}  // namespace decadic::detail
