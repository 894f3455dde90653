#pragma once

// Division by one limb or two, which yields a limb of the quotient for each that is brought down.

#include "engine/natural/estimate.hpp"
#include "engine/natural/shift.hpp"
#include "engine/word/accumulator.hpp"

namespace decadic::detail {

/// Long division by one limb. From limb to limb it carries a remainder that may be two divisors too
/// large, which takes two multiplications and a subtraction; the rest is off that path.
class LimbDivision {
 public:
  explicit LimbDivision(Limb divisor) : shift_(60 - top_bit(divisor)), divisor_(divisor << shift_) {
    const U64 inverse = divided((U128{1} << 124) - 1, divisor_).quotient;
    base_ratio_ = Accumulator::of(inverse, limb_base << 4).high;
    unit_ratio_ = inverse >> (60 - shift_);
  }

  [[gnu::always_inline]] Limb next(Limb limb) {
    // Together short by less than 2.7: each floor 1, the ratios 0.64 and 0.06.
    const U64 of_limb = Accumulator::of(limb, unit_ratio_).high;
    const U64 of_rest = Accumulator::of(rest_, base_ratio_).high;
    const U64 brought = opaque((limb << shift_) - of_limb * divisor_);
    rest_ = opaque(rest_ * limb_base + brought) - of_rest * divisor_;
    const U64 counted_before = excess_ * limb_base;
    excess_ = U64{rest_ >= divisor_} + (rest_ >= 2 * divisor_);
    return of_limb + of_rest + excess_ - counted_before;
  }

  Limb remainder() const { return (rest_ - excess_ * divisor_) >> shift_; }

 private:
  int shift_;
  U64 divisor_;     ///< Shifted, like `rest_`, to lie between 2^60 and 2^61.
  U64 base_ratio_;  ///< 2^64 * limb_base / divisor_, short by less than 1.9.
  U64 unit_ratio_;  ///< 2^64 over the divisor as given.
  U64 rest_ = 0;
  U64 excess_ = 0;  ///< rest_ / divisor_.
};

/// Long division by two limbs, in binary. Everything is held times eight, so that the divisor has
/// 63 leading bits.
class PairDivision {
 public:
  /// Starts with the dividend's top limb, which is below the divisor.
  PairDivision(Limbs divisor, Limb top)
      : divisor_(product(divisor[1], 8 * limb_base) + 8 * divisor[0]),
        shift_(top_bit(divisor_) - 62),
        base_ratio_(divided(joined(limb_base, 0), low_half_from(divisor_, shift_) + 1).quotient),
        rest_(8 * top) {}

  [[gnu::always_inline]] Limb next(Limb limb) {
    // Never too large, and seldom short by more than one.
    Limb quotient = high_half(product(low_half_from(rest_, shift_), base_ratio_));
    rest_ = rest_ * limb_base + 8 * limb - quotient * divisor_;
    const bool short_by_one = rest_ >= divisor_;
    rest_ -= choose(short_by_one, divisor_, U128{0});
    for (quotient += short_by_one; rest_ >= divisor_; ++quotient) [[unlikely]]
      rest_ -= divisor_;
    return quotient;
  }

  U128 remainder() const { return rest_ >> 3; }

  // For a divisor that goes on below its two limbs. The remainder may then equal those, and a limb
  // of the quotient be the base.

  /// Takes at most the base from the remainder, and returns whether that leaves it below zero.
  bool lessen(Limb amount) { return is_past_half(rest_ -= 8 * amount); }
  /// Adds the divisor back, and the carry from its lower limbs.
  void restore(Limb carry) { rest_ += divisor_ + 8 * carry; }

 private:
  U128 divisor_;
  int shift_;
  U64 base_ratio_;  ///< 2^64 * limb_base over the divisor's leading bits, rounded up.
  U128 rest_;
};

/// Long division by one word, which the processor divides by.
class WordDivision {
 public:
  /// Starts with the dividend's top, which is below the divisor.
  WordDivision(U64 divisor, Limb top) : divisor_(divisor), rest_(top) {}

  [[gnu::always_inline]] Limb next(Limb limb) {
    Accumulator dividend = Accumulator::of(rest_, limb_base);
    dividend += {limb, 0};
    const auto [quotient, rest] = divided(dividend.value(), divisor_);
    rest_ = rest;
    return quotient;
  }

  U64 remainder() const { return rest_; }

