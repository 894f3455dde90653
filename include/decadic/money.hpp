#pragma once

// Reading amounts as people write them, rounding them to cash, and splitting them.

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "decadic/context.hpp"
#include "decadic/decimal.hpp"

namespace decadic {

/// The multiple of `step` that x rounds to in `mode`, with the exponent of `step`. A step that is
/// not above zero, an infinity, or a result longer than the precision is an invalid operation.
/// Naming the mode makes the rounding deliberate, so it sets its flags but does not trap.
[[nodiscard]] Decimal round_to_multiple(const Decimal& x, const Decimal& step, Rounding mode,
                                        Context& context = current_context());
/// The same in the context's mode, and under all its traps.
[[nodiscard]] Decimal round_to_multiple(const Decimal& x, const Decimal& step,
                                        Context& context = current_context());

/// The most zeros that `allocate` appends to the total or to a weight, to bring them to one scale.
inline constexpr int max_allocation_zeros = 10'000;

/// Splits `total` in proportion to the weights, into parts with the exponent -places that add up to
/// it exactly. Each part is its share rounded toward zero, and the units left over go to the
/// largest remainders, the earlier one on a tie.
///
/// Throws std::invalid_argument if the total has a digit past `places`, a value is not finite, a
/// weight is negative, or none is above zero; and std::length_error past `max_allocation_zeros`.
[[nodiscard]] std::vector<Decimal> allocate(const Decimal& total, std::span<const Decimal> weights,
                                            Count places);
[[nodiscard]] inline std::vector<Decimal> allocate(const Decimal& total,
                                                   std::initializer_list<Decimal> weights,
                                                   Count places) {
  return allocate(total, std::span{weights.begin(), weights.size()}, places);
}

/// How amounts are written, in UTF-8.
struct AmountStyle {
  std::string_view point = ".";
  /// An apostrophe or a space may group digits in any style, as neither can be taken for a point.
  std::string_view group = ",";
  /// A name such as "CHF" or "kr" to accept as well as the currency signs.
  std::string_view currency{};
};

/// Reads an amount such as "$1,234.50", "(12,34,567)" or "1'234.50-" exactly. Gives null, or else
/// leaves `value` unchanged and gives a lasting text that says what is wrong.
[[nodiscard]] const char* try_parse_amount(Decimal& value, std::string_view text,
                                           const AmountStyle& style = {});
/// The same, but throws Trap with the text and the cause.
[[nodiscard]] Decimal parse_amount(std::string_view text, const AmountStyle& style = {});
[[nodiscard]] inline Decimal parse_amount(const char* text, const AmountStyle& style = {}) {
  return parse_amount(detail::non_null(text), style);
}

}  // namespace decadic
