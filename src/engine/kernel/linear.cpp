#include "engine/kernel/linear.hpp"

#include <cstring>

#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernel/linear.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernel/carry-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

/// How many limbs fill whole vectors; none with one lane, where the serial loops are quicker.
constexpr std::size_t whole_vectors(std::size_t count) {
  return lane_count == 1 ? 0 : count - count % lane_count;
}

/// `Adder` in vectors. a - b is ~(~a + b), and ~a + b carries past -1 where a + b does past the
/// nines.
class LaneAdder {
 public:
  /// `carry` is all ones for a carry or a borrow.
  HWY_INLINE LaneAdder(LimbVector mask, Limb carry)
      : mask_(mask),
        base_(in_register(splat(limb_base))),
        greatest_((base_ - splat(1)) | mask),
        carries_(carry) {}

  /// Takes a + b, or ~a + b in a difference.
  HWY_INLINE LimbVector next(LimbVector sums) {
    // Until a carry meets a sum of all nines, a lane's carry depends only on the lane below.
    const LimbVector over = hn::VecFromMask(LimbLanes{}, sums > greatest_);
    LaneShifter moved = carries_;
    LimbVector limbs = sums - (over & base_) - moved.next(over);
    if (HWY_UNLIKELY(!hn::AllFalse(LimbLanes{}, limbs > greatest_))) {
      Limb rippled = carry();
      limbs = carried(sums + (mask_ & base_), rippled) - (mask_ & base_);
      moved = LaneShifter(-rippled);
    }
    carries_ = moved;
    return limbs ^ mask_;
  }

  HWY_INLINE Limb carry() const { return carries_.last() & 1; }

 private:
  LimbVector mask_;
  LimbVector base_;
  LimbVector greatest_;
  LaneShifter carries_;
};

/// What a factor's divisor is: the base, which leaves limbs as they are; one that a `LaneDivider`
/// takes as small; or another.
enum class Divisor { base, small, large };

bool is_small(const BaseFactor& factor) { return multiplies_words || factor.divisor >> 32 == 0; }

/// `Scaler` in vectors.
template <Divisor Kind>
class LaneScaler {
 public:
  HWY_INLINE explicit LaneScaler(const Scaler& scaler)
      : factor_(*scaler.factor),
        divider_(factor_),
        cofactor_(splat(factor_.cofactor)),
        quotients_(scaler.carry) {}

  HWY_INLINE LimbVector next(LimbVector limbs) {
    if constexpr (Kind == Divisor::base) {
      return limbs;
    } else if constexpr (lane_count == 1) {
      const auto [quotient, remainder] = factor_.divide(hn::GetLane(limbs));
      return splat(remainder * factor_.cofactor) + quotients_.next(splat(quotient));
    } else {
      const auto [quotient, remainder] = divider_.divide(limbs);
      return quotients_.next(quotient) + (Kind == Divisor::small
                                              ? multiply_by_half(cofactor_, remainder)
                                              : multiply_by_half(remainder, cofactor_));
    }
  }

  HWY_INLINE Limb carry() const { return quotients_.last(); }

 private:
  const BaseFactor& factor_;
  LaneDivider<Kind == Divisor::small> divider_;
  LimbVector cofactor_;
  LaneShifter quotients_;
};

/// Writes the groups of `limbs_at_once` that `count` limbs reach into. A later load would wait for
/// a masked store.
HWY_INLINE void store_groups(LimbVector x, Limb* out, [[maybe_unused]] std::size_t count) {
  static_assert(lane_count == 2 * limbs_at_once || limbs_at_once % lane_count == 0);
#if HWY_TARGET == HWY_AVX3
  if (count <= limbs_at_once)
    return hn::StoreU(hn::LowerHalf(x), hn::Half<LimbLanes>{}, reinterpret_cast<I64*>(out));
#endif
  store(x, out);
}

/// Needs whole groups.
Limb combine(Limb* out, const Limb* a, const Limb* b, std::size_t count, Adder start) noexcept {
  if constexpr (lane_count == 1) {
    HWY_UNROLL(4)
    for (std::size_t i = 0; i != count; ++i) out[i] = start.next(a[i], b[i]);
    return start.carry();
  }
  const LimbVector mask = splat(start.mask);
  LaneAdder adder(mask, -start.carry());
  const std::size_t end = whole_vectors(count);
  for (std::size_t i = 0; i != end; i += lane_count) {
    store(adder.next((load(a + i) ^ mask) + load(b + i)), out + i);
  }
  if (lane_count <= limbs_at_once || end == count) return adder.carry();
  // Ones above the last group take its carry, and pass none on.
  const LimbVector upper =
      hn::IfThenElse(lanes_within(end, count), load_within(a, end, count), splat(1));
  const LimbVector last = adder.next((upper ^ mask) + load_within(b, end, count));
  store_groups(last, out + end, limbs_at_once);
  return hn::ExtractLane(last, limbs_at_once) != 1;
}

