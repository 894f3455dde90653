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

  constexpr U64& operator[](int i) { return word[i]; }
  constexpr U64 operator[](int i) const { return word[i]; }
  U64& top() { return word[N - 1]; }
  U64 top() const { return word[N - 1]; }
};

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

/// The two's complement number x with `Count` words.
template <int Count, int N>
[[gnu::always_inline]] inline Words<Count> sign_extended(const Words<N>& x) {
  Words<Count> wide;
#pragma GCC unroll 16
  for (int i = 0; i < Count; ++i) wide[i] = i < N ? x[i] : static_cast<I64>(x.top()) >> 63;
  return wide;
}

/// Words `First` and `First + 1` of x.
template <int First = 0, int N>
[[gnu::always_inline]] inline U128 pair_of(const Words<N>& x) {
  return joined(x[First + 1], x[First]);
}

template <int N>
[[gnu::always_inline]] inline Words<N> words_of(U128 x) {
  return {low_half(x), high_half(x)};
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
[[gnu::always_inline]] inline bool operator<(const Words<N>& a, const Words<N>& b) {
  if constexpr (N == 2) return pair_of(a) < pair_of(b);
  unsigned char borrow = 0;
#pragma GCC unroll 16
  for (int i = 0; i < N; ++i) carried<true>(a[i], b[i], borrow);
  return borrow != 0;
}

template <int N>
[[gnu::always_inline]] inline bool is_zero(const Words<N>& x) {
  U64 any = 0;
#pragma GCC unroll 16
  for (int i = 0; i < N; ++i) any |= x[i];
  return any == 0;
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
class ProductColumn {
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
    ProductColumn sum;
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

/// Divides x in place, and returns the remainder. Needs divisor != 0.
inline U64 divide_by_word(std::span<U64> x, U64 divisor) {
  U64 rest = 0;
  for (std::size_t i = x.size(); i-- != 0;) {
    const Division<U64> step = divided(joined(rest, x[i]), divisor);
    x[i] = step.quotient;
    rest = step.remainder;
  }
  return rest;
}

template <int N>
Words<N> operator/(Words<N> a, U64 b) {
  divide_by_word(a.word, b);
  return a;
}

/// Needs divisor != 0.
Division<Words<8>> long_division(const Words<8>& dividend, const Words<8>& divisor);

/// The same in as few steps as the values allow.
template <int N>
[[gnu::always_inline]] inline Division<Words<N>> divided(const Words<N>& dividend,
                                                         const Words<N>& divisor) {
  const auto in_words = [](auto x) -> Division<Words<N>> {
    return {words_of<N>(x.quotient), words_of<N>(x.remainder)};
  };
  if constexpr (N == 2) {
    if (divisor[1] != 0 || dividend[1] >= divisor[0])
      return in_words(divided_in_width(pair_of(dividend), pair_of(divisor)));
    return in_words(divided(pair_of(dividend), divisor[0]));
  } else {
    if constexpr (N == 4) {
      if (pair_of<2>(divisor) == 0 && pair_of<2>(dividend) < pair_of(divisor))
        return in_words(divided(U256{pair_of(dividend), pair_of<2>(dividend)}, pair_of(divisor)));
    }
    const auto [quotient, remainder] = long_division(slice<0, 8>(dividend), slice<0, 8>(divisor));
    return {slice<0, N>(quotient), slice<0, N>(remainder)};
  }
}

}  // namespace decadic::detail
