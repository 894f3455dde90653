#pragma once

// The one list of the operations that operations.hpp declares, by their count of operands. It makes
// their by-value forms, their C functions, and the tables of tests and bindings.

// clang-format off
#define DECADIC_OPERATIONS(UNARY, BINARY, TERNARY) \
  BINARY(add) \
  BINARY(subtract) \
  BINARY(multiply) \
  TERNARY(fma) \
  BINARY(divide) \
  BINARY(divide_integer) \
  BINARY(remainder) \
  BINARY(remainder_near) \
  UNARY(abs) \
  UNARY(plus) \
  UNARY(minus) \
  UNARY(sqrt) \
  UNARY(exp) \
  UNARY(ln) \
  UNARY(log10) \
  BINARY(power) \
  TERNARY(power_mod) \
  BINARY(quantize) \
  BINARY(rescale) \
  UNARY(to_integral_exact) \
  UNARY(to_integral) \
  UNARY(reduce) \
  UNARY(trim) \
  BINARY(scaleb) \
  UNARY(logb) \
  BINARY(compare) \
  BINARY(compare_signal) \
  BINARY(compare_total) \
  BINARY(compare_total_magnitude) \
  BINARY(max) \
  BINARY(max_magnitude) \
  BINARY(min) \
  BINARY(min_magnitude) \
  UNARY(next_minus) \
  UNARY(next_plus) \
  BINARY(next_toward) \
  BINARY(logical_and) \
  BINARY(logical_or) \
  BINARY(logical_xor) \
  UNARY(invert) \
  BINARY(shift) \
  BINARY(rotate) \
  UNARY(canonical) \
  UNARY(copy) \
  UNARY(copy_abs) \
  UNARY(copy_negate) \
  BINARY(copy_sign)
// clang-format on
