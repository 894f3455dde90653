// Loops on values as they are stored, a plane of words at a time.

#include <functional>
#include <numeric>

#include "engine/columns/executor/rows.hpp"
#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/columns/lanes/aligned.cpp"
#include <hwy/foreach_target.h>

#include "engine/columns/lanes/block-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

/// A carry is a truth, so subtracting it adds one.
template <bool Subtract, int W>
HWY_INLINE Planes<W> carried(const Planes<W>& a, const Planes<W>& b) {
  LimbVector carry = splat(0);
  return planes_of<W>([&](int k) DECADIC_LANES {
    const LimbVector word = Subtract ? a[k] - b[k] + carry : a[k] + b[k] - carry;
    carry = is_negative(Subtract ? hn::AndNot(a[k], b[k]) | hn::AndNot(a[k] ^ b[k], word)
                                 : (a[k] & b[k]) | hn::AndNot(word, a[k] | b[k]));
    return word;
  });
}

template <Relation Wanted, int W>
HWY_INLINE LimbVector related(const Planes<W>& a, const Planes<W>& b) {
  LimbVector holds = splat(Wanted == Relation::equal ? ~U64{0} : 0);
#pragma GCC unroll 4
  for (int k = 0; k < W; ++k) {
    holds &= truth(a[k] == b[k]);
    // Only the top word has a sign.
    const LimbVector bias = splat(k == W - 1 ? 0 : U64{1} << 63);
    if (Wanted == Relation::less) holds |= truth((a[k] ^ bias) < (b[k] ^ bias));
  }
  return holds;
}

template <int W>
HWY_INLINE Planes<W> splat_planes(const Words<W>& x) {
  return planes_of<W>([&](int k) DECADIC_LANES { return splat(x[k]); });
}

/// Folds the lanes into one word.
template <class Fold>
HWY_INLINE U64 folded(LimbVector x, Fold fold) {
  U64 lanes[lane_count];
  store(x, lanes);
  return std::reduce(lanes, lanes + lane_count, U64{0}, fold);
}

template <int W>
HWY_NOINLINE int survey_of(I64* low, Values a, std::size_t rows, const Mask& valid) {
  Planes<W> seen = splat_planes(Words<W>{});
  for_each_vector(rows, valid, [&](std::size_t row, LimbVector is_valid) DECADIC_LANES {
    const Planes<W> x = load_planes<W>(a, row);
    const LimbVector sign = is_negative(x.top());
    seen = planes_of<W>([&](int k) DECADIC_LANES { return seen[k] | ((x[k] ^ sign) & is_valid); });
    hn::StoreU(x[0] & is_valid, LimbLanes{}, low + row);
  });
  int bits = 0;
#pragma GCC unroll 4
  for (int k = 0; k < W; ++k) {
    if (is_any(seen[k])) bits = 64 * k + detail::top_bit(folded(seen[k], std::bit_or{})) + 1;
  }
  return bits;
}

template <Operation What, int W>
HWY_NOINLINE bool add_of(Block& block, Values a, Values b, int precision) {
  const Words<W> largest = columns::internal::power_in<W>(precision) - Words<W>{1};
  const Planes<W> greatest = splat_planes(largest);
  const Planes<W> least = splat_planes(Words<W>{} - largest);
  std::byte* const out = block.out;
  LimbVector misfit = splat(0);
  for_each_vector(block.rows, block.valid, [&](std::size_t row, LimbVector valid) DECADIC_LANES {
    const Planes<W> x = load_planes<W>(a, row);
    Planes<W> result;
    LimbVector wrapped;
    if constexpr (What == Operation::magnitude) {
      const LimbVector sign = is_negative(x.top());
      result = carried<true>(planes_of<W>([&](int k) DECADIC_LANES { return x[k] ^ sign; }),
                             planes_of<W>([&](int) DECADIC_LANES { return sign; }));
      wrapped = result.top();
    } else {
      const Planes<W> y = load_planes<W>(b, row);
      result = carried<What == Operation::subtract>(x, y);
      wrapped = (x.top() ^ result.top()) &
                (y.top() ^ (What == Operation::subtract ? x.top() : result.top()));
    }
    misfit |= valid & (wrapped | related<Relation::less>(greatest, result) |
                       related<Relation::less>(result, least));
    store_planes(planes_of<W>([&](int k) DECADIC_LANES { return result[k] & valid; }),
                 out + 8 * W * row);
  });
  return !is_any(is_negative(misfit));
}

