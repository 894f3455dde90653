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
  if constexpr (N == 2) return words_of<2>(pair_of(a) * pair_of(b));
  return product_slice<0, N>(a, b);
}

/// x * 10^count, wrapping.
template <int N>
[[gnu::always_inline]] inline Words<N> shifted(const Words<N>& x, int count) {
  if (count == 0) return x;
  if (N > 2 && count <= 19) return x * power_of_ten<U64>(count);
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

/// Makes x the quotient `kept`, rounded by what was dropped.
template <int N, BinaryWord Word>
[[gnu::always_inline]] inline bool settle(Signed<N>& x, const Words<N>& kept,
                                          Fraction<Word> dropped, const Fit& fit) {
  x.magnitude = round(Truncated{Term{kept, 0, x.negative}, dropped}, fit.mode).value.coefficient;
  return fit.may_round || is_zero(dropped);
}

/// Divides x, and rounds it. Needs divisor != 0.
template <int N>
[[gnu::always_inline]] inline bool divide(Signed<N>& x, const Words<N>& divisor, const Fit& fit) {
  const auto [quotient, rest] = divided(x.magnitude, divisor);
  if constexpr (N == 2)
    return settle(x, quotient, fraction_of(pair_of(rest), pair_of(divisor)), fit);
  const Words<N> lack = divisor - rest;
  const auto residue = static_cast<Residue>(!is_zero(rest) + !(rest < lack) + (lack < rest));
  return settle(x, quotient, fraction_of(residue), fit);
}

/// Divides x by 10^count, and rounds it. Needs count <= capacity<N>, and the top bit of x clear.
template <int N>
[[gnu::always_inline]] inline bool drop_digits(Signed<N>& x, int count, const Fit& fit) {
  const auto by_power = [&](Division<U128> parts) __attribute__((always_inline)) {
    const Fraction dropped = fraction_of(parts.remainder, power_of_ten<U128>(count));
    Signed<2> narrow{{}, x.negative};
    const bool allowed = settle(narrow, words_of<2>(parts.quotient), dropped, fit);
    x.magnitude = slice<0, N>(narrow.magnitude);
    return allowed;
  };
  if constexpr (N == 2) return by_power(split_digits(pair_of(x.magnitude), count));
  if constexpr (N == 4) {
    const U256 wide{pair_of(x.magnitude), pair_of<2>(x.magnitude)};
    if (count <= inline_digits && wide.high < power_of_ten<U128>(count) / 2)
      return by_power(divided_by_power<U128>(wide, count));
  }
  return divide(x, power_in<N>(count), fit);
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

/// Writes round(x / 10^drop) * 10^raise, if it has the precision. Needs drop <= capacity<N>.
template <int N>
[[gnu::always_inline]] inline bool put(std::byte* to, Signed<N> x, int drop, int raise,
                                       const Fit& fit) {
  if (drop != 0 && !drop_digits(x, drop, fit)) return false;
  const int room = std::min(fit.precision, capacity<N>) - raise;
  if (room < 0 || !(x.magnitude < power_in<N>(room))) return false;
  store(to, fit.bytes, shifted(x.complement(), raise));
  return true;
}

/// Writes x * 10^exponent. Needs x < 10^capacity<N>.
template <int N>
[[gnu::always_inline]] inline bool put_scaled(std::byte* to, const Signed<N>& x, I64 exponent,
                                              const Fit& fit) {
  const I64 shift = exponent + fit.scale;
  if (shift < -capacity<N> || shift > capacity<N>) return false;
  return put(to, x, std::max<int>(-shift, 0), std::max<int>(shift, 0), fit);
}

/// The same for a number that is stored inline; any other is declined.
inline bool put_number(std::byte* to, const Decimal& x, const Fit& fit) {
  if (!is_finite(x) || fields_of(x).is_long()) return false;
  const U128 size = fields_of(x).inline_coefficient();
  return fit.precision <= capacity<2>
             ? put_scaled(to, Signed<2>{words_of<2>(size), is_signed(x)}, x.exponent(), fit)
             : put_scaled(to, Signed<4>{words_of<4>(size), is_signed(x)}, x.exponent(), fit);
}

/// The operands of a row, in two's complement and shifted as the plan says.
template <int N>
[[gnu::always_inline]] inline std::pair<Words<N>, Words<N>> shifted_operands(const Plan& plan,
                                                                             const Values& a,
                                                                             const Values& b,
                                                                             std::size_t row) {
  return {shifted(a.at<N>(row), plan.shift_a), shifted(b.at<N>(row), plan.shift_b)};
}

/// Past two words, needs operands that half of N hold.
template <int N>
[[gnu::always_inline]] inline Signed<N> product_at(const Values& a, const Values& b,
                                                   std::size_t row) {
  if constexpr (N == 2) {
    return Signed<2>::of(wrapped_product(a.at<2>(row), b.at<2>(row)));
  } else {
    const auto x = Signed<N / 2>::of(a.at<N / 2>(row));
    const auto y = Signed<N / 2>::of(b.at<N / 2>(row));
    return {product_slice<0, N>(x.magnitude, y.magnitude), x.negative != y.negative};
  }
}

/// Calls work(n) with the fewest words, as a compile-time 2, 4 or 8, that hold every step of the
/// plan on operands of these bits, with `spare` bits more. False if none do.
template <class Work>
bool in_words(const Plan& plan, int bits_a, int bits_b, int spare, Work work) {
  const int bits = plan.bits(bits_a, bits_b) + bits_of_power(plan.raise) + spare;
  const auto attempt = [&]<int N>(std::integral_constant<int, N> n, Tier tier) {
    const bool needs_halves = plan.operation == Operation::multiply && N > 2;
    if (bits > 64 * N - 2 || plan.drop > capacity<N>) return false;
    if (needs_halves && std::max(bits_a, bits_b) >= 32 * N) return false;
    count_use(tier);
    work(n);
    return true;
  };
  return attempt(std::integral_constant<int, 2>{}, Tier::two_words) ||
         attempt(std::integral_constant<int, 4>{}, Tier::four_words) ||
         attempt(std::integral_constant<int, 8>{}, Tier::eight_words);
}

}  // namespace decadic::columns::internal
