#include "engine/core/term.hpp"

#include <limits>

#include "engine/natural/shift.hpp"

namespace decadic {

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
  if (size > std::numeric_limits<I64>::max()) return std::nullopt;
  return negate_if(is_signed(x), static_cast<I64>(size));
}

}  // namespace detail
}  // namespace decadic
