#include "engine/kernel/transform.hpp"

#include "engine/kernel/nearest.hpp"
#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernel/transform.cpp"
#include <hwy/foreach_target.h>
#include <cassert>

#include "engine/kernel/butterflies-inl.hpp"
#include "engine/kernel/carry-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

using detail::Limb;
using detail::limb_base;
using detail::Limbs;
using detail::U128;
using detail::U64;

/// Fills `size` residues with those of x, then zeros. Gives a bound of 0.51.
HWY_NOINLINE void load_residues(const Prime& prime, double* out, std::size_t size, Limbs x) {
  const Modulus modulus(prime);
  const auto convert = [&](const Limb* from, double* to) HWY_ATTR {
    const LimbVector limbs = in_register(load(from));
    const Residues high = from_integers(shift_down(limbs, 32)) * all(0x1p32);
    put(modulus.reduce(high) + from_integers(limbs & splat(0xffff'ffff)), to);
  };
  std::size_t at = 0;
  for (; at + lane_count <= x.size(); at += lane_count) convert(&x[at], out + at);
  if (at < x.size()) {
    Limb last[lane_count]{};
    std::copy(x.begin() + at, x.end(), last);
    convert(last, out + at);
    at += lane_count;
  }
  std::fill(out + at, out + size, 0.0);
}

/// The transform of one column, in place. Rows k and Rows - k share their products, as the cosines
/// are even and the sines odd. A bound of 0.51 gives 2.
template <std::size_t Rows>
HWY_INLINE void transform_column(Residues (&x)[Rows], const Modulus& modulus, const Roots& roots) {
  constexpr std::size_t pairs = Rows / 2;
  const OddRoots& odd_roots = roots.odd[pairs];
  Residues total = x[0];
  Residues sums[pairs];
  Residues differences[pairs];
  HWY_UNROLL(3)
  for (std::size_t j = 1; j <= pairs; ++j) {
    sums[j - 1] = x[j] + x[Rows - j];
    differences[j - 1] = x[j] - x[Rows - j];
    total += sums[j - 1];
  }
  HWY_UNROLL(3)
  for (std::size_t k = 1; k <= pairs; ++k) {
    Modulus::Sum even(sums[0], all(odd_roots.cosine[k]));
    Modulus::Sum odd(differences[0], all(odd_roots.sine[k]));
    HWY_UNROLL(2)
    for (std::size_t j = 2; j <= pairs; ++j) {
      even.add(sums[j - 1], all(odd_roots.cosine[j * k % Rows]));
      odd.add(differences[j - 1], all(odd_roots.sine[j * k % Rows]));
    }
    const Residues centre = x[0] + even.modulo(modulus);
    const Residues offset = odd.modulo(modulus);
    x[k] = centre + offset;
    x[Rows - k] = centre - offset;
  }
  x[0] = Rows > 3 ? modulus.reduce(total) : total;
}

/// Transforms every column: forward from the order of the limbs, or backward into it.
/// Cell i counts as row i mod Rows of its column, so that rows and columns need no twiddles between
/// them (Good and Thomas).
template <std::size_t Rows, bool Forward>
HWY_NOINLINE void transform_columns(const Prime& prime, double* cells, Shape shape) {
  const Modulus modulus(prime);
  const std::size_t row_size = shape.row_size();
  std::size_t offsets[2 * Rows];  // Of the first column's rows, twice over.
  for (std::size_t j = 0; j < Rows; ++j) {
    offsets[j * shape.columns % Rows] = offsets[j * shape.columns % Rows + Rows] = j * row_size;
  }
  const std::size_t* offset = offsets + Rows;
  for (std::size_t cell = 0; cell < row_size; cell += cell_size) {
    for (std::size_t i = cell; i < cell + cell_size; i += lane_count) {
      Residues x[Rows];
      HWY_UNROLL(7)
      for (std::size_t row = 0; row < Rows; ++row) {
        x[row] = Forward ? fetch(cells + offset[row] + i)
                         : modulus.reduce(fetch(cells + row * row_size + i));
      }
      transform_column(x, modulus, Forward ? prime.forward : prime.backward);
      HWY_UNROLL(7)
      for (std::size_t row = 0; row < Rows; ++row) {
        put(x[row], cells + (Forward ? row * row_size : offset[row]) + i);
      }
    }
    if (--offset == offsets) offset += Rows;
  }
}

template <bool Forward>
void transform_columns(const Prime& prime, double* cells, Shape shape) {
  if (shape.rows == 3) transform_columns<3, Forward>(prime, cells, shape);
  if (shape.rows == 5) transform_columns<5, Forward>(prime, cells, shape);
  if (shape.rows == 7) transform_columns<7, Forward>(prime, cells, shape);
}

HWY_NOINLINE void transform(double* spectrum, Limbs x, Shape shape, const Prime& prime) noexcept {
  load_residues(prime, spectrum, shape.size(), x);
  transform_columns<true>(prime, spectrum, shape);
  for (std::size_t row = 0; row < shape.rows; ++row) {
    transform_row(prime, spectrum + row * shape.row_size(), shape.columns, nullptr);
  }
}

HWY_NOINLINE void convolve(double* columns, Limbs x, const double* spectrum, Shape shape,
                           const Prime& prime) noexcept {
  // The number of cells divides prime - 1, so this is its inverse.
  const double scale = (1 - prime.value) / static_cast<double>(shape.rows * shape.columns);
  load_residues(prime, columns, shape.size(), x);
  transform_columns<true>(prime, columns, shape);
  for (std::size_t row = 0; row < shape.rows; ++row) {
    const double root = prime.forward.odd[shape.rows / 2].power[row];
    const RowFactor factor{spectrum + row * shape.row_size(), scale,
                           hn::GetLane(Modulus(prime).times(all(scale), all(root)))};
    transform_row(prime, columns + row * shape.row_size(), shape.columns, &factor);
  }
  transform_columns<false>(prime, columns, shape);
}

/// Columns as low + middle * p0 + high * p0 * p1, for the primes p0, p1 and p2.
struct MixedRadix {
  static constexpr U64 p0 = fields[0].prime;
  static constexpr U64 p1 = fields[1].prime;

  Residues low;
  Residues middle;
  Residues high;

  HWY_INLINE MixedRadix() {}
  HWY_INLINE MixedRadix(Residues v0, Residues v1, Residues v2) : low(v0), middle(v1), high(v2) {}

  /// Garner's steps. `low` and `middle` are signed and leave `high` its whole range.
  HWY_INLINE static MixedRadix of(const double* residues, std::size_t stride) {
    constexpr double over_p0 = fields[1].centred(fields[1].inverse(p0));
    constexpr double over_p1 = fields[2].centred(fields[2].inverse(p1));
    constexpr double over_both = fields[2].centred(fields[2].inverse(fields[2].times(p0, p1)));
    const Residues v0 = Modulus(primes[0]).reduce(fetch(residues));
    const Residues v1 = Modulus(primes[1]).times(fetch(residues + stride) - v0, all(over_p0));
    Modulus::Sum sum(fetch(residues + 2 * stride) - v0, all(over_both));
    sum.add(v1, all(-over_p1));
    const Residues v2 = sum.modulo(Modulus(primes[2]));  // Within one prime of zero.
    return {v0, v1, v2 + hn::IfThenElseZero(v2 < all(0), all(primes[2].value))};
  }

  /// The part of `high` that is a multiple of the base moves up a column. Quotients by the base are
  /// then below 2^50, and doubles give them to within 0.8.
  HWY_INLINE RoughColumns rough(LaneShifter& highs) const {
    constexpr U64 lower = U128{p0} * p1 % limb_base;
    constexpr U64 upper = U128{p0} * p1 / limb_base;
    const Residues below = as<double>(highs.next(as<detail::I64>(high)));
    const Residues small =
        hn::MulAdd(middle, all(p0 / 1e18), hn::MulSub(below, all(upper / 1e18), all(1)));
    return {to_integers(low) + to_integers(middle) * splat(p0) + to_integers(high) * splat(lower) +
                to_integers(below) * splat(upper),
            to_integers(hn::MulAdd(high, all(static_cast<double>(lower) / 1e18), small))};
  }
};

HWY_NOINLINE void recombine(std::span<Limb> out, const double* columns, Shape shape,
                            std::size_t first) noexcept {
  // The work is one long chain, so its three parts are done apart, a batch at a time.
  constexpr std::size_t batch_size = 128;
  MixedRadix batch[batch_size / lane_count];
  RoughColumns rough[batch_size / lane_count];
  LimbWriter writer(out);
  LaneShifter highs;
  const std::size_t size = std::min(out.size(), shape.size() - first);
  for (std::size_t start = 0; start < size; start += batch_size) {
    const std::size_t count = (std::min(batch_size, size - start) - 1) / lane_count + 1;
    for (std::size_t i = 0; i < count; ++i) {
      batch[i] = MixedRadix::of(columns + first + start + i * lane_count, shape.size());
    }
    for (std::size_t i = 0; i < count; ++i) rough[i] = batch[i].rough(highs);
    for (std::size_t i = 0; i < count; ++i) writer.write(rough[i]);
  }
  while (!writer.full()) writer.write(MixedRadix{all(0), all(0), all(0)}.rough(highs));
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

void transform(double* spectrum, detail::Limbs x, Shape shape, std::size_t prime) noexcept {
  assert(x.size() <= shape.size());
  const RoundToNearest mode;
  DECADIC_DISPATCH(transform)(spectrum, x, shape, primes[prime]);
}

void convolve(double* columns, detail::Limbs x, const double* spectrum, Shape shape,
              std::size_t prime) noexcept {
  assert(x.size() <= shape.size());
  const RoundToNearest mode;
  DECADIC_DISPATCH(convolve)(columns, x, spectrum, shape, primes[prime]);
}

void recombine(std::span<detail::Limb> out, const double* columns, Shape shape,
               std::size_t first) noexcept {
  assert(first % cell_size == 0);
  const RoundToNearest mode;
  DECADIC_DISPATCH(recombine)(out, columns, shape, first);
}

}  // namespace decadic::kernel
#endif
