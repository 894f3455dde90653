#pragma once

// The constants of binary fixed point with N words of fraction.

#include <atomic>
#include <cassert>
#include <cstddef>
#include <memory>

#include "engine/word/divide.hpp"

namespace decadic::detail {

/// Binary fixed point: N words of fraction, and the integer part in `top()`.
template <int N>
using Fixed = Words<N + 1>;

/// exp and ln both reduce their argument by one factor 1 + step / 64^(level + 1) from each level.
/// The product of the four has 60 bits of fraction, so it is exact in a word.
inline constexpr int reduction_levels = 4;
inline constexpr int level_bits = 6;
inline constexpr int reduced_bits = reduction_levels * level_bits;
constexpr int step_bits(int level) { return level_bits * (level + 1); }

/// How many steps each level needs; the reductions say why.
inline constexpr std::array<int, reduction_levels> level_steps{65, 96, 137, 69};

/// Every entry is at most the true value, and short of it by less than 1.2 units unless noted.
template <int N>
struct WordTables {
  /// After the reduction, the powers past this one sum to less than a unit.
  static constexpr int degree = (64 * N - 1) / reduced_bits;
  using Coefficients = std::array<Words<N>, degree + 1>;

  Coefficients inverse_factorials;  ///< From index 2 on.
  Coefficients inverses;            ///< From index 2 on.
  /// 10^-i, from index 1 on. Past the end, 38 digits times it are below a unit of Fixed<N>.
  std::array<Words<N + 2>, 20 * N + 40> tenths;
  std::array<std::array<Words<N>, level_steps[2]>, reduction_levels> step_logs;
  std::array<Fixed<N>, 5> octave_logs;  ///< i ln 2.
  Fixed<N + 1> ln_10;                   ///< Short by less than 2^16 units.
  Words<N + 1> inverse_ln_10;           ///< Off by less than 2^14 units, either way.
  /// 64 * octave + step for the greatest 2^octave * (1 + step / 64) whose logarithm is at most
  /// i / 128.
  std::array<std::uint8_t, 296> first_steps;

  [[gnu::always_inline]] static const WordTables& get() {
    const WordTables* const tables = published.load(std::memory_order_acquire);
    return tables != nullptr ? *tables : build();
  }

 private:
  static inline constinit std::atomic<const WordTables*> published;

  /// Never waits for another thread, which a forked child would do for ever. The first caller
  /// builds in static storage, and any that finds it still at work builds a copy to race with.
  [[gnu::noinline, gnu::cold]] static const WordTables& build() {
    alignas(WordTables) static constinit std::array<std::byte, sizeof(WordTables)> room{};
    static constinit std::atomic_flag is_room_taken;
    std::unique_ptr<WordTables> copy(is_room_taken.test_and_set() ? new WordTables : nullptr);
    const WordTables* const made = copy ? copy.get() : new (room.data()) WordTables;
    const WordTables* earlier = nullptr;
    if (!published.compare_exchange_strong(earlier, made)) return *earlier;
    return copy ? *copy.release() : *made;
  }

  [[gnu::noinline, gnu::cold]] WordTables() {
    fill_reciprocals();
    fill_logarithms();
    fill_first_steps();
    invert_ln_10();
  }

  template <int Count>
  static Words<Count> inverse_of(U64 n) {
    return slice<0, Count>(slice<-Count, Count + 1>(Words<1>{1}) / n);
  }

  /// ln((n + 1) / n) = 2 atanh(1 / (2n + 1)), short by less than 3 units a term. Needs n >= 64, so
  /// that there are at most 5 (N + 1) terms.
  static Fixed<N + 1> log_of_ratio(U64 n) {
    assert(n >= 64);
    const U64 odd = 2 * n + 1;
    Words<N + 1> power = inverse_of<N + 1>(odd);
    Words<N + 1> sum = power;
    for (U64 k = 3; k * top_bit(odd) < 64 * (N + 1); k += 2) {
      power = power / (odd * odd);
      sum = sum + power / k;
    }
    return slice<0, N + 2>(sum * 2);
  }

  void fill_reciprocals() {
    for (int k = 2; k <= degree; ++k) {
      inverses[k] = inverse_of<N>(k);
      inverse_factorials[k] = k == 2 ? inverses[k] : inverse_factorials[k - 1] / k;
    }
    tenths[1] = inverse_of<N + 2>(10);
    for (std::size_t i = 2; i < tenths.size(); ++i) tenths[i] = tenths[i - 1] / 10;
  }

  /// Sums the logarithms of neighbouring ratios with one word to spare.
  void fill_logarithms() {
    Fixed<N + 1> ln_2;
    for (int level = 0; level < reduction_levels; ++level) {
      Fixed<N + 1> sum;
      for (int step = 1; step < level_steps[level]; ++step) {
        sum = sum + log_of_ratio((U64{1} << step_bits(level)) + step - 1);
        step_logs[level][step] = slice<1, N>(sum);
        if (level == 0 && step == 16) ln_10 = sum;  // ln 1.25, until ln 8 is known.
      }
      if (level == 0) ln_2 = sum;
    }
    ln_10 = ln_10 + ln_2 * 3;
    for (U64 i = 0; i < octave_logs.size(); ++i) octave_logs[i] = leading<N + 1>(ln_2 * i);
  }

  void fill_first_steps() {
    const auto log_at = [&](int at) {
      return octave_logs[at / 64] + slice<0, N + 1>(step_logs[0][at % 64]);
    };
    int at = 0;
    for (U64 i = 0; i < first_steps.size(); ++i) {
      const Fixed<N> limit = leading<N + 1>(Words<2>{i << 57, i >> 7});
      while (!has_top_bit(limit - log_at(at + 1))) ++at;
      first_steps[i] = at;
    }
  }

  /// Long division, a bit at a time.
  void invert_ln_10() {
    Fixed<N + 1> rest;
    rest.top() = 1;
    for (int bit = 64 * (N + 1) - 1; bit >= 0; --bit) {
      rest = rest * 2;
      if (has_top_bit(rest - ln_10)) continue;
      rest = rest - ln_10;
      inverse_ln_10[bit / 64] |= U64{1} << bit % 64;
    }
  }
};

}  // namespace decadic::detail
