#include "decadic/convert.hpp"
#include "decadic/literals.hpp"
#include "decadic/text.hpp"
#include "decadic/trap.hpp"
#include "engine/core/term.hpp"

namespace decadic {

Decimal coefficient(const Decimal& x) noexcept {
  using detail::Fields;
  Fields fields = fields_of(x).with_sign(false).as(detail::Kind::finite);
  if (!fields.is_long()) fields.high &= ~Fields::general_bit;
  return detail::shared(fields);
}

std::optional<Parts> to_parts(const Decimal& x) {
  if (!is_finite(x)) return std::nullopt;
  return Parts{is_signed(x), to_string(coefficient(x)), x.exponent()};
}

Decimal from_parts(const Parts& parts) {
  if (parts.digits.empty() || parts.digits.find_first_not_of("0123456789") != std::string::npos) {
    throw Trap("the digits of a decimal must be one or more of 0 to 9",
               Condition::conversion_syntax | Condition::invalid_operation, Decimal::nan());
  }
  return Decimal{(parts.negative ? "-" : "") + parts.digits + 'E' + std::to_string(parts.exponent)};
}

Decimal detail::long_literal(std::string_view text) {
  std::string plain{text};
  std::erase(plain, '\'');
  return Decimal{plain};
}

}  // namespace decadic