/// `load_within`, with no wide load of `few_limbs`.
HWY_INLINE LimbVector load_addend(Limbs x, std::size_t at) {
  if (x.size() > few_limbs) return load_within(x.data(), at, x.size());
  const LimbVector places = hn::Iota(LimbLanes{}, 0) + splat(at);
  LimbVector limbs = splat(0);
  HWY_UNROLL(3)
  for (std::size_t i = 0; i != few_limbs; ++i) {
    if (i == x.size()) break;
    limbs = hn::IfThenElse(places == splat(i), splat(x[i]), limbs);
  }
  return limbs;
}

/// Copies the limbs from `at` on, in whole groups, unless they are in place. Needs at least one.
HWY_INLINE void copy_rest(Limb* out, Limbs x, std::size_t at) {
  if (out == x.data()) return;
  // The library aligns its stores.
  if (x.size() - at >= 64) return void(std::memcpy(out + at, &x[at], x.subspan(at).size_bytes()));
  for (; at + lane_count < x.size(); at += lane_count) store(load(&x[at]), out + at);
  store_groups(load_within(x.data(), at, x.size()), out + at, x.size() - at);
}

HWY_NOINLINE void combine_apart(Limb* out, Limbs a, Limbs b, Limb subtract) noexcept {
  kernel::combine(out, a, b, subtract);
}

HWY_FLATTEN void combine_padded(Limb* out, Limbs a, Limbs b, Limb subtract) noexcept {
  if (lane_count == 1 || (!has_masked_loads && a.size() != b.size()))
    return combine_apart(out, a, b, subtract);
  const LimbVector mask = splat(subtract);
  LaneAdder adder(mask, 0);
  store_groups(adder.next((load_within(a.data(), 0, a.size()) ^ mask) + load_addend(b, 0)), out,
               a.size());
  std::size_t i = lane_count;
  for (; i + lane_count <= b.size(); i += lane_count)
    store(adder.next((load(&a[i]) ^ mask) + load(&b[i])), out + i);
  for (; i < a.size(); i += lane_count) {
    if (i > b.size() && HWY_LIKELY(adder.carry() == 0)) return copy_rest(out, a, i);
    const LimbVector sums =
        (load_within(a.data(), i, a.size()) ^ mask) + load_within(b.data(), i, b.size());
    store_groups(adder.next(sums), out + i, a.size() - i);
  }
}

/// The run of limbs that pass the carry on turns into their complement.
Limb ripple(std::span<Limb> x, Limb mask) noexcept {
  const Limb passing = (limb_base - 1) & ~mask;
  const Limb passed = (limb_base - 1) & mask;
  std::size_t i = 0;
  for (; i != whole_vectors(x.size()) && hn::AllTrue(LimbLanes{}, load(&x[i]) == splat(passing));
       i += lane_count) {
    store(splat(passed), &x[i]);
  }
  for (; i != x.size() && x[i] == passing; ++i) x[i] = passed;
  if (i == x.size()) return 1;
  x[i] += mask | 1;
  return 0;
}

template <Divisor Kind>
HWY_INLINE void scale_by(Limb* out, const Limb* a, std::size_t count, Scaler scaler) {
  LaneScaler<Kind> lanes(scaler);
  for (; count >= lane_count; count -= lane_count, a += lane_count, out += lane_count)
    store(lanes.next(load(a)), out);
  store_groups(lanes.next(load_within(a, 0, count)), out, count + 1);
}

HWY_NOINLINE void move_limbs(Limb* out, const Limb* a, std::size_t count, Limb carry) noexcept {
  std::memmove(out, a, count * sizeof(Limb));
  out[count] = 0;
  out[0] += carry;
}

HWY_FLATTEN void scale(Limb* out, const Limb* a, std::size_t count, Scaler scaler) noexcept {
  if constexpr (lane_count == 1) return scale_serially(out, a, count, scaler);
  if (count >= 2 * lane_count && scaler.factor->cofactor == 1)
    return move_limbs(out, a, count, scaler.carry);
  is_small(*scaler.factor) ? scale_by<Divisor::small>(out, a, count, scaler)
                           : scale_by<Divisor::large>(out, a, count, scaler);
}

/// How many vectors a sum has. Up to three are each taken as an edge, at which either addend may
/// start or end. Addends side by side may have any number.
enum class Extent { one, few, many, side_by_side };

/// A sum, from its lowest vector up.
template <Divisor Kind, Extent Vectors>
class LaneSum {
 public:
  HWY_INLINE LaneSum(Limb* out, std::size_t count, const Addends& terms)
      : out_(out),
        count_(count),
        terms_(terms),
        plain_mask_(splat(terms.plain.mask)),
        moved_mask_(splat(terms.moved.mask)),
        adder_(plain_mask_ | moved_mask_, terms.carry),
        scaler_(terms.scaler) {}

