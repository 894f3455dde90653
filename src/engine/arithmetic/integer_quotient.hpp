#pragma once

// The integer part of a * 10^gap / b, and the remainder at the lower of the two exponents. Each
// `divide_to_integer` needs b != 0. It returns what `then` makes of an IntegerDivision, or false if
// its tier cannot hold the work.

#include "engine/arithmetic/quotient.hpp"

namespace decadic::detail {

/// The parts of a division that its caller reads; the others may be left out.
struct Wanted {
  bool quotient = true;
  bool remainder = true;
  bool divisor = true;
};

template <class Quotient, class Rest, class Divisor = Rest>
struct IntegerDivision {
  Quotient quotient;
  Rest remainder;
  Divisor divisor;  ///< At the remainder's exponent.
};

inline Fraction<U64> fraction_of(Limbs remainder, Limbs divisor) {
  return fraction_of(
      static_cast<Residue>(is_zero(remainder) ? 0 : 2 + compare_twice(remainder, divisor)));
}

/// The quotient leaves room to be rounded up, unless the division is exact.
template <BinaryWord Word, class Then>
bool divide_to_integer(Word a, Word b, I64 gap, Wanted /*all*/, Then then) {
  Division<Word> both{0, a};
  if (gap > 0) {
    Wide<Word> dividend;
    if (!widen<Word>(dividend, a, gap) || high_half(dividend) >= b - b / 2) return false;
    both = divided(dividend, b);
  } else if (gap == 0 || (reaches<Word>(-gap) && is_within(b, word_digits<Word> + gap))) {
    if (gap != 0) b *= power_of_ten<Word>(-gap);
    both = divided_in_width(a, b);
  } else {
    // Any divisor over twice the remainder rounds it as the true one does.
    b = power_of_ten<Word>(word_digits<Word>);
    if (a >= b / 2) return false;
  }
  return then(IntegerDivision<Word, Word>{both.quotient, both.remainder, b});
}

template <class Then>
bool divide_to_integer(const Borrowed& a, Limb b, I64 gap, Wanted wanted, Then then) {
  if (gap >= 0) {
    auto [whole, rest] = divided_by_limb(a, gap, b, wanted.quotient);
    return then(IntegerDivision<Natural, Limb>{std::move(whole), rest, b});
  }
  // The divisor's zeros join its limb, and may pass a limb of a straight into the remainder.
  const auto [below, zeros] = in_usual_limbs(-gap);
  if (below > 1 || !is_within(b, limb_digits - zeros)) return false;
  b *= power_of_ten<U64>(zeros);
  auto [whole, rest] = divided_by_limb(a.limbs.subspan(below), 0, b, wanted.quotient);
  const U64 unit = below == 0 ? 1 : limb_base;
  return then(IntegerDivision<Natural, U128>{
      std::move(whole), product(rest, unit) + below * a.limbs[0], product(b, unit)});
}

template <class Then>
bool divide_to_integer(const Borrowed& a, const Borrowed& b, I64 gap, Wanted wanted, Then then) {
  IntegerDivision<Natural, Natural, Limbs> parts{.quotient{}, .remainder{}, .divisor = b};
  auto& [quotient, remainder, divisor] = parts;
  const I64 zeros = std::max<I64>(-gap, 0);
  const Limbs read = wanted.quotient ? a.limbs : deciding_remainder(a, b, zeros);
  Natural moved = gap > 0 ? scaled(read, gap) : Natural{};
  Limbs dividend = gap > 0 ? Limbs(moved) : read;
  if (b.digits + zeros <= 2 * limb_digits && dividend.size() >= 2) {
    const U128 word = to_words(b) * power_of_ten<U128>(zeros);
    std::array<Limb, 3> limbs;
    if (zeros != 0) divisor = {limbs.data(), to_limbs(limbs.data(), word)};
    auto [whole, rest] =
        wanted.quotient
            ? short_quotient({dividend, 0}, divisor)
            : std::pair{Natural{}, short_quotient_into(nullptr, {dividend, 0}, divisor)};
    return then(IntegerDivision<Natural, U128>{std::move(whole), rest, word});
  }
  // Any divisor over twice the remainder rounds it as the true one does, whose zeros may be many.
  const Natural whole_divisor =
      wanted.divisor && gap < 0 ? scaled(b, std::min(zeros, a.digits + 1)) : Natural{};
  if (!is_zero(whole_divisor)) divisor = whole_divisor;
  // The digits of a below the divisor's last pass straight into the remainder.
  if (gap < 0) dividend = moved = without_low_digits(read, zeros);
  if (wanted.remainder) {
    Division<Natural> both = divided(dividend, b);
    quotient = std::move(both.quotient);
    remainder = gap < 0 ? sum(scaled(both.remainder, zeros), low_digits(a, zeros))
                        : std::move(both.remainder);
  } else {
    quotient = quotient_floor(dividend, 0, b).value;
  }
  return then(std::move(parts));
}

}  // namespace decadic::detail
