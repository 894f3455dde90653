#include "audit/generate/digits.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "audit/generate/exact.hpp"

namespace decadic::audit::generate {
namespace {

/// Bits in a machine integer, a double's significand or an interchange format's coefficient.
constexpr auto word_widths =
    std::to_array<std::int64_t>({8,  16, 24,  31,  32,  32,  53,  63,  63,  64,  64,
                                 64, 96, 113, 127, 128, 128, 128, 192, 255, 256, 256});

// 0.30102 < log10(2) < 0.30103
std::int64_t bits_within(std::int64_t digits) { return digits * 100'000 / 30'103; }
std::int64_t digits_for(std::int64_t bits) { return bits * 30'103 / 100'000 + 1; }

char nonzero_digit(Random& random) {
  return random.one_in(2) ? '1' : static_cast<char>('1' + random.below(9));
}

/// A width of at most `most` bits that fills whole words.
std::int64_t draw_word_edge(Random& random, std::int64_t most) {
  if (most > 256 && !random.one_in(4)) return 32 * random.between(most / 64, most / 32);
  const auto fitting = std::ranges::upper_bound(word_widths, most) - word_widths.begin();
  if (fitting == 0) return most;
  // The widest are the likeliest, as no shorter case can reach them.
  const auto back = random.one_in(2) ? random.log_between(1, fitting) : random.between(1, fitting);
  return word_widths[fitting - back];
}

std::int64_t draw_edge(Random& random, std::int64_t near) {
  switch (random.below(6)) {
    case 0: return static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(near)));
    case 1: return digits_for(draw_word_edge(random, bits_within(near)));
    case 2: {
      if (near < 50) return random.pick({7, 16, 28, 34});
      std::int64_t unit = 10;
      while (unit * 10 <= near) unit *= 10;
      return near / unit * unit;
    }
    default: {
      const std::int64_t width = draw_limb_width(random);
      const std::int64_t limbs = (near + width / 2) / width;
      const auto round = static_cast<std::int64_t>(std::bit_floor(std::uint64_t(limbs)));
      return width * (random.one_in(4) ? round : limbs);
    }
  }
}

std::string runs(Random& random, std::int64_t length) {
  std::string digits;
  digits.reserve(length);
  const std::int64_t longest = random.one_in(2) ? length : random.log_between(1, length);
  while (std::ssize(digits) < length) {
    const std::int64_t count = std::min(random.between(1, longest), length - std::ssize(digits));
    switch (random.below(6)) {
      case 0: random.append_digits(digits, count); break;
      case 1: random.append_digits(digits, 1); break;
      default: digits.append(count, random.pick({'0', '9'}));
    }
  }
  return digits;
}

/// 1000, 999, 5000 or 4999, or one of them with other digits at the end or at one place.
std::string round_number(Random& random, std::int64_t length) {
  const char* shape = random.pick({"10", "10", "10", "99", "99", "99", "50", "49", "20", "19"});
  std::string digits(length, shape[1]);
  digits.front() = shape[0];
  if (random.one_in(2)) return digits;
  if (random.one_in(3)) {
    const char digit = nonzero_digit(random);
    digits[random.below(length)] = digit;
    return digits;
  }
  const std::int64_t changed = random.one_in(2) ? 1 : random.log_between(1, length);
  digits.resize(length - changed);
  random.append_digits(digits, changed);
  return digits;
}

/// Limbs that are empty, full or half full: what carries, borrows and quotient estimates meet.
std::string decimal_limbs(Random& random, std::int64_t length) {
  const std::int64_t width = draw_limb_width(random);
  std::string digits;
  while (std::ssize(digits) < length) {
    if (random.one_in(6)) {
      random.append_digits(digits, width);
      continue;
    }
    const char* shape = random.pick({"000", "000", "001", "999", "999", "998", "500", "499"});
    digits.append(1, shape[0]).append(width - 2, shape[1]).append(1, shape[2]);
  }
  return digits.erase(0, digits.size() - length);
}

/// The same for the limbs of a binary coefficient.
std::string binary_limbs(Random& random, std::int64_t length) {
  const std::int64_t bits = bits_within(length);
  std::vector<std::uint32_t> words(bits / 32 + 1);
  for (std::uint32_t& word : words) {
    const auto any = static_cast<std::uint32_t>(random.next());
    word = random.pick({0U, 0U, 0U, ~0U, ~0U, ~0U, 1U, 1U << 31, ~0U >> 1, any});
  }
  const std::uint32_t top = 1U << (bits % 32);
  words.back() = (words.back() | top >> 1) & (top - 1);
  mpz_class value;
  mpz_import(value.get_mpz_t(), words.size(), -1, sizeof(std::uint32_t), 0, 0, words.data());
  return digits_of(value);
}