  HWY_INLINE void write_short() {
    do add_edge();
    while (Vectors != Extent::one && at_ < count_);
  }

  HWY_INLINE void write_long() {
    const Limb* const plain = terms_.plain.limbs;
    const std::size_t offset = terms_.offset;
    const std::size_t moved_end = offset + terms_.moved.size;
    pass_plain(offset & -lane_count);
    if (at_ < offset) add_edge();
    while (at_ + lane_count <= moved_end) {
      // One loop would hold more work in flight than the processor can, so it is two, a piece at a
      // time.
      Limb piece[Kind == Divisor::base ? 1 : 256];
      const Limb* from = terms_.moved.limbs + (at_ - offset);
      std::size_t size = (moved_end - at_) & -lane_count;
      if constexpr (Kind != Divisor::base) {
        size = std::min(size, std::size(piece));
        for (std::size_t k = 0; k != size; k += lane_count)
          store(scaler_.next(load(from + k)), piece + k);
        from = piece;
      }
      const std::size_t end = at_ + size;
      const std::size_t overlap = std::min(end, terms_.plain.size & -lane_count);
      for (; at_ < overlap; from += lane_count) add(load(plain + at_), load(from));
      for (; at_ < end; from += lane_count) add(plain_limbs(), load(from));
    }
    if (at_ <= moved_end && at_ < count_) add_edge();
    pass_plain(count_);
  }

 private:
  HWY_INLINE void add(LimbVector plain, LimbVector moved) {
    store_groups(adder_.next((plain ^ plain_mask_) + (moved ^ moved_mask_)), out_ + at_,
                 count_ - at_);
    at_ += lane_count;
  }

  HWY_INLINE LimbVector plain_limbs() const {
    return at_ == 0 || at_ < terms_.plain.size ? load_addend(terms_.plain, at_) : splat(0);
  }

  HWY_INLINE void add_edge() {
    add(plain_limbs(), scaler_.next(load_addend(terms_.moved, at_ - terms_.offset)));
  }

  /// Beside the moved number the plain one stands as it is, once nothing is carried into it.
  HWY_INLINE void pass_plain(std::size_t end) {
    const Limb* const plain = terms_.plain.limbs;
    const std::size_t last = std::min(end, terms_.plain.size & -lane_count);
    while (at_ < end) {
      if (at_ < last && (terms_.moved.mask | adder_.carry()) == 0) {
        if (HWY_UNLIKELY(last - at_ >= 256 && out_ != plain))  // The library aligns its stores.
          at_ = std::copy(plain + at_, plain + last, out_ + at_) - out_;
        for (; out_ != plain && at_ != last; at_ += lane_count)
          store(load(plain + at_), out_ + at_);
        at_ = last;
      } else {
        add(plain_limbs(), splat(0));
      }
    }
  }

  Limb* out_;
  std::size_t count_;
  const Addends terms_;
  LimbVector plain_mask_;
  LimbVector moved_mask_;
  LaneAdder adder_;
  LaneScaler<Kind> scaler_;
  std::size_t at_ = 0;
};

/// Whether the moved addend is the greater and lies wholly above the plain one, and the lowest limb
/// of neither is zero. Then nothing is carried, and a borrow stops at the moved one's lowest limb.
HWY_INLINE bool are_side_by_side(std::size_t count, const Addends& terms) {
  const auto& [plain, moved, offset, scaler, carry] = terms;
  return offset >= plain.size && plain.mask == 0 && count <= offset + moved.size + 1 &&
         plain.size != 0 && moved.size != 0 && plain.limbs[0] != 0 &&
         Scaler{scaler}.next(moved.limbs[0]) != 0;
}

/// Writes the plain addend and zeros, or their complement, and then the moved one.
template <Divisor Kind>
HWY_INLINE void write_side_by_side(Limb* out, std::size_t count, const Addends& terms) {
  const auto [plain, moved, offset, scaler, carry] = terms;
  // Every other limb of a complement is taken from nines. `out` may be the plain addend.
  const Limb lowest = Adder::start(moved.mask).next(0, plain.limbs[0]);
  const LimbVector mask = splat(moved.mask);
  const LimbVector hole = splat((limb_base - 1) & moved.mask);
  std::size_t at = 0;
  for (; at < plain.size; at += lane_count)
    store_groups(hole + (load_addend(plain, at) ^ mask) - mask, out + at, offset - at);
  for (; at < offset; at += lane_count) store_groups(hole, out + at, offset - at);
  LaneScaler<Kind> lanes(scaler);
  for (at = 0; at + lane_count <= moved.size; at += lane_count)
    store(lanes.next(load(moved.limbs + at)), out + offset + at);
  store_within(lanes.next(load_addend(moved, at)), out + offset, at, count - offset);
  out[0] = lowest;
  out[offset] = Scaler{scaler}.next(moved.limbs[0]) + moved.mask;  // Less the borrow.
}

