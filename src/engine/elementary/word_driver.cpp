#include "engine/core/finalize.hpp"

#include <cassert>

#include "engine/elementary/driver.hpp"
#include "engine/elementary/exact_power.hpp"
#include "engine/elementary/in_words.hpp"
#include "engine/elementary/operand.hpp"

namespace decadic::detail {
namespace {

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
    assert(count <= limb_digits);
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
[[gnu::always_inline]] inline bool store_if_clear(const Problem& problem, const Ball<N>& ball) {
  DigitReader<N> reader(ball);
  const auto store = [&]<class Coefficient>(Coefficient kept) {
    const Residue below = reader.residue();
    if (below == Residue::zero) return false;
    settle(problem.result, Term{std::move(kept), reader.exponent(), ball.negative}, below,
           problem.mode(), problem.context);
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

template <int N>
[[gnu::always_inline]] inline Ball<N> ball_around(const Problem& problem) {
  if (problem.function == Function::exp) return exp_in_words(to_ball<N>(problem.x));
  const Ball<N> log = ln_in_words<N>(to_ball<N>(problem.x, problem.decades).value, problem.decades);
  if (problem.function == Function::ln) return log;
  if (problem.function == Function::log10) return over_ln_10(log);
  Ball<N> power = exp_in_words(to_ball<N>(problem.y) * log);
  power.negative = problem.negative;
  return power;
}

template <int N>
bool solve_in_width(const Problem& problem) {
  return store_if_clear(problem, ball_around<N>(problem));
}

/// About how many more places of fixed point it takes than digits of precision. Nothing if the
/// operands are past `word_range`.
std::optional<I64> lost_digits(const Problem& problem) {
  if (problem.function == Function::exp) {
    return problem.decades < word_range_digits ? std::optional<I64>(0) : std::nullopt;
  }
  if (problem.magnitude >= word_range_digits) return std::nullopt;
  if (problem.function != Function::power) return std::max<I64>(-problem.magnitude - 1, 0);
  const I64 place = adjusted(problem.y);
  if (place + std::max<I64>(problem.magnitude + 3, 1) > word_range_digits) return std::nullopt;
  return std::max({place + 1, problem.magnitude + 1, I64{0}});
}

}  // namespace

bool solve_in_words(const Problem& problem) {
  static constexpr auto widths = []<int... I>(std::integer_sequence<int, I...>) {
    return std::array{solve_in_width<I + 1>...};
  }(std::make_integer_sequence<int, most_words>{});
  const std::optional<I64> lost = lost_digits(problem);
  if (!lost || problem.context.precision() > 20 * most_words) return false;
  // A word holds 19.26 digits. With three to spare, about one call in a hundred must go wider.
  const U64 first = static_cast<U64>(problem.context.precision() + *lost + 3) * 100 / 1927;
  for (U64 i = first; i < widths.size(); ++i) {
    if (widths[i](problem)) return true;
    // Two failures are hardly ever chance, and only now is the search worth its allocations.
    if (i == first + 1 && store_exact_power(problem, problem.context.precision() + 1)) return true;
  }
  return false;
}

}  // namespace decadic::detail
