#pragma once

// Dropping any number of digits, with no context.

#include "engine/core/round.hpp"
#include "engine/core/term.hpp"

namespace decadic::detail {

/// Whether x is small enough for `cut_far`: its first step then leaves a quotient below a quarter
/// of the range of `Word`, and x is below half a unit of any digit past the reach of two steps.
template <Narrow Word>
constexpr bool can_cut_far(const Wide<Word>& x, I64 count) {
  return high_half(x) == 0 ||
         high_half(x) < power_of_ten<Word>(std::min<I64>(count, word_digits<Word>)) / 4;
}

/// Drops the last `count` digits, which may be more than there are. Needs count > 0 and
/// `can_cut_far`.
template <Narrow Word>
[[gnu::always_inline]] inline Cut<Word> cut_far(const Wide<Word>& x, I64 count) {
  constexpr I64 step = word_digits<Word>;
  if (count <= step) [[likely]]
    return cut_wide<Word>(x, count);
  if (count > 2 * step) return {0, {!is_zero(x), 4}};
  const Cut<Word> first = cut_wide<Word>(x, step);
  const Cut<Word> second = cut(first.kept, count - step);
  return {second.kept, with_sticky(second.dropped, !is_zero(first.dropped))};
}

/// A coefficient, and what rounding it raised.
struct Rounded {
  Natural limbs;
  Conditions raised;
};

/// The coefficient of x at an exponent above its own.
Rounded rounded_to(const Term<Borrowed>& x, I64 exponent, Rounding mode);

/// x rounded to `exponent`; x itself if it is not finite or has no digit below that.
Decimal shortened(const Decimal& x, I64 exponent, Rounding mode);

}  // namespace decadic::detail
