#pragma once

// The syntax of a numeric string.

#include <charconv>
#include <string_view>

#include "decadic/detail/fields.hpp"
#include "engine/kernel/text.hpp"
#include "engine/word/text.hpp"

namespace decadic::detail {

/// The parts of the longest numeric string at the start of a text.
struct Numeral {
  const char* end = nullptr;  ///< Null if there is none.
  Kind kind = Kind::finite;
  bool negative = false;
  std::string_view integer;  ///< Or a NaN's payload.
  std::string_view fraction;
  U128 coefficient = 0;  ///< If the two have at most 38 digits together.
  I64 exponent = 0;  ///< Of the last digit. One past every limit may be cut, and stays past them.

  bool is_inline() const { return integer.size() + fraction.size() <= inline_digits; }
};

class Scanner {
 public:
  /// Needs first < last.
  [[gnu::always_inline]] Scanner(const char* first, const char* last)
      : next_(first), last_(last), tail_start_(last - std::min<std::ptrdiff_t>(last - first, 8)) {
    const std::ptrdiff_t size = last - tail_start_;
    if (size >= 4) {
      tail_ = load_bytes<std::uint32_t>(tail_start_) | U64{load_bytes<std::uint32_t>(last - 4)}
                                                           << 8 * (size - 4);
    } else {
      for (const std::ptrdiff_t at : {std::ptrdiff_t{0}, size >> 1, size - 1}) {
        tail_ |= U64{load_bytes<std::uint8_t>(first + at)} << 8 * at;
      }
    }
  }

  [[gnu::always_inline]] Numeral scan() {
    Numeral numeral;
    numeral.negative = read_sign();
    const char* const start = next_;
    numeral.integer = read_digits(numeral.coefficient);
    if (next_ != last_ && *next_ == '.') {
      ++next_;
      numeral.fraction = read_digits(numeral.coefficient);
    }
    if (numeral.integer.size() + numeral.fraction.size() == 0) [[unlikely]] {
      return scan_special(start, last_, numeral.negative);
    }
    numeral.exponent = read_exponent() - static_cast<I64>(numeral.fraction.size());
    numeral.end = next_;
    return numeral;
  }

 private:
  /// An infinity or a NaN.
  static Numeral scan_special(const char* first, const char* last, bool negative);

  /// The next eight characters, with zero bytes past the end of the text.
  [[gnu::always_inline]] U64 window() const {
    const std::ptrdiff_t into_tail = next_ - tail_start_;
    if (into_tail < 0) return load_bytes<U64>(next_);
    return tail_ >> 4 * into_tail >> 4 * into_tail;
  }

  /// Needs a character to be left.
  [[gnu::always_inline]] bool read_sign() {
    const bool minus = *next_ == '-';
    next_ += minus | (*next_ == '+');
    return minus;
  }

  /// Reads a run of digits and appends it to `value`, which means nothing once it overflows.
  template <Narrow Word>
  [[gnu::always_inline]] std::string_view read_digits(Word& value) {
    const char* const start = next_;
    for (;;) {
      const U64 digits = window() ^ zero_characters;
      const U64 others = ((digits + 0x76 * each_byte) | digits) & 0x80 * each_byte;
      if (others != 0) {
        const int count = __builtin_ctzll(others) >> 3;
        value = value * power_of_ten<U64>(count) + value_of_digits(digits << 8 << (56 - 8 * count));
        next_ += count;
        break;
      }
      value = value * eight_digits + value_of_digits(digits);
      next_ += 8;
      if (next_ - start > inline_digits) [[unlikely]] {
        next_ = kernel::skip_digits(next_, last_);
        break;
      }
    }
    return {start, static_cast<std::size_t>(next_ - start)};
  }

  /// Reads an exponent part if a whole one is next.
  [[gnu::always_inline]] I64 read_exponent() {
    if (last_ - next_ < 2 || (*next_ | 0x20) != 'e') return 0;
    const char* const start = next_++;
    const bool minus = read_sign();
    U64 value = 0;
    const std::string_view digits = read_digits(value);
    if (digits.empty()) [[unlikely]]
      next_ = start;
    if (digits.size() > limb_digits) [[unlikely]]
      value = long_exponent(digits);
    return negate_if(minus, static_cast<I64>(value));
  }

  static U64 long_exponent(std::string_view digits);

  const char* next_;
  const char* last_;
  const char* tail_start_;
  U64 tail_ = 0;  ///< The last eight characters, or all if there are fewer.
};

[[gnu::always_inline]] inline Numeral scan(const char* first, const char* last) {
  return first == last ? Numeral{} : Scanner(first, last).scan();
}

}  // namespace decadic::detail
