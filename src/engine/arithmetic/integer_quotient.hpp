#pragma once

// The integer part of a * 10^gap / b, and the remainder at the lower of the two exponents. Each
// function needs b != 0, and gives nothing if its tier cannot hold the work.

#include "engine/arithmetic/quotient.hpp"

namespace decadic::detail {

/// The parts of a division that its caller reads; the others may be left out.
struct Wanted {
  bool quotient = false;
  bool remainder = false;
  bool divisor = false;
};

template <class Quotient, class Rest>
struct IntegerDivision {
  Quotient quotient;
  Rest remainder;
  Rest divisor;  ///< At the remainder's exponent.
};

/// The quotient leaves room to be rounded up, unless the division is exact.
template <BinaryWord Word>
std::optional<IntegerDivision<Word, Word>> integer_division(Word a, Word b, I64 gap, Wanted /*all*/,
                                                            Scratch<Word>& /*none*/) {
  using Result = IntegerDivision<Word, Word>;
  if (gap > 0) {
    Wide<Word> dividend;
    if (!widen<Word>(dividend, a, gap) || high_half(dividend) >= b - b / 2) return std::nullopt;
    const auto [quotient, remainder] = divided(dividend, b);
    return Result{quotient, remainder, b};
  }
  if (gap < 0) {
    if (!reaches<Word>(-gap) || !is_within(b, word_digits<Word> + gap)) {
      // Any divisor over twice the remainder rounds it as the true one does.
      constexpr Word vast = power_of_ten<Word>(word_digits<Word>);
      return a < vast / 2 ? std::optional(Result{0, a, vast}) : std::nullopt;
    }
    b *= power_of_ten<Word>(-gap);
  }
  const auto [quotient, remainder] = divided_in_width(a, b);
  return Result{quotient, remainder, b};
}

/// b * 10^zeros as a factor of the base above some whole limbs, as halves, quarters and cents are.
/// Then the remainder needs one limb's division, and the quotient one pass with no chain.
inline std::optional<Shift> as_base_factor(Limbs b, I64 zeros) {
  if (b.size() != 1 || zeros < 0) return std::nullopt;
  const auto [limbs, digits] = in_limbs(zeros);
  const U128 divisor = scaled(b[0], static_cast<I64>(digits));
  if (divisor - 2 > limb_base - 2) return std::nullopt;
  const auto factors = twos_and_fives(low_half(divisor));
  return factors ? std::optional(Shift{limbs, &factors->factor()}) : std::nullopt;
}

/// Takes divisors of up to two limbs.
inline std::optional<IntegerDivision<StackLimbs, U128>> integer_division(
    StackLimbs a, const StackLimbs& b, I64 gap, Wanted /*all*/, Scratch<StackLimbs>& scratch) {
  using Result = IntegerDivision<StackLimbs, U128>;
  const I64 zeros = std::max<I64>(-gap, 0);
  if (b.digits + zeros > I64{stack_divisor_limbs} * limb_digits || !reaches<StackLimbs>(gap) ||
      a.limbs.size() < stack_divisor_limbs) {
    return std::nullopt;
  }
  const U128 divisor = (product(b.limbs.size() > 1 ? b.limbs[1] : 0, limb_base) + b.limbs[0]) *
                       power_of_ten<U128>(zeros);
  Scratch<StackLimbs> widened;
  if (gap > 0) a = scaled(a, gap, widened);
  std::array<Limb, 3> limbs;
  const Limbs by = zeros == 0 ? b.limbs : Limbs(limbs.data(), to_limbs(limbs.data(), divisor));
  const std::size_t size = a.limbs.size() + 1 - by.size();
  const U128 remainder = short_quotient_into(scratch.take(size), {a, 0}, by);
  return Result{scratch.number(size), remainder, divisor};
}

struct LongDivision {
  Natural quotient;
  Natural remainder;
  Limbs divisor;
  Natural storage;  ///< The divisor's, unless that is b itself.
};

inline std::optional<LongDivision> integer_division(const Borrowed& a, const Borrowed& b, I64 gap,
                                                    Wanted wanted, Scratch<Borrowed>& /*none*/) {
  std::optional<LongDivision> result =
      LongDivision{.quotient{}, .remainder{}, .divisor = b, .storage{}};
  auto& [quotient, remainder, divisor, storage] = *result;
  if (is_zero(a) || a.digits + gap - b.digits < -1) {
    // Any divisor over twice the remainder rounds it as the true one does, whose zeros may be many.
    remainder = scaled(a, std::max<I64>(gap, 0));
    if (wanted.divisor && !is_zero(a)) divisor = storage = scaled(remainder, 1);
    return result;
  }
  if (wanted.divisor && gap < 0) divisor = storage = scaled(b, -gap);
  // The digits of a below the divisor's last pass straight into the remainder.
  Natural moved;
  if (gap != 0) moved = gap > 0 ? scaled(a, gap) : without_low_digits(a, -gap);
  const Limbs dividend = gap != 0 ? Limbs(moved) : a.limbs;
  if (!wanted.remainder) {
    quotient = quotient_floor(dividend, 0, b).value;
    return result;
  }
  Division<Natural> both = divided(dividend, b);
  quotient = std::move(both.quotient);
  remainder =
      gap < 0 ? sum(scaled(both.remainder, -gap), low_digits(a, -gap)) : std::move(both.remainder);
  return result;
}

}  // namespace decadic::detail
