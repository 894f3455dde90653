#include "engine/kernel/transform.hpp"

#include "engine/kernel/nearest.hpp"
#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernel/transform.cpp"
#include <hwy/foreach_target.h>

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

/// Walks the cells in the order of their limbs. Cell i is in row i mod rows and column i mod
/// columns, so rows and columns are transformed apart, with no twiddles between (Good and Thomas).
class CellWalk {
 public:
  CellWalk(Shape shape, std::size_t cell)
      : row_size_(shape.row_size()),
        size_(shape.size()),
        row_(cell % shape.rows * row_size_),
        limb_(cell * cell_size) {}

  /// The offset of this cell; moves on to the next.
  std::size_t next() {
    const std::size_t offset = row_ + (limb_ & (row_size_ - 1));
    row_ = row_ + row_size_ == size_ ? 0 : row_ + row_size_;
    limb_ += cell_size;
    return offset;
  }

 private:
  std::size_t row_size_;
  std::size_t size_;
  std::size_t row_;
  std::size_t limb_;
};

/// Gives a bound of 0.51.
HWY_INLINE void load_cell(const Modulus& modulus, double* cell, const Limb* limbs) {
  HWY_UNROLL(2)
  for (std::size_t i = 0; i < cell_size; i += lane_count) {
    const LimbVector x = load(limbs + i);
    const Residues high = from_integers(shift_down(x, 32)) * all(0x1p32);
    put(modulus.reduce(high) + from_integers(x & splat(0xffff'ffff)), cell + i);
  }
}

HWY_NOINLINE void load_cells(const Prime& prime, double* cells, Limbs x, Shape shape) {
  const Modulus modulus(prime);
  CellWalk walk(shape, 0);
  std::size_t at = 0;
  for (; at + cell_size <= x.size(); at += cell_size) {
    load_cell(modulus, cells + walk.next(), &x[at]);
  }
  if (at < x.size()) {
    Limb last[cell_size]{};
    std::copy(&x[at], x.data() + x.size(), last);
    load_cell(modulus, cells + walk.next(), last);
    at += cell_size;
  }
  for (; at < shape.size(); at += cell_size) {
    double* cell = cells + walk.next();
    for (std::size_t i = 0; i < cell_size; i += lane_count) put(all(0), cell + i);
  }
}

/// The transform down each column. Rows k and Rows - k share their products, as the cosines are
/// even and the sines odd. Forward it needs a bound of 0.51; both directions give 2.
template <std::size_t Rows, bool Forward>
HWY_NOINLINE void transform_columns(const Prime& prime, double* cells, std::size_t row_size) {
  constexpr std::size_t pairs = Rows / 2;
  const Modulus modulus(prime);
  const OddRoots& roots = (Forward ? prime.forward : prime.backward).odd[pairs];
  const auto small = [&](Residues x) HWY_ATTR { return Forward ? x : modulus.reduce(x); };
  for (double* x = cells; x != cells + row_size; x += lane_count) {
    const Residues first = small(fetch(x));
    Residues total = first;
    Residues sums[pairs];
    Residues differences[pairs];
    HWY_UNROLL(3)
    for (std::size_t j = 1; j <= pairs; ++j) {
      const Residues a = fetch(x + j * row_size);
      const Residues b = fetch(x + (Rows - j) * row_size);
      sums[j - 1] = small(a + b);
      differences[j - 1] = small(a - b);
      total += sums[j - 1];
    }
    put(Forward && Rows > 3 ? modulus.reduce(total) : total, x);
    HWY_UNROLL(3)
    for (std::size_t k = 1; k <= pairs; ++k) {
      Modulus::Sum even(sums[0], all(roots.cosine[k]));
      Modulus::Sum odd(differences[0], all(roots.sine[k]));
      HWY_UNROLL(2)
      for (std::size_t j = 2; j <= pairs; ++j) {
        even.add(sums[j - 1], all(roots.cosine[j * k % Rows]));
        odd.add(differences[j - 1], all(roots.sine[j * k % Rows]));
      }
      const Residues centre = first + even.modulo(modulus);
      const Residues offset = odd.modulo(modulus);
      put(centre + offset, x + k * row_size);
      put(centre - offset, x + (Rows - k) * row_size);
    }
  }
}

template <bool Forward>
void transform_columns(const Prime& prime, double* cells, Shape shape) {
  if (shape.rows == 3) transform_columns<3, Forward>(prime, cells, shape.row_size());
  if (shape.rows == 5) transform_columns<5, Forward>(prime, cells, shape.row_size());
  if (shape.rows == 7) transform_columns<7, Forward>(prime, cells, shape.row_size());
}

HWY_NOINLINE void transform(double* spectrum, Limbs x, Shape shape, const Prime& prime) noexcept {
  load_cells(prime, spectrum, x, shape);
  transform_columns<true>(prime, spectrum, shape);
  for (std::size_t row = 0; row < shape.rows; ++row) {
    transform_row(prime, spectrum + row * shape.row_size(), shape.columns, nullptr);
  }
}

HWY_NOINLINE void convolve(double* columns, Limbs x, const double* spectrum, Shape shape,
                           const Prime& prime) noexcept {
  // The number of cells divides prime - 1, so this is its inverse.
  const double scale = (1 - prime.value) / static_cast<double>(shape.rows * shape.columns);
  load_cells(prime, columns, x, shape);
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
  HWY_INLINE void write(LimbWriter& writer, LaneShifter& highs) const {
    constexpr U64 lower = U128{p0} * p1 % limb_base;
    constexpr U64 upper = U128{p0} * p1 / limb_base;
    const Residues below = as<double>(highs.next(as<detail::I64>(high)));
    const Residues small =
        hn::MulAdd(middle, all(p0 / 1e18), hn::MulSub(below, all(upper / 1e18), all(1)));
    writer.write(to_integers(low) + to_integers(middle) * splat(p0) +
                     to_integers(high) * splat(lower) + to_integers(below) * splat(upper),
                 to_integers(hn::MulAdd(high, all(lower / 1e18), small)));
  }
};

HWY_NOINLINE void recombine(std::span<Limb> out, const double* columns, Shape shape,
                            std::size_t first) noexcept {
  // Each half of the work is one long chain, so they are done apart, a batch at a time.
  constexpr std::size_t batch_size = 128;
  MixedRadix batch[batch_size / lane_count];
  CellWalk walk(shape, first / cell_size);
  LimbWriter writer(out);
  LaneShifter highs;
  const std::size_t size = std::min(out.size(), shape.size() - first);
  for (std::size_t start = 0; start < size; start += batch_size) {
    MixedRadix* end = batch;
    for (std::size_t at = start; at < std::min(start + batch_size, size); at += cell_size) {
      const double* cell = columns + walk.next();
      HWY_UNROLL(2)
      for (std::size_t i = 0; i < cell_size; i += lane_count) {
        *end++ = MixedRadix::of(cell + i, shape.size());
      }
    }
    for (const MixedRadix* part = batch; part != end; ++part) part->write(writer, highs);
  }
  while (!writer.full()) MixedRadix{all(0), all(0), all(0)}.write(writer, highs);
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

void transform(double* spectrum, detail::Limbs x, Shape shape, std::size_t prime) noexcept {
  const RoundToNearest mode;
  DECADIC_DISPATCH(transform)(spectrum, x, shape, primes[prime]);
}

void convolve(double* columns, detail::Limbs x, const double* spectrum, Shape shape,
              std::size_t prime) noexcept {
  const RoundToNearest mode;
  DECADIC_DISPATCH(convolve)(columns, x, spectrum, shape, primes[prime]);
}

void recombine(std::span<detail::Limb> out, const double* columns, Shape shape,
               std::size_t first) noexcept {
  const RoundToNearest mode;
  DECADIC_DISPATCH(recombine)(out, columns, shape, first);
}

}  // namespace decadic::kernel
#endif
