#pragma once

// Dropping digits, and the rounding modes.

#include "decadic/conditions.hpp"
#include "decadic/rounding.hpp"
#include "engine/natural/add.hpp"
#include "engine/natural/shift.hpp"

namespace decadic::detail {

/// What lies below the last digit kept, against half a unit of that digit.
enum class Residue : unsigned { zero, below_half, half, above_half };

/// `marked` says that the last digit kept is 0 or 5 under zero_five_up, and odd under other modes.
constexpr bool mode_rounds_away(Rounding mode, bool negative, bool marked, Residue dropped) {
  if (dropped == Residue::zero) return false;
  switch (mode) {
    case Rounding::half_even: return dropped == Residue::half ? marked : dropped > Residue::half;
    case Rounding::half_up: return dropped >= Residue::half;
    case Rounding::half_down: return dropped > Residue::half;
    case Rounding::down: return false;
    case Rounding::up: return true;
    case Rounding::ceiling: return !negative;
    case Rounding::floor: return negative;
    case Rounding::zero_five_up: return marked;
  }
  return false;
}

/// The same rule as one bit for each case, so that rounding takes no branch on the digits.
inline constexpr auto rounding_bits = [] {
  std::array<unsigned, 8> table{};
  for (unsigned mode = 0; mode < table.size(); ++mode) {
    for (unsigned i = 0; i < 16; ++i) {
      const bool away = mode_rounds_away(static_cast<Rounding>(mode), (i & 2) != 0, (i & 1) != 0,
                                         static_cast<Residue>(i / 4));
      table[mode] |= unsigned{away} << i;
    }
  }
  return table;
}();

/// A word that is congruent to x modulo 10.
constexpr U64 last_digits(U64 x) { return x; }
constexpr U64 last_digits(U128 x) { return low_half(x) % 10 + high_half(x) % 10 * 6; }
inline U64 last_digits(Limbs x) { return x.empty() ? 0 : x[0]; }

template <Narrow Word>
constexpr bool is_odd(Word x) {
  return (x & 1) != 0;
}
inline bool is_odd(Limbs x) { return is_odd(last_digits(x)); }

/// Whether to add one to the coefficient `kept`.
template <class Coefficient>
[[gnu::always_inline]] inline bool rounds_away(Rounding mode, bool negative,
                                               const Coefficient& kept, Residue dropped) {
  bool marked = is_odd(kept);
  if (mode == Rounding::zero_five_up) [[unlikely]]
    marked = last_digits(kept) % 5 == 0;
  const unsigned index = 4 * static_cast<unsigned>(dropped) + 2 * negative + marked;
  return (rounding_bits[static_cast<unsigned>(mode)] >> index & 1) != 0;
}

template <Narrow Word>
constexpr void increment_if(bool condition, Word& x) {
  x += condition;
}

/// What dropping digits raises.
constexpr Conditions rounding_conditions(Residue dropped) {
  const auto inexact = static_cast<std::uint32_t>(Condition::inexact) * (dropped != Residue::zero);
  return Conditions::from_bits(inexact) | Condition::rounded;
}

/// The residue of the fraction remainder / divisor, which is below one.
template <Narrow Word>
constexpr Residue residue_of(Word remainder, Word divisor) {
  const Word rest = divisor - remainder;
  return static_cast<Residue>((remainder != 0) + (remainder >= rest) + (remainder > rest));
}

inline Residue residue_of(Limbs remainder, Limbs divisor) {
  if (is_zero(remainder)) return Residue::zero;
  return static_cast<Residue>(2 + compare(sum(remainder, remainder), divisor));
}

/// The residue once something too small to reach the next digit is added to it, if `sticky`.
constexpr Residue with_sticky(Residue residue, bool sticky) {
  return static_cast<Residue>(static_cast<unsigned>(residue) | unsigned{sticky});
}

template <class Coefficient>
struct Cut {
  Coefficient kept;
  Residue dropped;
};

template <class Coefficient>
Cut(Coefficient, Residue) -> Cut<Coefficient>;

/// Drops the last `count` digits. Needs what `divided_by_power` needs.
template <Narrow Word>
[[gnu::always_inline]] constexpr Cut<Word> cut_wide(const Wide<Word>& x, I64 count) {
  const auto [quotient, remainder] = divided_by_power<Word>(x, count);
  return {quotient, residue_of(remainder, power_of_ten<Word>(count))};
}

/// Drops the last `count` digits. Needs count <= word_digits and x below half the range of `Word`.
template <Narrow Word>
[[gnu::always_inline]] constexpr Cut<Word> cut(Word x, I64 count) {
  return cut_wide<Word>(x, count);
}

/// Drops the last `count` digits, which may be more than there are. Needs count > 0.
[[gnu::always_inline]] inline Cut<Natural> cut(Limbs x, I64 count) {
  const auto index = static_cast<std::size_t>(count - 1) / limb_digits;
  if (index >= x.size()) return {Natural{}, with_sticky(Residue::zero, !x.empty())};
  const BaseFactor& factor = power_factor(count - static_cast<I64>(index) * limb_digits);
  Residue dropped = residue_of(factor.divide(x[index]).remainder, factor.divisor);
  if (index != 0) dropped = with_sticky(dropped, !trimmed(x.first(index)).empty());
  if (factor.cofactor == 1) return {Natural(x.subspan(index + 1)), dropped};
  return {divided(x.subspan(index), factor), dropped};
}

}  // namespace decadic::detail
