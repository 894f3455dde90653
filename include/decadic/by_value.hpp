#pragma once

// Each operation of operations.hpp in the form `f(operands..., context)`, which returns its result.
// Without a context it uses the thread's.

#include "decadic/detail/operation_list.hpp"
#include "decadic/operations.hpp"

#define DECADIC_BY_VALUE(name, operands, ...)                                            \
  [[nodiscard]] inline Decimal name(__VA_ARGS__, Context& context = current_context()) { \
    Decimal result;                                                                      \
    name operands;                                                                       \
    return result;                                                                       \
  }
#define DECADIC_UNARY(name) DECADIC_BY_VALUE(name, (result, x, context), const Decimal& x)
#define DECADIC_BINARY(name) \
  DECADIC_BY_VALUE(name, (result, a, b, context), const Decimal& a, const Decimal& b)
#define DECADIC_TERNARY(name)                                                            \
  DECADIC_BY_VALUE(name, (result, a, b, c, context), const Decimal& a, const Decimal& b, \
                   const Decimal& c)

namespace decadic {
DECADIC_OPERATIONS(DECADIC_UNARY, DECADIC_BINARY, DECADIC_TERNARY)
}

#undef DECADIC_TERNARY
#undef DECADIC_BINARY
#undef DECADIC_UNARY
#undef DECADIC_BY_VALUE
