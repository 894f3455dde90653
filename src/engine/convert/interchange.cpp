#include "decadic/interchange.hpp"

#include <cstring>

#include "engine/convert/declet.hpp"
#include "engine/core/finalize.hpp"

namespace decadic {

namespace detail {
namespace {

// From the top: the sign, five bits that can mark a special value, the rest of the exponent, and
// the trailing part of the coefficient.
template <int Width, bool Packed>
struct Layout {
  using Word = std::conditional_t<Width == 128, U128, U64>;

  static constexpr Context context{Width == 32 ? decimal32 : Width == 64 ? decimal64 : decimal128};
  static constexpr int trailing_digits = context.precision() - 1;
  static constexpr int trailing_bits = trailing_digits / 3 * 10;
  static constexpr int head_shift = Width - 6;
  static constexpr int exponent_bits = head_shift - trailing_bits + 2;
  static constexpr Word payload_limit = power_of_ten<Word>(trailing_digits);
  static constexpr Word infinity_head = 0b11110;
  static constexpr Word nan_head = 0b11111;

  static constexpr Word low_bits(Word x, int count) { return x & ((Word{1} << count) - 1); }

  /// Needs x < 10^18.
  static Word to_declets(U64 x) {
    U64 bits = 0;
#pragma GCC unroll 6
    for (int shift = 0; shift < 60; shift += 10, x /= 1000) bits |= U64{declets[x % 1000]} << shift;
    return bits;
  }

  /// Reads the low six declets.
  static Word from_declets(U64 bits) {
    U64 x = 0;
#pragma GCC unroll 6
    for (int shift = 50; shift >= 0; shift -= 10)
      x = x * 1000 + declet_values[bits >> shift & 1023];
    return x;
  }

  /// In DPD, the leading digit of a full coefficient lands just above the trailing bits.
  static Word coefficient_bits(Word x) {
    if constexpr (!Packed) {
      return x;
    } else if constexpr (Width == 128) {
      const auto [high, low] = split_limb(x);
      return to_declets(high) << 60 | to_declets(low);
    } else {
      return to_declets(x);
    }
  }

  static Word coefficient_value(Word bits) {
    if constexpr (!Packed) {
      return bits;
    } else if constexpr (Width == 128) {
      return from_declets(low_half(bits >> 60)) * limb_base + from_declets(low_half(bits));
    } else {
      return from_declets(bits);
    }
  }

  // The four bits above the trailing ones, `lead`, are 0xxx or 100x. They share the combination
  // field with the exponent: after all of it in BID, and after its first two bits in DPD. The
  // second form is marked by 11 at the top, and keeps only its last bit.
  static constexpr int after_lead = Packed ? exponent_bits - 2 : 0;

  static Word finite_bits(Word coefficient, I64 exponent) {
    const Word bits = coefficient_bits(coefficient);
    const auto lead = static_cast<U64>(bits >> trailing_bits);
    const auto biased = static_cast<U64>(exponent - context.etiny());
    const U64 before = biased >> after_lead;
    const U64 marker = U64{3} << (exponent_bits - after_lead + 1);
    const U64 top = lead < 8 ? before << 3 | lead : marker | before << 1 | (lead & 1);
    const Word combination = top << after_lead | low_bits(biased, after_lead);
    return combination << trailing_bits | low_bits(bits, trailing_bits);
  }

  static Fields finite_value(Word bits) {
    const auto combination = static_cast<U64>(low_bits(bits, Width - 1) >> trailing_bits);
    const U64 top = combination >> after_lead;
    const bool large = combination >> (exponent_bits + 1) == 3;
    const Word lead = large ? 8 | (top & 1) : top & 7;
    const Word before = low_bits(top >> (large ? 1 : 3), exponent_bits - after_lead);
    const auto biased = static_cast<I64>(before << after_lead | low_bits(combination, after_lead));
    const Word value = coefficient_value(lead << trailing_bits | low_bits(bits, trailing_bits));
    return Fields::finite(false, value < payload_limit * 10 ? value : 0, biased + context.etiny());
  }

