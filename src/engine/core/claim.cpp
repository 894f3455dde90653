#include "engine/core/claim.hpp"

#include <new>

namespace decadic::detail {

void recount_slowly(Decimal& x) noexcept {
  const Fields old = fields_of(x);
  const Limbs limbs = trimmed(long_term(old).coefficient);
  const I64 digits = digit_count(limbs);
  if (digits <= inline_digits) {
    return assign(x, Fields::finite(old.negative(), to_words(limbs), old.exponent));
  }
  std::construct_at(
      &x, Fields::in_block(old.negative(), old.block(), limbs.size(), digits, old.exponent));
  if (old.block()->suits(limbs.size())) return;
  try {
    x = packed({Natural(limbs), old.exponent, old.negative()});
  } catch (const std::bad_alloc&) {
    // The value is stored already, and stays right in the larger block.
  }
}

}  // namespace decadic::detail
