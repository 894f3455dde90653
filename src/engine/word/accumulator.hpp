#pragma once

#include "engine/word/wide.hpp"

namespace decadic::detail {

/// A sum of products modulo 2^128, for inner loops. GCC moves 128-bit integers through the stack
/// there, so on x86-64 the instructions are spelled out.
struct Accumulator {
  U64 low = 0;
  U64 high = 0;

  U128 value() const { return joined(high, low); }

#ifdef __x86_64__
  [[gnu::always_inline]] static Accumulator of(U64 a, U64 b) {
    Accumulator x;
    asm("mulq %3" : "=a"(x.low), "=d"(x.high) : "0"(a), "rm"(b) : "cc");
    return x;
  }
  [[gnu::always_inline]] static Accumulator of(I64 a, I64 b) {
    Accumulator x;
    asm("imulq %3" : "=a"(x.low), "=d"(x.high) : "0"(a), "rm"(b) : "cc");
    return x;
  }
  [[gnu::always_inline]] void operator+=(Accumulator x) {
    asm("addq %2, %0; adcq %3, %1" : "+&r"(low), "+r"(high) : "re"(x.low), "re"(x.high) : "cc");
  }
  [[gnu::always_inline]] void operator-=(Accumulator x) {
    asm("subq %2, %0; sbbq %3, %1" : "+&r"(low), "+r"(high) : "re"(x.low), "re"(x.high) : "cc");
  }
#else
  static Accumulator of(U64 a, U64 b) { return from(product(a, b)); }
  static Accumulator of(I64 a, I64 b) { return from(I128{a} * b); }
  void operator+=(Accumulator x) { *this = from(value() + x.value()); }
  void operator-=(Accumulator x) { *this = from(value() - x.value()); }
#endif

  static Accumulator from(U128 x) { return {low_half(x), high_half(x)}; }
};

}  // namespace decadic::detail
