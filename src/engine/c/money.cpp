#include "decadic/money.hpp"

#include "engine/c/bridge.hpp"
#include "engine/c/style.hpp"

using decadic::c::guarded;
using decadic::c::value_of;

decadic_status decadic_round_to_multiple(decadic_decimal* result, const decadic_decimal* x,
                                         const decadic_decimal* step, decadic_rounding mode,
                                         decadic_context* context) {
  return decadic::c::guarded_in(mode, [&](decadic::Rounding rounding) {
    value_of(result) = round_to_multiple(value_of(x), value_of(step), rounding, *context);
  });
}

decadic_status decadic_allocate(decadic_decimal* parts, const decadic_decimal* total,
                                const decadic_decimal* weights, size_t count, int places) {
  if (count == 0) return DECADIC_INVALID;
  return guarded([&] {
    auto made = allocate(value_of(total), {&value_of(weights), count}, places);
    std::move(made.begin(), made.end(), &value_of(parts));
  });
}

decadic_status decadic_parse_amount(decadic_decimal* result, const char* text, size_t length,
                                    const decadic_amount_style* style, const char** cause) {
  return guarded([&] {
    const auto marks = decadic::c::style_of(style).value_or(decadic::AmountStyle{});
    const char* const refusal = text == nullptr
                                    ? "the text is a null pointer"
                                    : try_parse_amount(value_of(result), {text, length}, marks);
    if (cause != nullptr) *cause = refusal;
    return refusal == nullptr ? DECADIC_OK : DECADIC_INVALID;
  });
}
