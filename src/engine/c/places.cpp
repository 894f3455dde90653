#include "decadic/places.hpp"

#include "engine/c/bridge.hpp"

using decadic::Rounding;
using decadic::c::guarded;
using decadic::c::guarded_in;
using decadic::c::value_of;

decadic_status decadic_round_to_places(decadic_decimal* result, const decadic_decimal* x,
                                       int places, decadic_rounding mode,
                                       decadic_context* context) {
  return guarded_in(mode, [&](Rounding rounding) {
    round_to_places(value_of(result), value_of(x), places, rounding, *context);
  });
}

decadic_status decadic_multiply_to_places(decadic_decimal* result, const decadic_decimal* a,
                                          const decadic_decimal* b, int places,
                                          decadic_rounding mode, decadic_context* context) {
  return guarded_in(mode, [&](Rounding rounding) {
    multiply_to_places(value_of(result), value_of(a), value_of(b), places, rounding, *context);
  });
}

decadic_status decadic_divide_to_places(decadic_decimal* result, const decadic_decimal* a,
                                        const decadic_decimal* b, int places, decadic_rounding mode,
                                        decadic_context* context) {
  return guarded_in(mode, [&](Rounding rounding) {
    divide_to_places(value_of(result), value_of(a), value_of(b), places, rounding, *context);
  });
}

decadic_status decadic_divmod(decadic_decimal* quotient, decadic_decimal* remainder,
                              const decadic_decimal* a, const decadic_decimal* b,
                              decadic_context* context) {
  return guarded([&] {
    decadic::DivMod both = divmod(value_of(a), value_of(b), *context);
    value_of(quotient) = std::move(both.quotient);
    value_of(remainder) = std::move(both.remainder);
  });
}

decadic_status decadic_floor(decadic_decimal* result, const decadic_decimal* x) {
  return guarded([&] { value_of(result) = floor(value_of(x)); });
}
decadic_status decadic_ceil(decadic_decimal* result, const decadic_decimal* x) {
  return guarded([&] { value_of(result) = ceil(value_of(x)); });
}
decadic_status decadic_trunc(decadic_decimal* result, const decadic_decimal* x) {
  return guarded([&] { value_of(result) = trunc(value_of(x)); });
}
