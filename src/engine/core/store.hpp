#pragma once

// Writing a value into a Decimal, which may be an operand that the value still refers to. If there
// is no memory the Decimal is unchanged.

#include <memory>

#include "engine/arithmetic/sum.hpp"
#include "engine/core/term.hpp"

namespace decadic::detail {

/// Where a long result is written: in the destination's own block, if nothing else holds that and
/// it suits the size. Any other that it has, which an operand may be reading, is kept meanwhile.
class Destination {
 public:
  /// A block in which `still_read` lies is not written over.
  [[gnu::always_inline]] Destination(Decimal& x, std::size_t size, const Limb* still_read = nullptr)
      : fields_(const_cast<Fields&>(fields_of(x))) {
    Block* old = nullptr;
    if (fields_.is_long()) [[likely]] {
      old = fields_.block();
      if (old->suits(size) && (still_read == nullptr || !old->contains(still_read)) &&
          has_one_holder(old)) [[likely]]
        return;
    }
    fields_.low = std::bit_cast<U64>(allocate_block(size));
    replaced_ = old;
  }
  Destination(const Destination&) = delete;
  [[gnu::always_inline]] ~Destination() {
    if (replaced_ != nullptr) [[unlikely]]
      release(replaced_);
  }

  bool keeps_old() const { return replaced_ != nullptr; }
  Limb* limbs() const { return fields_.block()->limbs(); }
  /// Makes the destination whole again.
  [[gnu::always_inline]] void set(bool negative, std::size_t size, I64 digits, I64 exponent) const {
    fields_ = Fields::in_block(negative, fields_.block(), size, digits, exponent);
  }

 private:
  Fields& fields_;
  Block* replaced_ = nullptr;
};

[[gnu::always_inline]] inline void store(Decimal& result, Decimal&& x) { result = std::move(x); }

/// `assign_shared`, as a last call, for which no register is saved.
void store_shared(Decimal& result, U64 low, U64 high, I64 exponent, U64 tag) noexcept;

/// A copy that shares its limbs.
[[gnu::always_inline]] inline void store(Decimal& result, const Fields& x) {
  x.high < Fields::general_bit ? assign(result, x)
                               : store_shared(result, x.low, x.high, x.exponent, x.tag);
}

/// Needs at most 38 digits.
template <BinaryWord Word>
[[gnu::always_inline]] inline void store(Decimal& result, const Term<Word>& x) {
  assign(result, Fields::finite(x.negative, x.coefficient, x.exponent));
}

/// Takes over the one share that x has of its limbs.
[[gnu::always_inline]] inline void take_over(Decimal& result, const Fields& x) {
  if (fields_of(result).is_long()) drop_share(fields_of(result).block());
  std::construct_at(&result, x);
}

inline void store(Decimal& result, Term<Natural>&& x) {
  take_over(result, packed_fields(std::move(x)));
}

/// Carries out of a lowest limb that is the base. Needs room for the result.
void carry_from_lowest(Decimal& x) noexcept;

[[gnu::always_inline]] inline void store(Decimal& result, const Term<Shortened>& x) {
  const auto [upper, scaler, digits] = x.coefficient;
  const Destination room(result, upper.size() + 1);
  Limb* const out = room.limbs();
  room.set(x.negative, upper.size() + (digits > std::ssize(upper) * limb_digits), digits,
           x.exponent);
  kernel::scale(out, upper.data(), upper.size(), scaler);
  if (out[0] == limb_base) [[unlikely]]
    carry_from_lowest(result);
}

/// In the total's own block, adding a short amount costs only the amount's digits.
[[gnu::always_inline]] inline void store(Decimal& result, const Term<PendingSum>& x) {
  const auto& [terms, digits, size] = x.coefficient;
  const Destination room(result, size, terms.moved.limbs);
  room.set(x.negative, size, digits, x.exponent);
  kernel::sum(room.limbs(), size, terms);
}

/// A number of over 38 digits in registers. Its top limb may be zero.
template <std::size_t Count>
struct FewLimbs {
  std::array<Limb, Count> limbs;
  std::size_t size = Count - (limbs[Count - 1] == 0);
  I64 digits = static_cast<I64>(size - 1) * limb_digits +
               detail::digit_count(size == Count ? limbs[Count - 1] : limbs[Count - 2]);

  friend I64 digit_count(const FewLimbs& x) { return x.digits; }
};

template <std::size_t Count>
[[gnu::always_inline]] inline void store(Decimal& result, const Term<FewLimbs<Count>>& x) {
  const auto& [limbs, size, digits] = x.coefficient;
  const Destination room(result, Count);
  Limb* const out = room.limbs();
  room.set(x.negative, size, digits, x.exponent);
#pragma GCC unroll 5
  for (std::size_t i = 0; i < Count; ++i) out[i] = limbs[i];
}

}  // namespace decadic::detail
