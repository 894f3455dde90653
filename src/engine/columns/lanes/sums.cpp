// The sums of a block: of its values, of its products, and of each of a few groups.

#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/columns/lanes/sums.cpp"
#include <hwy/foreach_target.h>

#include "engine/columns/lanes/small-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

/// Adds vectors of words exactly. It keeps their sum, wrapping, and that of their upper halves; the
/// two give the sum of the lower halves. Needs fewer than 2^32 words.
class WordSum {
 public:
  HWY_INLINE WordSum() : wrapped_(splat(0)), upper_(splat(0)) {}

  HWY_INLINE void add(LimbVector x) {
    wrapped_ += x;
    upper_ += shift_down(x, 32);
  }

  HWY_INLINE detail::U128 value() const {
    const U64 high = folded(upper_, std::plus{});
    return (detail::U128{high} << 32) + (folded(wrapped_, std::plus{}) - (high << 32));
  }

 private:
  LimbVector wrapped_;
  LimbVector upper_;
};

/// The exact sum of vectors of signed values. Adding 2^63 to each top word makes it positive.
template <int W>
class PlaneSum {
 public:
  HWY_INLINE PlaneSum() {}  // A defaulted one would be compiled for no target.

  HWY_INLINE void add(const Planes<W>& x) {
#pragma GCC unroll 4
    for (int k = 0; k < W; ++k) sums_[k].add(x[k] ^ splat(k == W - 1 ? U64{1} << 63 : 0));
  }

  /// After every vector of the block.
  HWY_INLINE Words<5> value(const Block& block) const {
    Words<W + 1> sum;
    detail::U128 carry = 0;
#pragma GCC unroll 4
    for (int k = 0; k < W; ++k, carry >>= 64) sum[k] = carry += sums_[k].value();
    sum[W] = carry - std::max(block.rows, step_rows) / 2;
    return detail::sign_extended<5>(sum);
  }

 private:
  WordSum sums_[W];
};

template <int W>
HWY_NOINLINE Words<5> total_of(const Block& block, const Values a) {
  PlaneSum<W> sum;
  on_rows(block, [&](auto rows) DECADIC_LANES {
    rows.for_each([&](std::size_t row, LimbVector valid) DECADIC_LANES {
      const Planes<W> x = load_planes<W>(a, row);
      sum.add(planes_of<W>([&](int k) DECADIC_LANES { return x[k] & valid; }));
    });
  });
  return sum.value(block);
}

Words<5> total(const Block& block, const Values& a) {
  return columns::internal::with_words(a.words, [&](auto w) { return total_of<w>(block, a); });
}

HWY_NOINLINE std::optional<Words<5>> dot_small(const Block& block, const Values& a,
                                               const Values& b) {
  constexpr Plan plan(Operation::multiply, 0, 0, 0, 0);
  return on_rows(block, is_usual(a) && is_usual(b), [&](auto usual, auto rows) DECADIC_LANES {
    LaneOperands<Operation::multiply, usual> operands(plan, a, b);
    PlaneSum<1> sum;
    rows.for_each([&](std::size_t row, LimbVector valid)
                      DECADIC_LANES { sum.add({operands.exact(row, valid) & valid}); });
    return operands.suited(plan) ? std::optional(sum.value(block)) : std::nullopt;
  });
}

/// Each group has a vector of sums, which every row is added to, or zero in its place.
template <std::size_t Groups, bool Usual, class Range>
HWY_NOINLINE std::optional<GroupSums> sum_in_groups(Range rows, const Values& a,
                                                    const Values groups) {
  LaneReader<Usual> reader(a);
  auto sums = planes_of<Groups>([](int) DECADIC_LANES { return splat(0); });
  LimbVector present = splat(0);
  LimbVector numbers = splat(0);
  rows.for_each([&](std::size_t row, LimbVector valid) DECADIC_LANES {
    const LimbVector x = reader.at(row, valid) & valid;
    const LimbVector group = load_planes<1>(groups.data + 8 * row)[0] & valid;
    numbers |= group;
    present |= (splat(1) & valid) << (group & splat(Groups - 1));
    // The first sum takes all, and the others are taken from it at the end.
    sums[0] += x;
#pragma GCC unroll 8
    for (std::size_t k = 1; k < Groups; ++k) sums[k] += x & truth(group == splat(k));
  });
  if (folded(numbers, std::bit_or{}) >= Groups || reader.bits() + block_bits > 62)
    return std::nullopt;
  GroupSums found{{}, folded(present, std::bit_or{})};
#pragma GCC unroll 8
  for (std::size_t k = 0; k < Groups; ++k) {
    found.sums[k] = static_cast<I64>(folded(sums[k], std::plus{}));
    if (k != 0) found.sums[0] -= found.sums[k];
  }
  return found;
}

std::optional<GroupSums> sum_by_small(const Block& block, const Values& a, const Values& groups,
                                      std::size_t count) {
  if (groups.words != 1 || lane_count == 1) return std::nullopt;
  const auto found = on_rows(block, is_usual(a), [&](auto usual, auto rows) {
    return count <= 4 ? sum_in_groups<4, usual>(rows, a, groups)
                      : sum_in_groups<few_groups, usual>(rows, a, groups);
  });
  return found && found->present >> count == 0 ? found : std::nullopt;
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

detail::Words<5> total(const Block& block, const Values& a) {
  return DECADIC_DISPATCH(total)(block, a);
}

std::optional<detail::Words<5>> dot_small(const Block& block, const Values& a, const Values& b) {
  return DECADIC_DISPATCH(dot_small)(block, a, b);
}

std::optional<GroupSums> sum_by_small(const Block& block, const Values& a, const Values& groups,
                                      std::size_t count) {
  return DECADIC_DISPATCH(sum_by_small)(block, a, groups, count);
}

}  // namespace decadic::kernel
#endif
