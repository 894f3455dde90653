#pragma once

// The tiers that work a row at a time, in two, four or eight words. A step that gives false
// declines the row, which the general rules then take.

#include "engine/arithmetic/round.hpp"
#include "engine/columns/executor/plan.hpp"
#include "engine/columns/executor/values.hpp"

namespace decadic::detail {

// What `round` needs of a coefficient. A word past the first weighs 6 modulo 10.

template <int N>
bool is_odd(const Words<N>& x) {
  return is_odd(x[0]);
}
template <int N>
U64 last_digits(const Words<N>& x) {
  U64 sum = x[0] % 10;
  for (int i = 1; i < N; ++i) sum += x[i] % 10 * 6;
  return sum;
}
template <int N>
[[gnu::always_inline]] inline void increment_if(bool condition, Words<N>& x) {
  x = x + Words<N>{condition};
}

}  // namespace decadic::detail

namespace decadic::columns::internal {

/// The digits that N words hold, with a sign and a bit to spare.
template <int N>
inline constexpr int capacity = 64 * N * 3 / 10;

/// The greatest power of ten in a word.
inline constexpr int most_in_word = 19;

inline constexpr auto long_powers_of_ten = [] {
  std::array<Words<8>, capacity<8> + 1> table{Words<8>{1}};
  for (std::size_t i = 1; i < table.size(); ++i) {
    U128 carry = 0;
    for (int k = 0; k < 8; ++k, carry >>= 64)
      table[i][k] = carry += product(table[i - 1][k], U64{10});
  }
  return table;
}();

/// 10^count. Needs count <= capacity<N>.
template <int N>
[[gnu::always_inline]] inline Words<N> power_in(int count) {
  assert(0 <= count && count <= capacity<N>);
  return slice<0, N>(long_powers_of_ten[count]);
}

/// a * b, wrapping, which suits two's complement too.
template <int N>
[[gnu::always_inline]] inline Words<N> wrapped_product(const Words<N>& a, const Words<N>& b) {
  if constexpr (N != 2) return product_slice<0, N>(a, b);
  const Accumulator low = Accumulator::of(a[0], b[0]);
  return {low.low, low.high + a[0] * b[1] + a[1] * b[0]};
}

/// x * 10^count, wrapping.
template <int N>
[[gnu::always_inline]] inline Words<N> shifted(const Words<N>& x, int count) {
  if (count == 0) return x;
  if (N > 2 && count <= most_in_word) return x * power_of_ten<U64>(count);
  return wrapped_product(x, power_in<N>(count));
}

template <int N>
struct Signed {
  Words<N> magnitude;
  bool negative;

