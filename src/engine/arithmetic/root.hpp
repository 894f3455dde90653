#pragma once

// The square root of x, times ten if `odd`, to a precision. Each needs x != 0.

#include "engine/arithmetic/round.hpp"
#include "engine/natural/root.hpp"
#include "engine/word/root.hpp"

namespace decadic::detail {

/// Gives nothing if the tier cannot hold it.
template <BinaryWord Word>
std::optional<Leading<Word>> leading_root(Word x, bool odd, I64 precision) {
  const I64 places = precision - (digit_count(x) + odd + 1) / 2;
  if (!reaches<Word>(precision) || places < 0) return std::nullopt;
  const I64 shift = 2 * places + odd;
  const I64 first = std::max<I64>(shift - word_digits<Word>, 0);
  const auto [root, remainder] = square_root(scaled(x * power_of_ten<Word>(first), shift - first));
  // (root + 1/2)^2 lies between root^2 + root and the next integer, so there are no ties.
  return Leading<Word>{root, places, {remainder, 2 * root + 1}};
}

/// False for eleven in twelve numbers, and never for a square.
inline bool may_be_square(Limbs x) {
  constexpr auto squares_modulo = [](U64 modulus) consteval {
    U64 bits = 0;
    for (U64 i = 0; i < modulus; ++i) bits |= U64{1} << i * i % modulus;
    return bits;
  };
  return (squares_modulo(64) >> x[0] % 64 & squares_modulo(25) >> x[0] % 25 & 1) != 0;
}

inline Leading<Natural> leading_root(const Borrowed& x, bool odd, I64 precision) {
  const Natural tenfold = odd ? scaled(x, 1) : Natural{};
  const Limbs radicand = odd ? Limbs(tenfold) : x.limbs;
  // Each limb of the radicand gives nine digits of the root.
  constexpr I64 step = limb_digits / 2;
  const auto to_places = [](Limbs top, I64 limbs, bool sticky) {
    auto [root, inexact] = root_floor(top, std::max<I64>(limbs, 0));
    return leading(std::move(root), limbs * step, inexact || sticky);
  };
  const I64 places = precision + 1 - (x.digits + odd + 1) / 2;
  if (places <= 0) {
    const I64 unneeded = -places / step;
    return to_places(radicand.subspan(unneeded), -unneeded,
                     !trimmed(radicand.first(unneeded)).empty());
  }
  if (may_be_square(radicand)) {
    Leading<Natural> trial = to_places(radicand, 0, false);
    if (is_zero(trial.below)) return trial;
  }
  require_memory_for(places);
  return to_places(radicand, (places + step - 1) / step, false);
}

}  // namespace decadic::detail
