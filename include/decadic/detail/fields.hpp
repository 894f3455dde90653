#pragma once

#include "decadic/detail/word.hpp"

namespace decadic::detail {

/// The limbs of a long coefficient, shared between copies and never written once shared.
struct Block;
void share(Block* block) noexcept;
void release(Block* block) noexcept;

enum class Kind : U64 { finite = 0, infinity = 2, quiet_nan = 4, signaling_nan = 6 };

/// A Decimal's representation. A coefficient or payload of up to 38 digits is the binary number
/// `high:low`; for a longer one `low` is its Block and `high` its digit count. The top bit of
/// `high` marks all but inline finite values, so one test of that word picks the arithmetic.
struct Fields {
  U64 low = 0;
  U64 high = 0;
  I64 exponent = 0;
  U64 tag = 0;  ///< The sign, the Kind, `long_bit`, and from `size_shift` up a Block's limb count.

  static constexpr U64 general_bit = U64{1} << 63;
  static constexpr U64 sign_bit = 1;
  static constexpr U64 kind_bits = 6;
  static constexpr U64 long_bit = 8;
  static constexpr int size_shift = 8;

  /// Needs coefficient < 10^38.
  static constexpr Fields finite(bool negative, U128 coefficient, I64 exponent) {
    return {static_cast<U64>(coefficient), static_cast<U64>(coefficient >> 64), exponent, negative};
  }

  /// Takes over one share of the block, whose first `size` limbs have `digits` digits.
  static Fields in_block(bool negative, Block* block, U64 size, I64 digits, I64 exponent) {
    return {reinterpret_cast<U64>(block), general_bit | static_cast<U64>(digits), exponent,
            (size << size_shift) + long_bit + negative};
  }

  constexpr bool negative() const { return (tag & sign_bit) != 0; }
  /// Needs an inline finite value, whose tag is its sign and nothing else.
  constexpr bool inline_negative() const {
    if (tag > sign_bit) __builtin_unreachable();
    return tag != 0;
  }
  constexpr Kind kind() const { return static_cast<Kind>(tag & kind_bits); }
  constexpr bool is_long() const { return (tag & long_bit) != 0; }
  constexpr U128 inline_coefficient() const { return U128{high & ~general_bit} << 64 | low; }
  // A union with the pointer would not be readable in constant expressions.
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  Block* block() const { return reinterpret_cast<Block*>(low); }
  constexpr I64 long_digits() const { return static_cast<I64>(high & ~general_bit); }
  constexpr U64 limb_count() const { return tag >> size_shift; }

  constexpr Fields with_sign(bool minus) const {
    return {low, high, exponent, (tag & ~sign_bit) | U64{minus}};
  }
  constexpr Fields with_exponent(I64 value) const { return {low, high, value, tag}; }
  /// The special value whose payload is this coefficient.
  constexpr Fields as(Kind special) const {
    return {low, high | general_bit, 0, (tag & ~kind_bits) | static_cast<U64>(special)};
  }
};

}  // namespace decadic::detail
