#pragma once

// Correct rounding: raise the working precision until both ends of an error bound round alike.
// That ends unless the true value is representable or a tie, so such values are found apart.

#include "engine/core/finalize.hpp"
#include "engine/elementary/in_words.hpp"

namespace decadic::detail {

/// One call of a function. A derived type adds:
///
///   lost_digits()  about how many more places of fixed point than digits of precision it takes,
///                  at least 0; or `no_words` if the operands are out of that arithmetic's range;
///   in_words<N>()  a Ball around the result.
class Problem {
 public:
  static constexpr I64 no_words = max_precision;

  Problem(Decimal& destination, Rounding rounding, Context& in_context)
      : result(destination), mode(rounding), context(in_context) {}

  /// The result, off by less than 10^-digits of itself.
  virtual Term<Natural> in_limbs(I64 digits) const = 0;

  /// If the result has at most `digits` significant digits, stores it and returns true. May do so
  /// for a longer one too.
  virtual bool store_if_exact(I64 /*digits*/) const { return false; }

  Decimal& result;
  Rounding mode;
  Context& context;

 protected:
  ~Problem() = default;
};

/// The driver's last stage, which always answers.
void solve_in_limbs(const Problem& problem);

/// Stores a value that is above or below 1 by less than 10^-(precision + 1).
void store_beside_one(const Problem& problem, bool below, bool negative);

/// Reads the decimal digits of a Ball, scaling its error along with them.
template <int N>
class DigitReader {
 public:
  /// Scales the value to lie from 1 to 10.
  [[gnu::always_inline]] explicit DigitReader(const Ball<N>& ball)
      : value_(ball.value), error_{ball.error}, exponent_(ball.exponent) {
    if (value_.top() >= 10) {
      const I64 count = digit_count(value_.top()) - 1;
      value_ = product_slice<N + 2, N + 1>(value_, WordTables<N>::get().tenths[count]);
      error_[0] = ball.error / 8 + N + 4;
      exponent_ += count;
    }
    while (value_.top() == 0 && blurred_ == 0) {
      scale(least_digits(62 - top_bit(value_[N - 1])) + 1);
    }
  }

  /// The digit not yet taken, if there is one, and `count` more. Needs count <= limb_digits.
  [[gnu::always_inline]] U64 take(I64 count) {
    scale(count);
    return std::exchange(value_.top(), 0);
  }

  /// The exponent of the last digit taken.
  I64 exponent() const { return exponent_; }

  /// What lies below the digits taken, or zero if the Ball reaches a whole or a half.
  [[gnu::always_inline]] Residue residue() const {
    const Words<2> low = leading<2>(value_ - error_);
    const Words<2> high = leading<2>(value_ + error_);
    const bool clear = (blurred_ | low[1] | high[1] | (low[0] ^ high[0]) >> 63) == 0;
    return static_cast<Residue>(clear * (1 + 2 * (low[0] >> 63)));
  }

 private:
  [[gnu::always_inline]] void scale(I64 count) {
    value_ = value_ * power_of_ten<U64>(count);
    error_ = error_ * power_of_ten<U64>(count);
    blurred_ |= error_.top();
    exponent_ -= count;
  }

  Fixed<N> value_;
  Fixed<N> error_;
  I64 exponent_;
  U64 blurred_ = 0;  ///< Not zero once the error has reached a whole digit.
};

/// Rounds and stores the Ball's value, if all of the Ball rounds alike in every mode.
template <int N>
bool store_if_clear(const Problem& problem, const Ball<N>& ball) {
  DigitReader<N> reader(ball);
  const auto store = [&]<class Coefficient>(Coefficient kept) {
    const Residue below = reader.residue();
    if (below == Residue::zero) return false;
    finalize(problem.result, Term{std::move(kept), reader.exponent(), ball.negative}, below,
             problem.mode, problem.context);
    return true;
  };
  const I64 precision = problem.context.precision();
  if (N == 1 || precision <= limb_digits) return store(reader.take(precision - 1));
  const std::size_t size = limbs_for(precision);
  const Limb first = reader.take(precision - 1 - limb_digits * static_cast<I64>(size - 1));
  if (N == 2 || precision <= inline_digits) {
    U128 kept = first;
    for (std::size_t i = 1; i < size; ++i) kept = kept * limb_base + reader.take(limb_digits);
    return store(kept);
  }
  Natural kept = Natural::with_size(size);
  kept[size - 1] = first;
  for (std::size_t i = size - 1; i-- != 0;) kept[i] = reader.take(limb_digits);
  return store(std::move(kept));
}

/// Tries each width in turn that has about three digits to spare.
template <int N, int... Wider, class Function>
bool solve_in_words(const Function& problem, I64 places) {
  if (places <= N * 1926 / 100 - 3) {
    if (store_if_clear(problem, problem.template in_words<N>())) return true;
    if (problem.store_if_exact(problem.context.precision() + 1)) return true;
  }
  if constexpr (sizeof...(Wider) != 0) return solve_in_words<Wider...>(problem, places);
  return false;
}

/// Stores the correctly rounded result.
template <std::derived_from<Problem> Function>
void solve(const Function& problem) {
  const I64 places = problem.context.precision() + problem.lost_digits();
  if (!solve_in_words<1, 2, 3, 4, 6>(problem, places)) solve_in_limbs(problem);
}

}  // namespace decadic::detail
