#pragma once

// Writing a value into a Decimal, which may be an operand that the value still refers to. If there
// is no memory the Decimal is unchanged.

#include <memory>

#include "engine/arithmetic/sum.hpp"
#include "engine/core/term.hpp"

namespace decadic::detail {

/// Whether x has a block that nothing else holds, and that suits `room` limbs.
inline bool owns_block(const Decimal& x, std::size_t room) {
  Block* const block = fields_of(x).block();
  return fields_of(x).is_long() && block->suits(room) && has_one_holder(block);
}

/// Such a block as storage, leaving zero in x; or no storage, leaving x as it is.
inline Natural take_limbs(Decimal& x, std::size_t room) {
  if (!owns_block(x, room)) return {};
  Block* const block = fields_of(x).block();
  std::construct_at(&x);
  return Natural{block};
}

/// Gives `result` a long coefficient of `size` limbs, which `write` puts in `room` of them: in the
/// result's own block if that will do.
template <class Coefficient, class Write>
[[gnu::always_inline]] inline void store_long(Decimal& result, const Term<Coefficient>& x,
                                              std::size_t size, std::size_t room, Write write) {
  Block* block = fields_of(result).block();
  Block* replaced = nullptr;
  if (!owns_block(result, room)) {
    if (fields_of(result).is_long()) replaced = block;
    block = allocate_block(room);
  }
  std::construct_at(&result,
                    Fields::in_block(x.negative, block, size, x.coefficient.digits, x.exponent));
  write(block->limbs());
  if (replaced != nullptr) release(replaced);
}

[[gnu::always_inline]] inline void store(Decimal& result, Decimal&& x) { result = std::move(x); }

/// A copy that shares its limbs.
[[gnu::always_inline]] inline void store(Decimal& result, const Fields& x) {
  x.high < Fields::general_bit ? assign(result, x) : assign_shared(result, x);
}

/// Needs at most 38 digits.
template <BinaryWord Word>
[[gnu::always_inline]] inline void store(Decimal& result, const Term<Word>& x) {
  assign(result, Fields::finite(x.negative, x.coefficient, x.exponent));
}

/// Needs the limbs of a scratch, which can be read on to a multiple of four.
[[gnu::always_inline]] inline void store(Decimal& result, const Term<StackLimbs>& x) {
  const Limbs limbs = x.coefficient;
  if (x.coefficient.digits <= inline_digits) {
    return store(result, Term{to_words(limbs), x.exponent, x.negative});
  }
  store_long(
      result, x, limbs.size(), limbs.size(), [limbs](Limb * out) __attribute__((always_inline)) {
        std::size_t at = 0;
        do {
#pragma GCC unroll 4
          for (std::size_t i = 0; i < 4; ++i)
            std::memcpy(out + at + i, limbs.data() + at + i, sizeof(Limb));
        } while ((at = opaque(at + 4)) < limbs.size());
      });
}

[[gnu::always_inline]] inline void store(Decimal& result, Term<Owned>&& x) {
  assign(result, packed_fields({std::move(x.coefficient.storage), x.exponent, x.negative},
                               x.coefficient.digits));
}

template <bool Serial>
[[gnu::always_inline]] inline void store(Decimal& result, const Term<Shortened<Serial>>& x) {
  const auto [lowest, upper, scaler, digits] = x.coefficient;
  const std::size_t top = upper.size() + 1;
  const std::size_t size = top + (digits > static_cast<I64>(top) * limb_digits);
  store_long(
      result, x, size, top + 1, [ top, &x ](Limb * out) __attribute__((always_inline)) {
        out[top] = kernel::scale<Serial>(out + 1, x.coefficient.upper.data(), top - 1,
                                         x.coefficient.scaler);
      });
}

template <bool Serial>
[[gnu::always_inline]] inline void store(Decimal& result, const Term<PendingSum<Serial>>& x) {
  const std::size_t size = x.coefficient.greater.size();
  store_long(
      result, x, size, size, [&x](Limb * out) __attribute__((always_inline)) {
        const auto [greater, less, mask, digits] = x.coefficient;
        if (less.size() >= 8 &&
            less.size() == greater.size()) {  // From here a kernel beats a loop.
          kernel::combine_in_vectors(out, greater.data(), less.data(),
                                     SizeClass::padded(less.size()), Adder::start(mask));
        } else {
          sum_into<Serial>(out, greater, less, mask);
        }
      });
}

template <class Coefficient>
[[gnu::always_inline]] inline void store(Decimal& result, const Term<Patched<Coefficient>>& x) {
  store(result, Term{std::move(x.coefficient.limbs), x.exponent, x.negative});
  fields_of(result).block()->limbs()[0] = x.coefficient.lowest;
}

}  // namespace decadic::detail