/// A word's limit over a power of ten, or with more digits after it: where scaling overflows.
std::string scaled_word_limit(Random& random, std::int64_t length) {
  const std::int64_t slack = random.pick({0, 1, 4, 19});
  mpz_class limit = mpz_class(1) << draw_word_edge(random, bits_within(length + slack));
  if (digits_for(static_cast<std::int64_t>(mpz_sizeinbase(limit.get_mpz_t(), 2))) > length) {
    limit = mpz_class(digits_of(limit).substr(0, length), 10);
  }
  std::string digits = digits_of(limit + random.between(-1, 1));
  if (std::ssize(digits) < length && random.one_in(2)) {
    random.append_digits(digits, length - digits.size());
  }
  return digits;
}

/// A divisor of a power of ten.
std::string smooth(Random& random, std::int64_t length) {
  const bool twos = random.one_in(2);
  const std::int64_t most = twos ? bits_within(length) : length * 10 / 7;
  const std::int64_t exponent = random.one_in(2) ? most : random.between(0, most);
  return digits_of(power_of(twos ? 2 : 5, exponent));
}

std::string periodic(Random& random, std::int64_t length) {
  std::string digits = random.digits(random.pick({1, 1, 1, 2, 3, 6}));
  while (std::ssize(digits) < length) digits += digits;
  return digits;
}

/// Up to about `length` digits.
std::string draw_pattern(Random& random, std::int64_t length) {
  switch (random.below(20)) {
    case 0 ... 2: return runs(random, length);
    case 3 ... 6: return round_number(random, length);
    case 7 ... 8: return decimal_limbs(random, length);
    case 9: return binary_limbs(random, length);
    case 10: return scaled_word_limit(random, length);
    case 11: return smooth(random, length);
    case 12: return periodic(random, length);
    case 13 ... 14: return random.digits(draw_length(random, 1, length));
    default: return random.digits(length);
  }
}

}  // namespace

std::int64_t draw_limb_width(Random& random) {
  return random.pick({3, 4, 7, 8, 9, 9, 16, 18, 18, 18, 19, 19, 19});
}

std::int64_t draw_length(Random& random, std::int64_t low, std::int64_t high) {
  const std::int64_t length =
      random.one_in(2) ? random.between(low, high) : random.log_between(low, high);
  if (random.one_in(2)) return length;
  std::int64_t edge = draw_edge(random, random.one_in(4) ? high : length);
  edge += random.pick({-1, 0, 0, 1});
  return edge >= low && edge <= high ? edge : length;
}

std::string draw_coefficient(Random& random, std::int64_t length) {
  std::string digits = draw_pattern(random, length);
  digits.resize(length, '0');
  if (digits.front() == '0') digits.front() = nonzero_digit(random);
  return digits;
}

std::string draw_landmark(Random& random, std::int64_t most) {
  const std::int64_t offset = random.pick({-2, -1, -1, 0, 0, 0, 1, 1, 2});
  const mpz_class edge = random.one_in(4)
                             ? power_of(10, draw_length(random, 1, most))
                             : mpz_class(mpz_class(1) << draw_word_edge(random, bits_within(most)));
  return digits_of(edge + offset).substr(0, most);
}

std::string draw_machine_integer(Random& random) {
  if (random.one_in(3)) return random.pick({"1", "1", "1", "2", "3", "10"});
  const mpz_class limit = mpz_class(1)
                          << random.pick({31, 31, 32, 32, 53, 63, 63, 64, 64, 127, 128});
  return digits_of(limit + random.pick({-1, -1, 0, 0, 0, 1}));
}

std::string draw_full_limbs(Random& random, std::int64_t length) {
  if (random.one_in(4)) return digits_of((mpz_class(1) << bits_within(length)) - 1);
  return std::string(length, '9');
}

std::string draw_tail(Random& random, std::int64_t length) {
  std::string tail;
  if (random.one_in(8)) {
    random.append_digits(tail, length);
    return tail;
  }
  const char* shape =
      random.pick({"50", "50", "50", "50", "49", "49", "00", "00", "00", "99", "44"});
  tail.assign(length, shape[1]);
  tail.front() = shape[0];
  if (shape[1] == '0' && random.one_in(3)) return tail;
  // One digit decides: the last, or one with the run going on after it.
  const std::int64_t place = random.one_in(2) ? length : draw_length(random, 1, length);
  tail[place - 1] = shape[1] == '0' ? nonzero_digit(random) : random.pick({'4', '5', '9', '9'});
  if (random.one_in(4)) {
    tail.resize(place);
    random.append_digits(tail, length - place);
  }
  return tail;
}

std::string draw_bits(Random& random, std::int64_t length) {
  std::string bits = draw_coefficient(random, length);
  for (char& digit : bits) digit = static_cast<char>('0' + digit % 2);
  if (!random.one_in(4)) bits.front() = '1';
  return bits;
}

}  // namespace decadic::audit::generate
