#include "decadic/scaled_bytes.hpp"

#include "decadic/convert.hpp"
#include "engine/convert/radix.hpp"
#include "engine/core/term.hpp"
#include "engine/natural/shift.hpp"

namespace decadic {

namespace detail {
namespace {

static_assert(std::endian::native == std::endian::little, "words are copied as bytes");

/// A two's-complement integer, in storage from the block cache.
class Binary {
 public:
  Binary(std::size_t words, bool negative) : words_(Natural::with_size(words)) {
    std::ranges::fill(words_.span(), negative ? ~U64{0} : 0);
  }

  std::span<U64> words() { return words_.span(); }
  std::uint8_t* bytes() { return reinterpret_cast<std::uint8_t*>(words_.data()); }
  bool negative() const { return words_[words_.size() - 1] >> 63 != 0; }

  void negate() {
    bool carry = true;
    for (U64& word : words()) carry = __builtin_add_overflow(~word, carry, &word);
  }

  /// The fewest bytes that keep the value and its sign.
  std::size_t least_size() const {
    const U64 sign = negative() ? ~U64{0} : 0;
    std::size_t top = words_.size() - 1;
    while (top != 0 && words_[top] == sign) --top;
    return 8 * top + std::bit_width(words_[top] ^ sign) / 8 + 1;
  }

  /// Needs size >= least_size().
  void write(std::uint8_t* out, std::size_t size, std::endian order) {
    const std::size_t held = std::min(size, 8 * words_.size());
    std::fill(std::copy_n(bytes(), held, out), out + size, negative() ? 0xFF : 0);
    if (order == std::endian::big) std::reverse(out, out + size);
  }

 private:
  Natural words_;
};

/// x * 10^scale, if that is an integer of at most `precision` digits.
std::optional<Binary> scaled_binary(const Decimal& x, int scale, I64 precision) {
  if (is_zero(x)) return Binary(1, false);
  if (!is_finite(x)) return std::nullopt;
  const Unpacked value(x);
  const I64 shift = x.exponent() + scale;
  const I64 digits = digit_count(x) + shift;
  if (digits > precision || (shift < 0 && trailing_zeros(value.limbs()) < -shift))
    return std::nullopt;
  Natural moved;
  if (shift != 0) {
    moved = shift > 0 ? scaled(value.limbs(), shift) : without_low_digits(value.limbs(), -shift);
  }
  // A word holds 19 digits, or 18 and the sign.
  Binary binary(digits / 19 + 1, false);
  to_binary(binary.words(), shift != 0 ? moved : value.limbs());
  if (is_signed(x)) binary.negate();
  return binary;
}

/// `to_scaled_bytes` for a size from 1 to 15, which needs no limbs.
bool to_few_bytes(std::uint8_t* out, std::size_t size, std::optional<I128> value, bool big) {
  if (!value || *value >> (8 * size - 1) != *value >> 127) return false;
  for (std::size_t i = 0; i < size; ++i, *value >>= 8) {
    out[big ? size - 1 - i : i] = static_cast<std::uint8_t>(*value);
  }
  return true;
}

}  // namespace
}  // namespace detail

Decimal from_scaled_bytes(const void* bytes, std::size_t size, Count scale, std::endian order) {
  using namespace detail;
  const auto* const first = static_cast<const std::uint8_t*>(bytes);
  const bool big = order == std::endian::big;
  const bool negative = size != 0 && first[big ? 0 : size - 1] >= 0x80;
  if (size <= sizeof(I128)) {
    I128 value = negative ? -1 : 0;
    for (std::size_t i = 0; i < size; ++i) value = value << 8 | first[big ? i : size - 1 - i];
    return from_scaled_integer(value, scale);
  }
  Binary binary(size / 8 + 1, negative);
  std::copy_n(first, size, binary.bytes());
  if (big) std::reverse(binary.bytes(), binary.bytes() + size);
  if (negative) binary.negate();
  return packed({from_binary(trimmed(binary.words())), -I64{scale}, negative});
}

bool to_scaled_bytes(void* bytes, std::size_t size, const Decimal& x, Count scale,
                     std::endian order, Count precision) {
  if (size != 0 && size < sizeof(Int128)) {
    return detail::to_few_bytes(static_cast<std::uint8_t*>(bytes), size,
                                to_scaled_integer(x, scale, precision), order == std::endian::big);
  }
  // A byte holds under 2.5 digits, so a number that is far too long is never converted.
  const auto most_digits = static_cast<std::int64_t>(2 * size + size / 2 + 1);
  auto binary = detail::scaled_binary(x, scale, std::min<std::int64_t>(precision, most_digits));
  if (!binary || binary->least_size() > size) return false;
  binary->write(static_cast<std::uint8_t*>(bytes), size, order);
  return true;
}

std::optional<std::vector<std::uint8_t>> to_scaled_bytes(const Decimal& x, Count scale,
                                                         std::endian order, Count precision) {
  auto binary = detail::scaled_binary(
      x, scale, precision == any_precision ? INT64_MAX : std::int64_t{precision});
  if (!binary) return std::nullopt;
  std::vector<std::uint8_t> bytes(binary->least_size());
  binary->write(bytes.data(), bytes.size(), order);
  return bytes;
}

}  // namespace decadic