template <Divisor Kind, Extent Vectors>
HWY_NOINLINE HWY_FLATTEN void write_sum(Limb* out, std::size_t count,
                                        const Addends& terms) noexcept {
  if constexpr (Vectors == Extent::side_by_side) return write_side_by_side<Kind>(out, count, terms);
  LaneSum<Kind, Vectors> sum(out, count, terms);
  Vectors == Extent::many ? sum.write_long() : sum.write_short();
}

template <Extent Vectors>
HWY_INLINE void write_sum(Limb* out, std::size_t count, const Addends& terms) {
  const BaseFactor& factor = *terms.scaler.factor;
  factor.cofactor == 1 ? write_sum<Divisor::base, Vectors>(out, count, terms)
  : is_small(factor)   ? write_sum<Divisor::small, Vectors>(out, count, terms)
                       : write_sum<Divisor::large, Vectors>(out, count, terms);
}

HWY_NOINLINE void sum_in_words(Limb* out, std::size_t count, const Addends& terms) noexcept {
  sum_serially(out, count, terms);
}

/// A short amount joins a greater total with more limbs, most of which are only copied.
HWY_NOINLINE void sum_with_amount(Limb* out, const Addends& terms) noexcept {
  const auto [total, count, mask] = terms.plain;
  copy_rest(out, terms.plain, 0);
  Adder adder = Adder::start(mask, -terms.carry);
  Scaler scaler = terms.scaler;
  std::size_t at = terms.offset;
  for (const Limb limb : Limbs(terms.moved)) {
    out[at] = adder.next(total[at], scaler.next(limb));
    ++at;
  }
  out[at] = adder.next(total[at], scaler.carry);
  if (HWY_UNLIKELY(adder.carry() != 0)) kernel::ripple({out + at + 1, out + count}, mask);
}

void sum(Limb* out, std::size_t count, const Addends& terms) noexcept {
  const auto& [plain, moved, offset, scaler, carry] = terms;
  if (count < vector_limbs && (offset > plain.size || !has_masked_loads))
    return sum_in_words(out, count, terms);
  if (count >= vector_limbs && are_side_by_side(count, terms))
    return write_sum<Extent::side_by_side>(out, count, terms);
  if (count <= lane_count) return write_sum<Extent::one>(out, count, terms);
  const bool is_few = count <= 3 * lane_count;
  if (moved.size <= (is_few ? few_limbs : vector_limbs) && plain.size == count &&
      offset + moved.size < count && moved.mask == 0)
    return sum_with_amount(out, terms);
  is_few ? write_sum<Extent::few>(out, count, terms) : write_sum<Extent::many>(out, count, terms);
}

HWY_NOINLINE HWY_FLATTEN std::size_t unequal_size(const Limb* a, const Limb* b,
                                                  std::size_t count) noexcept {
  static_assert(2 * lane_count <= compared_limbs);
  const auto pair_differences = [&](std::size_t at) HWY_ATTR {
    const std::size_t next = at + lane_count;
    return (load(a + at) ^ load(b + at)) | (load(a + next) ^ load(b + next));
  };
  const auto agree = [](LimbVector differences)
                         HWY_ATTR { return hn::AllTrue(LimbLanes{}, differences == splat(0)); };
  constexpr std::size_t pair = 2 * lane_count;
  while (count >= 2 * pair &&
         agree(pair_differences(count - pair) | pair_differences(count - 2 * pair))) {
    count -= 2 * pair;
  }
  // The last pair overlaps the one before.
  while (count != 0) {
    const std::size_t at = count - std::min(count, pair);
    if (!agree(pair_differences(at))) break;
    count = at;
  }
  return unequal_size_serially(a, b, count);
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

constinit LinearKernels in_vectors{N_SCALAR::combine, N_SCALAR::combine_padded, N_SCALAR::scale,
                                   N_SCALAR::sum, N_SCALAR::unequal_size};

[[gnu::constructor(target_priority + 1)]] static void choose_linear_kernels() {
  in_vectors = {DECADIC_DISPATCH(combine), DECADIC_DISPATCH(combine_padded),
                DECADIC_DISPATCH(scale), DECADIC_DISPATCH(sum), DECADIC_DISPATCH(unequal_size)};
}

Limb ripple(std::span<Limb> x, Limb mask) noexcept { return DECADIC_DISPATCH(ripple)(x, mask); }

}  // namespace decadic::kernel
#endif