 private:
  U64 divisor_;
  U64 rest_;
};

/// Brings down every limb of a, and writes as many of the quotient, unless that is `nullptr`.
/// Returns the remainder.
template <class Out, class Method>
[[gnu::always_inline]] inline auto divide_into(Out quotient, Padded a, Method division) {
  const auto bring_down = [&](std::size_t i, Limb limb) __attribute__((always_inline)) {
    [[maybe_unused]] const Limb next = division.next(limb);
    if constexpr (std::is_pointer_v<Out>) quotient[i] = next;
  };
  for (std::size_t i = a.limbs.size(); i-- != 0;) bring_down(a.zero_limbs + i, a.limbs[i]);
  for (std::size_t i = a.zero_limbs; i-- != 0;) bring_down(i, 0);
  return division.remainder();
}

/// Whether the processor is to divide `size` limbs by b. For one limb, a few of its divisions cost
/// less than making the reciprocals and multiplying by them.
inline bool suits_word_division(std::size_t size, Limbs b) {
  return b.size() == 1 ? size <= 4 : b[1] < ~U64{0} / limb_base;
}

/// Writes a / b in a.size() + 1 - b.size() limbs, and returns the remainder. Needs a != 0 and b of
/// one limb or two.
template <class Out>
[[gnu::always_inline]] inline U128 short_quotient_into(Out quotient, Padded a, Limbs b) {
  assert(!is_zero(a.limbs) && (b.size() == 1 || b.size() == 2));
  const bool by_word = suits_word_division(a.size(), b);
  if (b.size() == 1) {
    return by_word ? divide_into(quotient, a, WordDivision(b[0], 0))
                   : divide_into(quotient, a, LimbDivision(b[0]));
  }
  const Padded lower{a.limbs.first(a.limbs.size() - 1), a.zero_limbs};
  return by_word
             ? divide_into(quotient, lower, WordDivision(b[1] * limb_base + b[0], a.limbs.back()))
             : divide_into(quotient, lower, PairDivision(b, a.limbs.back()));
}

/// The same in new storage.
[[gnu::always_inline]] inline std::pair<Natural, U128> short_quotient(Padded a, Limbs b) {
  Natural quotient = Natural::with_size(a.size() + 1 - b.size());
  const U128 remainder = short_quotient_into(quotient.data(), a, b);
  quotient.trim();
  return {std::move(quotient), remainder};
}

/// a * 10^zeros / b, whose limbs are moved as they are brought down. Needs a != 0 and b != 0.
[[gnu::always_inline]] inline std::pair<Natural, Limb> quotient_by_limb(Limbs a, I64 zeros,
                                                                        Limb b) {
  const Shift shift(zeros);
  const BaseFactor& factor = *shift.factor;
  const bool moves = factor.cofactor != 1;
  Natural quotient = Natural::with_size(shift.limbs + a.size() + moves);
  const auto by = [&](auto division) __attribute__((always_inline)) {
    if (!moves) return divide_into(quotient.data(), {a, shift.limbs}, division);
    Limb* out = quotient.data() + quotient.size();
    Limb upper = 0;
    for (std::size_t i = a.size(); i-- != 0;) {
      const auto [high, low] = factor.divide(a[i]);
      *--out = division.next(std::exchange(upper, low * factor.cofactor) + high);
    }
    while (out != quotient.data()) *--out = division.next(std::exchange(upper, 0));
    return division.remainder();
  };
  const Limb remainder =
      suits_word_division(quotient.size(), {&b, 1}) ? by(WordDivision(b, 0)) : by(LimbDivision(b));
  quotient.trim();
  return {std::move(quotient), remainder};
}

/// The same, or its remainder alone, for which no limb is moved. With no zeros, a factor of the
/// base needs no chain, and only the lowest limb for its remainder; that pays past a few limbs.
[[gnu::always_inline]] inline std::pair<Natural, Limb> divided_by_limb(Limbs a, I64 zeros, Limb b,
                                                                       bool wants_quotient) {
  if (b == 1) return {wants_quotient ? scaled(a, zeros) : Natural{}, 0};
  if (const auto factors = a.size() > 4 && zeros == 0 ? twos_and_fives(b) : std::nullopt) {
    const BaseFactor& factor = factors->factor();
    return {wants_quotient ? divided(a, factor) : Natural{}, factor.divide(a[0]).remainder};
  }
  if (wants_quotient) return quotient_by_limb(a, zeros, b);
  require_memory_for(zeros);  // Or the steps through them would take hours.
  const auto [limbs, digits] = in_usual_limbs(zeros);
  const Limb rest = short_quotient_into(nullptr, {a, limbs}, {&b, 1});
  return {Natural{}, digits == 0 ? rest : divided(scaled(rest, digits), b).remainder};
}

/// The lowest limbs of a that leave the same remainder by b * 10^zeros: all, unless b is a factor
/// of the base.
inline Limbs deciding_remainder(Limbs a, Limbs b, I64 zeros) {
  if (b.size() != 1 || !twos_and_fives(b[0])) return a;
  return trimmed(a.first(std::min(a.size(), limbs_for(zeros) + 1)));
}

}  // namespace decadic::detail