  [[gnu::always_inline]] static Signed of(const Words<N>& x) {
    return {negated_if(has_top_bit(x), x), has_top_bit(x)};
  }
  [[gnu::always_inline]] Words<N> complement() const { return negated_if(negative, magnitude); }
};

/// Rounds x by what was dropped from it.
template <int N>
[[gnu::always_inline]] inline bool settle(Signed<N>& x, Fraction<U64> dropped, const Fit& fit) {
  x.magnitude =
      round(Truncated{Term{x.magnitude, 0, x.negative}, dropped}, fit.mode).value.coefficient;
  return fit.may_round || is_zero(dropped);
}

/// Divides x, and rounds it. Needs divisor != 0.
template <int N>
[[gnu::always_inline]] inline bool divide(Signed<N>& x, const Words<N>& divisor, const Fit& fit) {
  const auto [quotient, rest] = divided(x.magnitude, divisor);
  x.magnitude = quotient;
  const auto residue = [](const auto& part, const auto& whole) {
    const auto lack = whole - part;
    return fraction_of(static_cast<Residue>(!is_zero(part) + !(part < lack) + (lack < part)));
  };
  const bool is_short = is_zero(slice<2, N>(divisor));
  return settle(
      x, is_short ? residue(slice<0, 2>(rest), slice<0, 2>(divisor)) : residue(rest, divisor), fit);
}

/// Divides x by 10^count, and rounds it. Needs count > 0.
template <int N>
[[gnu::always_inline]] inline bool drop_digits(Signed<N>& x, int count, const Fit& fit) {
  bool sticky = false;
  for (; count > most_in_word; count -= most_in_word) {
    sticky |= divide_by_word(x.magnitude, power_of_ten<U64>(most_in_word)) != 0;
  }
  const U64 power = power_of_ten<U64>(count);
  return settle(x, with_sticky(fraction_of(divide_by_word(x.magnitude, power), power), sticky),
                fit);
}

/// Writes the two's complement number x, which fits.
template <int N>
[[gnu::always_inline]] inline void store(std::byte* to, std::size_t bytes, const Words<N>& x) {
  const auto write = [to]<int Count>(const Words<Count>& words) __attribute__((always_inline)) {
#pragma GCC unroll 4
    for (int i = 0; i < Count; ++i) {
      const U64 word = words[i];
      std::memcpy(to + 8 * i, &word, 8);
    }
  };
  if (bytes == 16) [[likely]]
    return write(slice<0, 2>(x));
  if (bytes == 32) return write(sign_extended<4>(x));
  if (bytes == 8) return write(slice<0, 1>(x));
  const auto low = static_cast<std::uint32_t>(x[0]);
  std::memcpy(to, &low, sizeof low);
}

/// Writes the rows of a block that have the result's precision.
template <int N>
class RowWriter {
 public:
  /// Each value is to be multiplied by 10^raise.
  RowWriter(const Block& block, const Fit& fit, int raise = 0)
      : out_(block.out),
        fit_(fit),
        raise_(raise),
        largest_(power_in<N>(std::max(std::min(fit.precision, capacity<N>) - raise, 0)) -
                 Words<N>{1}),
        count_(largest_ + largest_ + Words<N>{1}) {}

  /// Takes a number in two's complement.
  [[gnu::always_inline]] bool put(std::size_t row, const Words<N>& x) const {
    if (!(x + largest_ < count_)) [[unlikely]]
      return false;
    store(out_ + row * fit_.bytes, fit_.bytes, shifted(x, raise_));
    return true;
  }

  /// Writes x / 10^drop, rounded.
  [[gnu::always_inline]] bool put(std::size_t row, Signed<N> x, int drop) const {
    return (drop == 0 || drop_digits(x, drop, fit_)) && put(row, x.complement());
  }

  /// Writes the number x * 10^exponent.
  [[gnu::always_inline]] bool put_scaled(std::size_t row, Signed<N> x, I64 exponent) const {
    const I64 shift = exponent + fit_.scale;
    if (shift < -capacity<N> || shift > capacity<N>) return false;
    if (shift < 0) return put(row, x, static_cast<int>(-shift));
    if (!(x.magnitude < power_in<N>(capacity<N> - shift))) return false;
    if (N == 2 || shift != 0) x.magnitude = wrapped_product(x.magnitude, power_in<N>(shift));
    return put(row, x, 0);
  }

  /// The same for a number that is stored inline; any other is declined.
  bool put(std::size_t row, const Decimal& x) const {
    const Fields& fields = fields_of(x);
    return is_finite(x) && !fields.is_long() &&
           put_scaled(row, {words_of<N>(fields.inline_coefficient()), is_signed(x)}, x.exponent());
  }

 private:
  std::byte* out_;
  Fit fit_;
  int raise_;
  Words<N> largest_;
  Words<N> count_;  ///< Of the values that fit.
};

/// visit(writer), in the fewest words that hold the result's precision.
template <class Visit>
auto with_writer(const Block& block, const Fit& fit, Visit visit) {
  if (fit.precision <= capacity<2>) return visit(RowWriter<2>(block, fit));
  return visit(RowWriter<4>(block, fit));
}

/// Needs a product that N words hold, with its sign.
template <int N>
[[gnu::always_inline]] inline Signed<N> product_at(const Values& a, const Values& b,
                                                   std::size_t row) {
  if (N == 2 || 2 * std::max(a.words, b.words) > N)
    return Signed<N>::of(wrapped_product(a.at<N>(row), b.at<N>(row)));
  const auto x = Signed<N / 2>::of(a.at<N / 2>(row));
  const auto y = Signed<N / 2>::of(b.at<N / 2>(row));
  return {product_slice<0, N>(x.magnitude, y.magnitude), x.negative != y.negative};
}

}  // namespace decadic::columns::internal
