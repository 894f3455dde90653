// The specification's operations.

#include "decadic/operations.hpp"

#include "decadic/detail/operation_list.hpp"
#include "engine/c/bridge.hpp"

using In = const decadic_decimal*;

#define UNARY(name)                                                                        \
  decadic_status decadic_##name(decadic_decimal* result, In x, decadic_context* context) { \
    return decadic::c::run<decadic::name>(result, context, x);                             \
  }
#define BINARY(name)                                                                             \
  decadic_status decadic_##name(decadic_decimal* result, In a, In b, decadic_context* context) { \
    return decadic::c::run<decadic::name>(result, context, a, b);                                \
  }
#define TERNARY(name)                                                      \
  decadic_status decadic_##name(decadic_decimal* result, In a, In b, In c, \
                                decadic_context* context) {                \
    return decadic::c::run<decadic::name>(result, context, a, b, c);       \
  }

DECADIC_OPERATIONS(UNARY, BINARY, TERNARY)
