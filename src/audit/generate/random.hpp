#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <string>

namespace decadic::audit {

/// SplitMix64, with draws made in integers alone, so a seed gives one stream on every platform.
/// Compilers order a call's arguments and an operator's operands as they like: to keep that
/// promise, make at most one draw in such an expression.
class Random {
 public:
  /// Each list of values gives a stream of its own.
  explicit constexpr Random(std::initializer_list<std::uint64_t> seeds) {
    for (const std::uint64_t seed : seeds) state_ = next() ^ seed;
  }

  constexpr std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }

  /// In [0, bound), uniform to within bound / 2^64. Needs bound > 0.
  constexpr std::uint64_t below(std::uint64_t bound) {
    return static_cast<std::uint64_t>(static_cast<__uint128_t>(next()) * bound >> 64);
  }

  /// Uniform in [low, high]. Needs 0 <= high - low < 2^63.
  constexpr std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(below(static_cast<std::uint64_t>(high - low) + 1));
  }

  /// In [low, high], each doubling about as likely as any other. Needs 0 < low <= high.
  constexpr std::int64_t log_between(std::int64_t low, std::int64_t high) {
    const auto bits = between(width(low), width(high));
    const std::int64_t least = std::int64_t{1} << (bits - 1);
    return between(std::max(low, least), std::min(high, least + (least - 1)));
  }

  constexpr bool one_in(std::uint64_t count) { return below(count) == 0; }

  /// An element of a range that is not empty.
  template <class Range>
  constexpr auto pick(const Range& choices) {
    return std::data(choices)[below(std::size(choices))];
  }
  template <class Value>
  constexpr Value pick(std::initializer_list<Value> choices) {
    return choices.begin()[below(choices.size())];
  }

  /// Appends `count` uniform decimal digits.
  void append_digits(std::string& text, std::size_t count) {
    constexpr std::size_t per_draw = 12;  // Leaves a bias below 10^-7.
    const std::size_t start = text.size();
    text.resize(start + count);
    std::uint64_t fraction = 0;
    for (std::size_t i = 0; i < count; ++i) {
      if (i % per_draw == 0) fraction = next();
      const __uint128_t product = static_cast<__uint128_t>(fraction) * 10;
      text[start + i] = static_cast<char>('0' + static_cast<int>(product >> 64));
      fraction = static_cast<std::uint64_t>(product);
    }
  }

  /// A uniform integer of exactly `count` digits. Needs count > 0.
  std::string digits(std::size_t count) {
    std::string text(1, static_cast<char>('1' + below(9)));
    append_digits(text, count - 1);
    return text;
  }

 private:
  static constexpr std::int64_t width(std::int64_t value) {
    return static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(value)));
  }

  std::uint64_t state_ = 0;
};

}  // namespace decadic::audit
