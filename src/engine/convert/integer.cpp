#include "decadic/convert.hpp"
#include "engine/core/term.hpp"
#include "engine/natural/shift.hpp"

namespace decadic {

namespace detail {
namespace {

template <BinaryWord Word>
bool scale_inline(U128& magnitude, Word x, I64 shift) {
  if (shift >= 0) {
    return shift <= inline_digits &&
           !__builtin_mul_overflow(U128{x}, power_of_ten<U128>(shift), &magnitude);
  }
  if (-shift > word_digits<Word>) return false;
  const auto [quotient, remainder] = divided_in_width(x, power_of_ten<Word>(-shift));
  magnitude = quotient;
  return remainder == 0;
}

[[gnu::noinline]] bool scale_long(U128& magnitude, const Borrowed& x, I64 shift) {
  if (shift > 0 || trailing_zeros(x) < -shift) return false;
  const Limbs limbs = x.limbs.subspan(-shift / limb_digits);
  const auto append = [&](Limb digits, Limb base) {
    return !__builtin_mul_overflow(magnitude, base, &magnitude) &&
           !__builtin_add_overflow(magnitude, digits, &magnitude);
  };
  magnitude = 0;
  for (std::size_t i = limbs.size(); --i != 0;) {
    if (!append(limbs[i], limb_base)) return false;
  }
  const Limb unit = power_of_ten<U64>(-shift % limb_digits);
  return append(limbs[0] / unit, limb_base / unit);
}

}  // namespace

bool scaled_magnitude(U128& magnitude, const Decimal& x, int scale) noexcept {
  const Fields& fields = fields_of(x);
  const I64 shift = fields.exponent + scale;
  if (fields.high >= Fields::general_bit) [[unlikely]] {
    return is_finite(x) && scale_long(magnitude, long_term(fields).coefficient, shift);
  }
  const U128 value = fields.inline_coefficient();
  if (value >= limb_base) return scale_inline(magnitude, value, shift);
  return scale_inline(magnitude, fields.low, value == 0 ? 0 : shift);
}

Fields long_integer(bool negative, U128 magnitude) {
  return packed_fields({to_natural(magnitude), 0, negative});
}

}  // namespace detail

std::optional<Int128> to_scaled_integer(const Decimal& x, Count scale, Count precision) noexcept {
  using namespace detail;
  U128 magnitude = 0;
  if (!scaled_magnitude(magnitude, x, scale) ||
      magnitude >= power_of_ten<U128>(std::clamp<int>(precision, 0, inline_digits))) {
    return std::nullopt;
  }
  return static_cast<Int128>(negate_if(is_signed(x), magnitude));
}

}  // namespace decadic
