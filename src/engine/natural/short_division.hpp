#pragma once

// Division by one limb or two, which yields a limb of the quotient for each that is brought down.

#include "engine/natural/estimate.hpp"
#include "engine/word/accumulator.hpp"

namespace decadic::detail {

/// Long division by one limb. From limb to limb it carries a remainder that may be one divisor too
/// large, which takes two multiplications; the correction is off that path.
class LimbDivision {
 public:
  explicit LimbDivision(Limb divisor)
      : shift_(61 - top_bit(divisor)),
        divisor_(divisor << shift_),
        base_ratio_(divided(joined(limb_base, 0), divisor_).quotient),
        unit_ratio_(~U64{0} / divisor) {}

  [[gnu::always_inline]] Limb next(Limb limb) {
    // Short by less than 1.6: the floor 1, rest_ / 2^64 0.5, limb / 2^64 0.06.
    Accumulator ratio = Accumulator::of(limb, unit_ratio_);
    ratio += Accumulator::of(rest_, base_ratio_);
    const U64 rough = ratio.high;
    const U64 counted_before = excess_ & limb_base;
    rest_ = rest_ * limb_base + (limb << shift_) - rough * divisor_;
    excess_ = -U64{rest_ >= divisor_};
    return rough - excess_ - counted_before;
  }

  Limb remainder() const { return (rest_ - (excess_ & divisor_)) >> shift_; }

 private:
  int shift_;
  U64 divisor_;     ///< Shifted, like `rest_`, to lie between 2^61 and 2^62.
  U64 base_ratio_;  ///< 2^64 * limb_base / divisor_.
  U64 unit_ratio_;  ///< 2^64 over the divisor as given.
  U64 rest_ = 0;
  U64 excess_ = 0;  ///< All ones if rest_ >= divisor_.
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
    const auto [quotient, rest] = divided(product(rest_, limb_base) + limb, divisor_);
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
/// less than the two that make the reciprocals.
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

}  // namespace decadic::detail
