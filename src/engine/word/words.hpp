#pragma once

// Binary integers of a few words. Arithmetic wraps around.

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "engine/word/accumulator.hpp"

namespace decadic::detail {

/// Least significant word first.
template <int N>
struct Words {
  std::array<U64, N> word{};

  constexpr U64& operator[](int i) { return word[i]; }
  constexpr U64 operator[](int i) const { return word[i]; }
  U64& top() { return word[N - 1]; }
  U64 top() const { return word[N - 1]; }

  friend bool operator==(const Words&, const Words&) = default;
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
[[gnu::always_inline]] constexpr U128 pair_of(const Words<N>& x) {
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

/// Adds b to a, or subtracts it, and returns the carry or borrow out.
template <bool Subtract, int N>
[[gnu::always_inline]] inline bool carry_into(Words<N>& a, const Words<N>& b) {
#ifdef __x86_64__
  // GCC breaks a short chain of intrinsics to save the flags, and passes words through the stack.
  if constexpr (2 <= N && N <= 4) {
    bool carry = false;
#define DECADIC_CHAIN(first, next)                                          \
  if constexpr (N == 2) {                                                   \
    asm(first " %3, %1;" next " %4, %2"                                     \
        : "=@ccc"(carry), "+&r"(a[0]), "+r"(a[1])                           \
        : "rme"(b[0]), "rme"(b[1]));                                        \
  } else if constexpr (N == 3) {                                            \
    asm(first " %4, %1;" next " %5, %2;" next " %6, %3"                     \
        : "=@ccc"(carry), "+&r"(a[0]), "+&r"(a[1]), "+r"(a[2])              \
        : "rme"(b[0]), "rme"(b[1]), "rme"(b[2]));                           \
  } else {                                                                  \
    asm(first " %5, %1;" next " %6, %2;" next " %7, %3;" next " %8, %4"     \
        : "=@ccc"(carry), "+&r"(a[0]), "+&r"(a[1]), "+&r"(a[2]), "+r"(a[3]) \
        : "rme"(b[0]), "rme"(b[1]), "rme"(b[2]), "rme"(b[3]));              \
  }
    if constexpr (Subtract) {
      DECADIC_CHAIN("subq", "sbbq")
    } else {
      DECADIC_CHAIN("addq", "adcq")
    }
#undef DECADIC_CHAIN
    return carry;
  }
#endif
  unsigned char carry = 0;
#pragma GCC unroll 16
  for (int i = 0; i < N; ++i) a[i] = carried<Subtract>(a[i], b[i], carry);
  return carry != 0;
}

template <int N>
[[gnu::always_inline]] inline Words<N> operator+(Words<N> a, const Words<N>& b) {
  carry_into<false>(a, b);
  return a;
}

/// a + b, which GCC would move between pairs of registers.
[[gnu::always_inline]] inline U128 plus_word(U128 a, U64 b) {
  return pair_of(words_of<2>(a) + Words<2>{b});
}
inline U64 plus_word(U64 a, U64 b) { return a + b; }

template <int N>
[[gnu::always_inline]] inline Words<N> operator-(Words<N> a, const Words<N>& b) {
  carry_into<true>(a, b);
  return a;
}

template <int N>
[[gnu::always_inline]] inline bool operator<(Words<N> a, const Words<N>& b) {
  return carry_into<true>(a, b);
}

template <int N>
[[gnu::always_inline]] inline bool is_zero(const Words<N>& x) {
  U64 any = 0;
#pragma GCC unroll 16
  for (int i = 0; i < N; ++i) any |= x[i];
  return any == 0;
}

template <int N>
[[gnu::always_inline]] inline Words<N> operator^(Words<N> x, U64 mask) {
#pragma GCC unroll 16
  for (int i = 0; i < N; ++i) x[i] ^= mask;
  return x;
}

template <int N>
[[gnu::always_inline]] inline Words<N> negated_if(bool negative, const Words<N>& x) {
  const U64 mask = -U64{negative};
  return (x ^ mask) - (Words<N>{} ^ mask);
}

/// Whether x is negative as a two's complement number.
template <int N>
bool has_top_bit(const Words<N>& x) {
  return x.top() >> 63 != 0;
}

/// A sum of products of words, gathered one column of a long product at a time.
class ProductColumn {
 public:
  /// `words` are as many as will be read, or as the sum can reach.
  [[gnu::always_inline]] void add(U64 a, U64 b, int words = 3) {
    const auto [low, high] = Accumulator::of(a, b);
    sum_ = words == 3 ? sum_ + Words<3>{low, high}
                      : slice<0, 3>(slice<0, 2>(sum_) + Words<2>{low, high});
  }
  [[gnu::always_inline]] void start(U64 a, U64 b) {
    const auto [low, high] = Accumulator::of(a, b);
    sum_ = {low, high};
  }
  /// Returns the low word, and leaves the rest as the start of the next column.
  [[gnu::always_inline]] U64 next() { return std::exchange(sum_, slice<1, 3>(sum_))[0]; }

 private:
  Words<3> sum_;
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
    int terms = 0;
#pragma GCC unroll 16
    for (int column = First - (First > 0); column < First + Count; ++column) {
#pragma GCC unroll 16
      for (int i = 0; i < B; ++i) {
        if (column - i < 0 || column - i >= A) continue;
        const bool is_short =
            column + 2 >= std::min(First + Count, A + B) || B == 1 || (First == 0 && terms == 1);
        terms++ == 0 ? sum.start(a[column - i], b[i])
                     : sum.add(a[column - i], b[i], is_short ? 2 : 3);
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

}  // namespace decadic::detail
