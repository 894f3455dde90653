#pragma once

// Binary integers of a few words. Arithmetic wraps around.

#include <array>
#include <span>
#include <utility>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "engine/word/divide.hpp"

namespace decadic::detail {

/// Least significant word first.
template <int N>
struct Words {
  std::array<U64, N> word{};

  U64& operator[](int i) { return word[i]; }
  U64 operator[](int i) const { return word[i]; }
  U64& top() { return word[N - 1]; }
  U64 top() const { return word[N - 1]; }
};

/// Binary fixed point: N words of fraction, and the integer part in `top()`.
template <int N>
using Fixed = Words<N + 1>;

/// `Count` words of x from word `First` on, with zeros where x has none.
template <int First, int Count, int N>
[[gnu::always_inline]] inline Words<Count> slice(const Words<N>& x) {
  Words<Count> part;
#pragma GCC unroll 16
  for (int i = 0; i < Count; ++i) {
    if (First + i >= 0 && First + i < N) part[i] = x[First + i];
  }
  return part;
}

/// The fraction x with `Count` words, cut or padded at the low end.
template <int Count, int N>
[[gnu::always_inline]] inline Words<Count> leading(const Words<N>& x) {
  return slice<N - Count, Count>(x);
}

/// a + b + carry, or a - b - carry. Sets `carry` to the carry or borrow out.
template <bool Subtract>
[[gnu::always_inline]] inline U64 carried(U64 a, U64 b, unsigned char& carry) {
#ifdef __x86_64__
  // GCC keeps the carry in the flags for these alone.
  unsigned long long word = 0;
  carry = Subtract ? _subborrow_u64(carry, a, b, &word) : _addcarry_u64(carry, a, b, &word);
  return word;
#else
  const U128 wide = Subtract ? U128{a} - b - carry : U128{a} + b + carry;
  carry = high_half(wide) & 1;
  return low_half(wide);
#endif
}

template <bool Subtract, int N>
[[gnu::always_inline]] inline Words<N> carried(Words<N> a, const Words<N>& b) {
  unsigned char carry = 0;
#pragma GCC unroll 16
  for (int i = 0; i < N; ++i) a[i] = carried<Subtract>(a[i], b[i], carry);
  return a;
}

template <int N>
[[gnu::always_inline]] inline Words<N> operator+(const Words<N>& a, const Words<N>& b) {
  return carried<false>(a, b);
}

template <int N>
[[gnu::always_inline]] inline Words<N> operator-(const Words<N>& a, const Words<N>& b) {
  return carried<true>(a, b);
}

template <int N>
[[gnu::always_inline]] inline Words<N> negated_if(bool negative, Words<N> x) {
  Words<N> mask;
#pragma GCC unroll 16
  for (int i = 0; i < N; ++i) x[i] ^= mask[i] = -U64{negative};
  return x - mask;
}

/// Whether x is negative as a two's complement number.
template <int N>
bool has_top_bit(const Words<N>& x) {
  return x.top() >> 63 != 0;
}

/// A sum of products of words, gathered one column of a long product at a time.
class Column {
 public:
  [[gnu::always_inline]] void add(U64 a, U64 b) {
    const U128 term = product(a, b);
    sum_ += term;
    overflow_ += sum_ < term;
  }
  /// Returns the low word, and leaves the rest as the start of the next column.
  [[gnu::always_inline]] U64 next() {
    const U64 word = low_half(sum_);
    sum_ = joined(std::exchange(overflow_, 0), high_half(sum_));
    return word;
  }

 private:
  U128 sum_ = 0;
  U64 overflow_ = 0;
};

/// `product_slice` for sizes at which unrolling costs more code than it saves time.
void long_product_slice(std::span<U64> out, int first, std::span<const U64> a,
                        std::span<const U64> b);

/// `Count` words of a * b from word `First` on. Partial products wholly below those are left out,
/// so the result is short by less than `First` units.
template <int First, int Count, int A, int B>
[[gnu::always_inline]] inline Words<Count> product_slice(const Words<A>& a, const Words<B>& b) {
  Words<Count> part;
  if constexpr (A > 6 && B > 6) {
    long_product_slice(part.word, First, a.word, b.word);
  } else {
    Column sum;
#pragma GCC unroll 16
    for (int column = First - (First > 0); column < First + Count; ++column) {
#pragma GCC unroll 16
      for (int i = 0; i < B; ++i) {
        if (column - i >= 0 && column - i < A) sum.add(a[column - i], b[i]);
      }
      const U64 word = sum.next();
      if (column >= First) part[column - First] = word;
    }
  }
  return part;
}

template <int N>
[[gnu::always_inline]] inline Words<N> operator*(const Words<N>& a, U64 b) {
  return product_slice<0, N>(a, Words<1>{b});
}

template <int N>
Words<N> operator/(Words<N> a, U64 b) {
  U64 rest = 0;
  for (int i = N - 1; i >= 0; --i) {
    const Division<U64> step = divided(joined(rest, a[i]), b);
    a[i] = step.quotient;
    rest = step.remainder;
  }
  return a;
}

}  // namespace decadic::detail