template <Relation Wanted, int W>
HWY_NOINLINE Mask compare_of(const Block& block, Values a, Values b) {
  return rows_where(block.rows, block.valid, [&](std::size_t row, LimbVector) DECADIC_LANES {
    return related<Wanted>(load_planes<W>(a, row), load_planes<W>(b, row));
  });
}

/// Adds the words, wrapping, and their upper halves; the two give the sum of the lower halves.
/// The top word is made positive by adding 2^63, which is taken off at the end.
template <int W>
HWY_NOINLINE Words<5> total_of(const Block& block, Values a) {
  Planes<W> wrapped = splat_planes(Words<W>{});
  Planes<W> upper = wrapped;
  for_each_vector(block.rows, block.valid, [&](std::size_t row, LimbVector valid) DECADIC_LANES {
    const Planes<W> x = load_planes<W>(a, row);
#pragma GCC unroll 4
    for (int k = 0; k < W; ++k) {
      const LimbVector word = (x[k] & valid) ^ splat(k == W - 1 ? U64{1} << 63 : 0);
      wrapped[k] += word;
      upper[k] += shift_down(word, 32);
    }
  });
  Words<5> sum;
  detail::U128 carry = 0;
#pragma GCC unroll 4
  for (int k = 0; k < W; ++k, carry >>= 64) {
    const U64 high = folded(upper[k], std::plus{});
    carry += (detail::U128{high} << 32) + (folded(wrapped[k], std::plus{}) - (high << 32));
    sum[k] = detail::low_half(carry);
  }
  sum[W] = carry - std::max(block.rows, step_rows) / 2;
  return detail::sign_extended<5>(detail::slice<0, W + 1>(sum));
}

using columns::internal::with_words;

int survey(I64* low, const Values& a, std::size_t rows, const Mask& valid) {
  return with_words(a.words, [&](auto w) { return survey_of<w>(low, a, rows, valid); });
}

bool add_aligned(Block& block, Operation what, const Values& a, const Values& b, int precision) {
  return with_words(a.words, [&](auto w) {
    return (what == Operation::add ? add_of<Operation::add, w>
            : what == Operation::subtract
                ? add_of<Operation::subtract, w>
                : add_of<Operation::magnitude, w>)(block, a, b, precision);
  });
}

Mask compare_aligned(const Block& block, Relation relation, const Values& a, const Values& b) {
  return with_words(a.words, [&](auto w) {
    return relation == Relation::less ? compare_of<Relation::less, w>(block, a, b)
                                      : compare_of<Relation::equal, w>(block, a, b);
  });
}

Words<5> total(const Block& block, const Values& a) {
  return with_words(a.words, [&](auto w) { return total_of<w>(block, a); });
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

int survey(detail::I64* low, const Values& a, std::size_t rows, const Mask& valid) {
  return DECADIC_DISPATCH(survey)(low, a, rows, valid);
}

bool add_aligned(Block& block, Operation operation, const Values& a, const Values& b,
                 int precision) {
  return DECADIC_DISPATCH(add_aligned)(block, operation, a, b, precision);
}

Mask compare_aligned(const Block& block, Relation relation, const Values& a, const Values& b) {
  return DECADIC_DISPATCH(compare_aligned)(block, relation, a, b);
}

detail::Words<5> total(const Block& block, const Values& a) {
  return DECADIC_DISPATCH(total)(block, a);
}

}  // namespace decadic::kernel
#endif
