#pragma once

// C's types as the engine's, and exceptions as statuses.

#include <cstring>

#include "decadic/context.hpp"
#include "decadic/decadic.h"
#include "decadic/decimal.hpp"

struct decadic_context : decadic::Context {};

namespace decadic::c {

static_assert(sizeof(decadic_decimal) == sizeof(Decimal));
static_assert(alignof(decadic_decimal) == alignof(Decimal));

inline Decimal& value_of(decadic_decimal* x) { return *reinterpret_cast<Decimal*>(x); }
inline const Decimal& value_of(const decadic_decimal* x) {
  return *reinterpret_cast<const Decimal*>(x);
}

/// Whether the enumeration is in 0..last. It is read as bytes, since C lets it hold any int.
template <class Enum>
bool is_listed(const Enum& value, Enum last) {
  unsigned bits = 0;
  static_assert(sizeof bits == sizeof value);
  std::memcpy(&bits, &value, sizeof bits);
  return bits <= static_cast<unsigned>(last);
}

/// The status for the exception being handled.
decadic_status failure() noexcept;

/// Runs `action`, which gives a status or nothing.
template <class Action>
[[gnu::always_inline]] inline decadic_status guarded(Action action) noexcept {
  try {
    if constexpr (std::is_void_v<decltype(action())>) {
      action();
      return DECADIC_OK;
    } else {
      return action();
    }
  } catch (...) {
    return failure();
  }
}

/// `guarded`, for an action that takes a Rounding. Refuses a mode that does not exist.
template <class Action>
[[gnu::always_inline]] inline decadic_status guarded_in(const decadic_rounding& mode,
                                                        Action action) noexcept {
  if (!is_listed(mode, DECADIC_ZERO_FIVE_UP)) return DECADIC_INVALID;
  return guarded([&] { return action(static_cast<Rounding>(mode)); });
}

template <auto Operation, class... Operands>
[[gnu::always_inline]] inline decadic_status run(decadic_decimal* result, decadic_context* context,
                                                 const Operands*... operands) noexcept {
  return guarded([&]() __attribute__((always_inline)) {
    Operation(value_of(result), value_of(operands)..., *context);
  });
}

}  // namespace decadic::c
