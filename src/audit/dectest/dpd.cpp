#include "audit/dectest/dpd.hpp"

#include <fmt/core.h>

#include "audit/model/claims.hpp"

namespace decadic::audit::dectest {
namespace {

/// Three digits in ten bits, by the table of IEEE 754: an 8 or a 9 needs only its last bit.
unsigned declet(unsigned a, unsigned b, unsigned c) {
  const unsigned last_bits = (a & 1) << 7 | (b & 1) << 4 | (c & 1);
  const auto place = [&](unsigned first, unsigned second, unsigned third) {
    return (first & 6) << 7 | (second & 6) << 4 | third | last_bits;
  };
  switch ((a >> 3) << 2 | (b >> 3) << 1 | c >> 3) {
    case 0b000: return place(a, b, c & 6);
    case 0b001: return place(a, b, 0b1000);
    case 0b010: return place(a, c, 0b1010);
    case 0b100: return place(c, b, 0b1100);
    case 0b110: return place(c, 0, 0b1110);
    case 0b101: return place(b, 2, 0b1110);
    case 0b011: return place(a, 4, 0b1110);
    default: return place(0, 6, 0b1110);
  }
}

/// The five bits after the sign, then the `rest_bits` of the exponent's continuation.
unsigned combination(const Number& number, unsigned first_digit, unsigned biased, int rest_bits) {
  switch (number.kind) {
    case Number::Kind::infinite: return 0b11110U << rest_bits;
    case Number::Kind::quiet_nan: return 0b11111U << rest_bits;
    case Number::Kind::signaling_nan: return 0b111111U << (rest_bits - 1);
    case Number::Kind::finite: break;
  }
  const unsigned top = biased >> rest_bits;
  const unsigned five =
      first_digit < 8 ? top << 3 | first_digit : 0b11000 | top << 1 | (first_digit & 1);
  return five << rest_bits | (biased & ((1U << rest_bits) - 1));
}

}  // namespace

std::string encode_dpd(const Number& number, Encoding format) {
  const Context limits = context_of(format);
  const int width = static_cast<int>(format);
  const int rest_bits = width / 16 + 4;
  const std::string digits = fmt::format("{:0>{}}", number.digits, limits.precision);
  const auto digit = [&](std::size_t i) { return static_cast<unsigned>(digits[i] - '0'); };
  const auto biased = static_cast<unsigned>(number.exponent - limits.emin + limits.precision - 1);

  __uint128_t bits = number.negative ? 1 : 0;
  bits = bits << (5 + rest_bits) | combination(number, digit(0), biased, rest_bits);
  for (std::size_t i = 1; i < digits.size(); i += 3) {
    bits = bits << 10 | declet(digit(i), digit(i + 1), digit(i + 2));
  }
  return fmt::format("#{:0{}x}", bits, width / 4);
}

}  // namespace decadic::audit::dectest