  /// Needs a value that the format holds.
  static Word pack(const Fields& x) {
    const Word sign = Word{x.negative()} << (Width - 1);
    const auto coefficient = static_cast<Word>(x.inline_coefficient());
    if (x.kind() == Kind::finite) return sign | finite_bits(coefficient, x.exponent);
    if (x.kind() == Kind::infinity) return sign | infinity_head << head_shift;
    const Word signaling = Word{x.kind() == Kind::signaling_nan} << (head_shift - 1);
    return sign | nan_head << head_shift | signaling | coefficient_bits(coefficient);
  }

  static Fields magnitude(Word bits) {
    const Word head = low_bits(bits >> head_shift, 5);
    if (head < infinity_head) [[likely]]
      return finite_value(bits);
    if (head == infinity_head) return Fields{}.as(Kind::infinity);
    const Word payload = coefficient_value(low_bits(bits, trailing_bits));
    const bool signaling = (bits >> (head_shift - 1) & 1) != 0;
    return Fields::finite(false, payload < payload_limit ? payload : 0, 0)
        .as(signaling ? Kind::signaling_nan : Kind::quiet_nan);
  }

  static Fields unpack(Bits bits) {
    return magnitude(static_cast<Word>(bits)).with_sign((bits >> (Width - 1) & 1) != 0);
  }
};

template <class Visitor>
auto with_layout(Encoding encoding, Visitor visit) {
  switch (encoding) {
    case Encoding::bid32: return visit(Layout<32, false>{});
    case Encoding::bid64: return visit(Layout<64, false>{});
    case Encoding::bid128: return visit(Layout<128, false>{});
    case Encoding::dpd32: return visit(Layout<32, true>{});
    case Encoding::dpd64: return visit(Layout<64, true>{});
    default: return visit(Layout<128, true>{});
  }
}

/// The value that `format` holds for x; `context` gives the rounding mode and takes the conditions.
[[gnu::noinline]] Fields fitted(const Decimal& x, const Context& format, Context& context) {
  const Unpacked unpacked(x);
  if (!is_finite(x)) {
    const U128 payload = to_words(low_digits(unpacked.limbs(), payload_digits(format)));
    return Fields::finite(is_signed(x), payload, 0).as(fields_of(x).kind());
  }
  Decimal result;
  deliver(result,
          finalized({Natural(unpacked.limbs()), x.exponent(), is_signed(x)}, Residue::zero,
                    context.rounding(), format),
          context);
  return fields_of(result);
}

/// Swaps between the processor's order, which the engine takes to be little-endian, and `order`.
Bits in_order(Bits bits, std::size_t size, std::endian order) {
  static_assert(std::endian::native == std::endian::little);
  if (order == std::endian::little) return bits;
  return joined(__builtin_bswap64(low_half(bits)), __builtin_bswap64(high_half(bits))) >>
         (128 - 8 * size);
}

}  // namespace
}  // namespace detail

Bits encode(const Decimal& x, Encoding encoding, Context& context) {
  return detail::with_layout(encoding, [&](auto layout) -> Bits {
    const detail::Fields& fields = fields_of(x);
    const detail::InlineBounds& bounds = layout.context.inline_bounds();
    if (detail::joined(fields.high, fields.low) < bounds.limit &&
        bounds.is_plain(fields.exponent)) {
      return layout.pack(fields);
    }
    return layout.pack(detail::fitted(x, layout.context, context));
  });
}

Decimal decode(Bits bits, Encoding encoding) noexcept {
  return detail::with_layout(encoding, [&](auto layout) { return Decimal{layout.unpack(bits)}; });
}

bool is_canonical(Bits bits, Encoding encoding) noexcept {
  return detail::with_layout(encoding,
                             [&](auto layout) { return layout.pack(layout.unpack(bits)) == bits; });
}

void to_bytes(void* bytes, const Decimal& x, Encoding encoding, std::endian order,
              Context& context) {
  const std::size_t size = size_in_bytes(encoding);
  const Bits bits = detail::in_order(encode(x, encoding, context), size, order);
  std::memcpy(bytes, &bits, size);
}

Decimal from_bytes(const void* bytes, Encoding encoding, std::endian order) noexcept {
  const std::size_t size = size_in_bytes(encoding);
  Bits bits = 0;
  std::memcpy(&bits, bytes, size);
  return decode(detail::in_order(bits, size, order), encoding);
}

}  // namespace decadic
