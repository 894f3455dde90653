#include "decadic/interchange.hpp"

#include <cstring>

#include "engine/convert/declet.hpp"
#include "engine/core/finalize.hpp"
#include "engine/core/trap.hpp"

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

  /// In DPD, the leading digit of a full coefficient lands just above the trailing bits.
  static Word coefficient_bits(Word x) {
    if constexpr (!Packed) {
      return x;
    } else if constexpr (Width == 128) {
      if (x < limb_base) return to_declets(low_half(x));
      const auto [high, low] = split_limb(x);
      return U128{to_declets(high)} << 60 | to_declets(low);
    } else {
      return to_declets(x);
    }
  }

  static Word trailing_value(Word all) {
    const Word bits = low_bits(all, trailing_bits);
    if constexpr (!Packed) {
      return bits;
    } else if constexpr (Width == 128) {
      const U64 high = low_half(bits >> 60);
      const U64 low = from_declets(low_half(bits));
      return high == 0 ? low : product(from_declets(high), limb_base) + low;
    } else {
      return from_declets(bits);
    }
  }

  // The four bits above the trailing ones, `lead`, are 0xxx or 100x. They share the combination
  // field with the exponent: after all of it in BID, and after its first two bits in DPD. The
  // second form is marked by 11 at the top, and keeps only its last bit.
  static constexpr int after_lead = Packed ? exponent_bits - 2 : 0;
  static constexpr Word lead_unit = Packed ? payload_limit : Word{1} << trailing_bits;

  static Word finite_bits(Word coefficient, I64 exponent) {
    const Word bits = coefficient_bits(coefficient);
    const auto lead = static_cast<U64>(bits >> trailing_bits);
    const auto biased = static_cast<U64>(exponent - context.etiny());
    const U64 before = biased >> after_lead;
    const U64 marker = U64{3} << (exponent_bits - after_lead + 1);
    const U64 top = choose(lead < 8, before << 3 | lead, marker | before << 1 | (lead & 1));
    const Word combination = top << after_lead | low_bits(biased, after_lead);
    return combination << trailing_bits | low_bits(bits, trailing_bits);
  }

  static Fields finite_value(Word bits) {
    const auto combination = static_cast<U64>(low_bits(bits, Width - 1) >> trailing_bits);
    const U64 top = combination >> after_lead;
    const bool large = combination >> (exponent_bits + 1) == 3;
    const Word lead = choose(large, 8 | (top & 1), top & 7);
    const Word before = low_bits(top >> (3 - 2 * large), exponent_bits - after_lead);
    const auto biased = static_cast<I64>(before << after_lead | low_bits(combination, after_lead));
    const Word value = lead * lead_unit + trailing_value(bits);
    const bool canonical = Packed || value < payload_limit * 10;
    return Fields::finite(false, canonical ? value : 0, biased + context.etiny());
  }

  static Word sign_bits(const Fields& x) { return Word{x.negative()} << (Width - 1); }

  static Word pack_finite(const Fields& x) {
    return sign_bits(x) | finite_bits(static_cast<Word>(joined(x.high, x.low)), x.exponent);
  }

  /// Needs a value that the format holds.
  static Word pack(const Fields& x) {
    if (x.kind() == Kind::finite) return pack_finite(x);
    if (x.kind() == Kind::infinity) return sign_bits(x) | infinity_head << head_shift;
    const Word signaling = Word{x.kind() == Kind::signaling_nan} << (head_shift - 1);
    const Word payload = coefficient_bits(static_cast<Word>(x.inline_coefficient()));
    return sign_bits(x) | nan_head << head_shift | signaling | payload;
  }

  static Fields magnitude(Word bits) {
    const Word head = low_bits(bits >> head_shift, 5);
    if (head < infinity_head) [[likely]]
      return finite_value(bits);
    if (head == infinity_head) return Fields{}.as(Kind::infinity);
    const Word payload = trailing_value(bits);
    const bool signaling = (bits >> (head_shift - 1) & 1) != 0;
    return Fields::finite(false, payload < payload_limit ? payload : 0, 0)
        .as(signaling ? Kind::signaling_nan : Kind::quiet_nan);
  }

  static Fields unpack(Bits bits) {
    return magnitude(static_cast<Word>(bits)).with_sign((bits >> (Width - 1) & 1) != 0);
  }
};

/// The value that `format` holds for x; `context` gives the rounding mode and takes the conditions.
Fields fitted(const Decimal& x, const Context& format, Context& context) {
  const Unpacked unpacked(x);
  if (!is_finite(x)) {
    const U128 payload = to_words(low_digits(unpacked.limbs(), payload_digits(format)));
    return Fields::finite(is_signed(x), payload, 0).as(fields_of(x).kind());
  }
  Decimal result;
  try {
    deliver(result,
            finalized({Natural(unpacked.limbs()), x.exponent(), is_signed(x)}, Residue::zero,
                      context.rounding(), format),
            context);
  } catch (const Trap& trap) {
    explain(trap, call_text("encode", {&x}), format);
  }
  return fields_of(result);
}

// A function for each layout, so that none saves the registers that another needs.

template <class Format>
[[gnu::noinline]] Bits encode_any(const Decimal& x, Context& context) {
  return Format::pack(fitted(x, Format::context, context));
}

template <class Format>
[[gnu::noinline, gnu::flatten]] Bits encode_as(Format, const Decimal& x, Context& context) {
  const Fields& fields = fields_of(x);
  const Bounds& bounds = Format::context.bounds();
  if (joined(fields.high, fields.low) >= bounds.limit || !bounds.is_plain(fields.exponent)) {
    return encode_any<Format>(x, context);
  }
  return Format::pack_finite(fields);
}

template <class Format>
[[gnu::noinline, gnu::flatten]] Decimal decode_as(Format, Bits bits) noexcept {
  return Decimal{Format::unpack(bits)};
}

/// Two or three tests cost less than a jump through a table.
template <class Visitor>
[[gnu::always_inline]] inline auto with_layout(Encoding encoding, Visitor visit) {
  if (encoding < Encoding::dpd32) {
    if (encoding == Encoding::bid128) return visit(Layout<128, false>{});
    return encoding == Encoding::bid64 ? visit(Layout<64, false>{}) : visit(Layout<32, false>{});
  }
  if (encoding == Encoding::dpd128) return visit(Layout<128, true>{});
  return encoding == Encoding::dpd64 ? visit(Layout<64, true>{}) : visit(Layout<32, true>{});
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
  return detail::with_layout(encoding, [&](auto layout) { return encode_as(layout, x, context); });
}

Decimal decode(Bits bits, Encoding encoding) noexcept {
  return detail::with_layout(encoding, [&](auto layout) { return decode_as(layout, bits); });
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
