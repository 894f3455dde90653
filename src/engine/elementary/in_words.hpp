#pragma once

// exp, ln, log10 and power in binary fixed point, for short precisions. Nothing here allocates.
// Errors are counted in units of the last bit.

#include <cassert>

#include "engine/core/term.hpp"
#include "engine/elementary/word_tables.hpp"

namespace decadic::detail {

/// The true value lies strictly within `error` units of `value`, times 10^exponent.
template <int N>
struct Ball {
  Fixed<N> value;
  U64 error = 0;
  bool negative = false;
  I64 exponent = 0;
};

/// Past this width, rectangular splitting on limbs is nearly as fast.
inline constexpr int most_words = 10;

/// Arguments of exp, exponents of power and adjusted exponents under ln must be smaller than this.
inline constexpr I64 word_range_digits = 12;
inline constexpr I64 word_range = power_of_ten<U64>(word_range_digits);

/// coefficient * 10^exponent, short by less than 2 units. Reads only the limbs that matter.
template <int N>
Fixed<N> to_fixed(Limbs coefficient, I64 exponent) {
  const auto& tenths = WordTables<N>::get().tenths;
  Fixed<N + 1> sum;
  for (I64 i = std::ssize(coefficient) - 1; i >= 0; --i) {
    const I64 places = -exponent - i * limb_digits;
    if (places >= std::ssize(tenths)) break;
    if (places <= 0) {
      sum.top() += coefficient[i] * power_of_ten<U64>(-places);
    } else {
      sum = sum + product_slice<1, N + 2>(tenths[places], Words<1>{coefficient[i]});
    }
  }
  return leading<N + 1>(sum);
}

/// x / 10^scale. The product loses less than 2 units, and the table's error less than 0.4.
template <int N>
[[gnu::always_inline]] inline Ball<N> to_ball(const Decimal& x, I64 scale = 0) {
  const Fields& fields = fields_of(x);
  const auto& tenths = WordTables<N>::get().tenths;
  const I64 places = scale - fields.exponent;
  Ball<N> ball{.value = {}, .error = 3, .negative = fields.negative()};
  if (fields.is_long()) {
    ball.value = to_fixed<N>(long_term(fields).coefficient, -places);
  } else if (places <= 0) {
    ball.value.top() = fields.low * power_of_ten<U64>(-places);
  } else if (places < std::ssize(tenths)) {
    ball.value = product_slice<2, N + 1>(tenths[places], Words<2>{fields.low, fields.high});
  }
  return ball;
}

/// c[K] + c[K + 1] r + ..., in just enough words that its error, times r^K, is below 1/16 unit.
template <int K, int N>
[[gnu::always_inline]] inline auto series_tail(const Words<N>& r,
                                               const typename WordTables<N>::Coefficients& c) {
  constexpr int size = N - (K * reduced_bits - 8) / 64;
  if constexpr (K == WordTables<N>::degree) {
    return leading<size>(c[K]);
  } else {
    const auto rest = series_tail<K + 1>(r, c);
    return leading<size>(c[K]) + product_slice<sizeof(rest) / 8, size>(leading<size>(r), rest);
  }
}

/// r + c[2] r^2 + c[3] r^3 + ..., short by less than N + 1 units. Needs r < 1.001 / 2^24.
template <int N>
inline Words<N> series_sum(const Words<N>& r, const typename WordTables<N>::Coefficients& c) {
  assert(r.top() <= (U64{1} << 40) * 1001 / 1000);
  return r + product_slice<N, N>(r, product_slice<N, N>(r, series_tail<2>(r, c)));
}

/// count * ln 10, short by less than 1.1 units. Needs count < 2^41.
template <int N>
[[gnu::always_inline]] inline Fixed<N> decade_log(U64 count) {
  assert(count >> 41 == 0);
  return product_slice<1, N + 1>(WordTables<N>::get().ln_10, Words<1>{count});
}

/// Needs |t| < word_range.
template <int N>
Ball<N> exp_in_words(const Ball<N>& t) {
  assert(t.value.top() < word_range);
  const WordTables<N>& tables = WordTables<N>::get();
  // t = decades * ln 10 + r. The ratio is low by less than 2^-22, so 0 <= r < ln 10 + 2^-19.
  const Words<1> inverse{tables.inverse_ln_10.top() - 1};
  const Words<2> ratio = product_slice<1, 2>(leading<2>(t.value), inverse);
  constexpr U64 past_next = U64{1} << 43;
  const U64 decades = (ratio + Words<2>{past_next * t.negative, t.negative}).top();
  const Fixed<N> reduced = negated_if(t.negative, t.value - decade_log<N>(decades));

  // Taking ln(1 + s) from r leaves less than the level's spacing plus s^2 / 2. So r falls below
  // 96 / 2^12, then 137 / 2^18, 67 / 2^24 and 1.001 / 2^24.
  const unsigned first = tables.first_steps[funnel(reduced.top(), reduced[N - 1], 57)];
  Words<N> r = slice<0, N>(reduced) - slice<0, N>(tables.octave_logs[first / 64]) -
               tables.step_logs[0][first % 64];
  U64 factor = U64{64 + first % 64} << first / 64;
#pragma GCC unroll 4
  for (int level = 1; level < reduction_levels; ++level) {
    const U64 step = r.top() >> (64 - step_bits(level));
    r = r - tables.step_logs[level][step];
    factor *= (U64{1} << step_bits(level)) + step;
  }

  // Six logarithms put r off by less than 7 units. The last product adds one.
  Fixed<N> growth = slice<0, N + 1>(series_sum(r, tables.inverse_factorials));
  growth.top() = 1;
  Ball<N> power{product_slice<1, N + 1>(growth * 16, Words<1>{factor})};
  power.error = (power.value.top() + 1) * (t.error + 7 + (N + 1) + 1);
  power.exponent = negate_if(t.negative, static_cast<I64>(decades));
  return power;
}

/// ln(m * 10^decades), for m from 1 to 10 that is short by less than 3 units.
/// Needs |decades| <= word_range.
template <int N>
Ball<N> ln_in_words(const Fixed<N>& m, I64 decades) {
  assert(m.top() < 10 && std::abs(decades) <= word_range);
  const WordTables<N>& tables = WordTables<N>::get();
  const int octaves = std::bit_width(m.top());
  const Fixed<N> sixteenths = m * (16 >> octaves);  // 16 f, where 1/2 <= f < 1.

  // The factors take f up to 1 - z. `gap` follows z from below, and a step s leaves
  // z - s + z s. So z falls below 65 / 2^12, then 129 / 2^18, 69 / 2^24 and 1.001 / 2^24.
  const U64 f = funnel(sixteenths.top(), sixteenths[N - 1], 4);
  U64 gap = ~f;
  U64 step = (1U << 30) / static_cast<std::uint32_t>((f >> 40) + 1) - 64;
  U64 factor = 1;
  Words<N> logs;
#pragma GCC unroll 4
  for (int level = 0; level < reduction_levels; ++level) {
    const int shift = 64 - step_bits(level);
    if (level > 0) step = gap >> shift;
    gap += high_half(product(gap, step << shift)) - (step << shift);
    factor *= (U64{1} << step_bits(level)) + step;
    logs = logs + tables.step_logs[level][step];
  }
  const Words<N> z = negated_if(true, product_slice<1, N>(sixteenths, Words<1>{factor}));
  logs = logs + series_sum(z, tables.inverses);

  // The errors: 3 from m, 1 from z, 7 from six logarithms and N + 1 from the series.
  const Fixed<N> sum = negated_if(decades < 0, decade_log<N>(negate_if(decades < 0, decades))) +
                       tables.octave_logs[octaves] - slice<0, N + 1>(logs);
  return {negated_if(has_top_bit(sum), sum), N + 12, has_top_bit(sum)};
}

/// Turns ln x into log10 x. The product loses less than N + 1 units.
template <int N>
Ball<N> over_ln_10(const Ball<N>& ln) {
  return {product_slice<N + 1, N + 1>(ln.value, WordTables<N>::get().inverse_ln_10),
          ln.error / 2 + N + 2, ln.negative};
}

/// Needs |a b| < word_range and errors of a few units.
template <int N>
Ball<N> operator*(const Ball<N>& a, const Ball<N>& b) {
  assert(product(a.value.top(), b.value.top()) < word_range);
  return {product_slice<N, N + 1>(a.value, b.value),
          (a.value.top() + 1) * b.error + (b.value.top() + 1) * a.error + N + 1,
          a.negative != b.negative};
}

}  // namespace decadic::detail
