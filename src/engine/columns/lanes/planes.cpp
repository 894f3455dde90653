// Loops on values as they are stored, a plane of words at a time.

#include "engine/columns/executor/rows.hpp"
#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/columns/lanes/planes.cpp"
#include <hwy/foreach_target.h>

#include "engine/columns/lanes/planes-inl.hpp"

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

/// The rows of a vector times 10^count, wrapping. Each step multiplies by what half a word holds.
template <int W>
HWY_INLINE Planes<W> load_shifted(const Values& a, std::size_t row, int count) {
  Planes<W> x = load_planes<W>(a, row);
  for (; count > 0; count -= 9) {
    const LimbVector factor = splat(detail::power_of_ten<U64>(std::min(count, 9)));
    const LimbVector half = splat(0xffff'ffff);
    LimbVector carry = splat(0);
    x = planes_of<W>([&](int k) DECADIC_LANES {
      const LimbVector lower = multiply_halves(x[k], factor) + carry;
      const LimbVector upper =
          multiply_halves(shift_down(x[k], 32), factor) + shift_down(lower, 32);
      carry = shift_down(upper, 32);
      return hn::ShiftLeft<32>(upper) | (lower & half);
    });
  }
  return x;
}

template <int W>
HWY_INLINE Planes<W> splat_planes(const Words<W>& x) {
  return planes_of<W>([&](int k) DECADIC_LANES { return splat(x[k]); });
}

template <int W>
HWY_NOINLINE int survey_of(const Block& block, const Values a) {
  Planes<W> seen = splat_planes(Words<W>{});
  const auto look = [&](std::size_t row, LimbVector valid) DECADIC_LANES {
    const Planes<W> x = load_planes<W>(a, row);
    const LimbVector sign = is_negative(x.top());
    seen = planes_of<W>([&](int k) DECADIC_LANES { return seen[k] | ((x[k] ^ sign) & valid); });
  };
  if (a.stride == 0) {
    look(0, splat(~U64{0}));
  } else {
    on_rows(block, [&](auto rows) DECADIC_LANES { rows.for_each(look); });
  }
  int bits = 0;
#pragma GCC unroll 4
  for (int k = 0; k < W; ++k) {
    if (is_any(seen[k])) bits = 64 * k + std::bit_width(folded(seen[k], std::bit_or{}));
  }
  return bits;
}

template <Operation What, int W>
HWY_NOINLINE bool add_of(Block& block, const Plan plan, Values a, Values b, int precision) {
  const Words<W> largest = columns::internal::power_in<W>(precision) - Words<W>{1};
  const Planes<W> greatest = splat_planes(largest);
  const Planes<W> least = splat_planes(Words<W>{} - largest);
  std::byte* const out = block.out;
  const LimbVector clears = splat(-U64{plan.clears_sign});
  const LimbVector flips = splat(-U64{plan.flips_sign});
  LimbVector misfit = splat(0);
  const auto work = [&](std::size_t row, LimbVector valid) DECADIC_LANES {
    const Planes<W> x = load_shifted<W>(a, row, plan.shift_a);
    Planes<W> result;
    LimbVector wrapped = splat(0);
    if constexpr (What == Operation::copy) {
      // Only the least value wraps, to itself, which no precision holds.
      const LimbVector sign = (is_negative(x.top()) & clears) ^ flips;
      result = carried<true>(planes_of<W>([&](int k) DECADIC_LANES { return x[k] ^ sign; }),
                             planes_of<W>([&](int) DECADIC_LANES { return sign; }));
    } else {
      const Planes<W> y = load_shifted<W>(b, row, plan.shift_b);
      result = carried<What == Operation::subtract>(x, y);
      wrapped = (x.top() ^ result.top()) &
                (y.top() ^ (What == Operation::subtract ? x.top() : result.top()));
    }
    misfit |= valid & (wrapped | related<Relation::less>(greatest, result) |
                       related<Relation::less>(result, least));
    store_planes(planes_of<W>([&](int k) DECADIC_LANES { return result[k] & valid; }),
                 out + 8 * W * row);
  };
  on_rows(block, [&](auto rows) DECADIC_LANES { rows.for_each(work); });
  return !is_any(is_negative(misfit));
}

template <Relation Wanted, int W>
HWY_NOINLINE Mask compare_of(const Block& block, const Values a, const Values b, Shifts shifts) {
  const auto column = [](const Values& x) {
    return [data = x.data](std::size_t row)
               DECADIC_LANES { return load_planes<W>(data + 8 * W * row); };
  };
  const auto constant = [](const Values& x) DECADIC_LANES {
    return [planes = load_planes<W>(x.data)](std::size_t) DECADIC_LANES { return planes; };
  };
  const auto compare = [&](auto x, auto y) DECADIC_LANES {
    return Rows<false>{block.rows, block.valid}.where(
        [&](std::size_t row, LimbVector) DECADIC_LANES { return related<Wanted>(x(row), y(row)); });
  };
  const auto shifted = [](const Values& x, int count) {
    return [x, count](std::size_t row) DECADIC_LANES { return load_shifted<W>(x, row, count); };
  };
  if (shifts.a != shifts.b) return compare(shifted(a, shifts.a), shifted(b, shifts.b));
  if (a.stride == 0) return compare(constant(a), column(b));
  return b.stride == 0 ? compare(column(a), constant(b)) : compare(column(a), column(b));
}

using columns::internal::with_words;

int survey(const Block& block, const Values& a) {
  return with_words(a.words, [&](auto w) { return survey_of<w>(block, a); });
}

bool add_planes(Block& block, const Plan& plan, const Values& a, const Values& b, int precision) {
  const Operation what = plan.operation;
  return with_words(a.words, [&](auto w) {
    return (what == Operation::add ? add_of<Operation::add, w>
            : what == Operation::subtract
                ? add_of<Operation::subtract, w>
                : add_of<Operation::copy, w>)(block, plan, a, b, precision);
  });
}

Mask compare_planes(const Block& block, Relation relation, const Values& a, const Values& b,
                    Shifts shifts) {
  return with_words(a.words, [&](auto w) {
    return relation == Relation::less ? compare_of<Relation::less, w>(block, a, b, shifts)
                                      : compare_of<Relation::equal, w>(block, a, b, shifts);
  });
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

int survey(const Block& block, const Values& a) { return DECADIC_DISPATCH(survey)(block, a); }

bool add_planes(Block& block, const Plan& plan, const Values& a, const Values& b, int precision) {
  return DECADIC_DISPATCH(add_planes)(block, plan, a, b, precision);
}

Mask compare_planes(const Block& block, Relation relation, const Values& a, const Values& b,
                    Shifts shifts) {
  return DECADIC_DISPATCH(compare_planes)(block, relation, a, b, shifts);
}

}  // namespace decadic::kernel
#endif
