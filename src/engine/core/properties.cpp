#include "decadic/operations.hpp"
#include "engine/core/term.hpp"

namespace decadic {

bool is_subnormal(const Decimal& x, const Context& context) {
  return is_finite(x) && !is_zero(x) && detail::adjusted(x) < context.settings().emin;
}

bool is_normal(const Decimal& x, const Context& context) {
  return is_finite(x) && !is_zero(x) && !is_subnormal(x, context);
}

std::string_view number_class(const Decimal& x, const Context& context) {
  if (is_nan(x)) return is_snan(x) ? "sNaN" : "NaN";
  const bool negative = is_signed(x);
  if (is_infinite(x)) return negative ? "-Infinity" : "+Infinity";
  if (is_zero(x)) return negative ? "-Zero" : "+Zero";
  if (is_subnormal(x, context)) return negative ? "-Subnormal" : "+Subnormal";
  return negative ? "-Normal" : "+Normal";
}

std::int64_t Decimal::digits() const { return detail::digit_count(*this); }

namespace detail {

bool is_integer(const Decimal& x) {
  return is_finite(x) &&
         (x.exponent() >= 0 || is_zero(x) || trailing_zeros(Unpacked(x).limbs()) >= -x.exponent());
}

std::optional<I64> converted_integer(const Decimal& x) {
  if (is_zero(x)) return 0;
  if (!is_integer(x) || adjusted(x) >= 19) return std::nullopt;
  const Unpacked value(x);
  const U128 size = to_words(x.exponent() < 0 ? without_low_digits(value.limbs(), -x.exponent())
                                              : scaled(value.limbs(), x.exponent()));
  if (size >> 63 != 0) return std::nullopt;
  return negate_if(is_signed(x), static_cast<I64>(size));
}

}  // namespace detail
}  // namespace decadic
