#include "engine/kernel/transform.hpp"

#include "engine/kernel/nearest.hpp"
#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernel/transform.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernel/butterflies-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

using detail::I64;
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
  for (std::size_t i = 0; i < cell_size; i += residue_lanes) {
    const Words x = hn::LoadU(WordLanes{}, limbs + i);
    const Residues high = from_integers(hn::ShiftRight<32>(x)) * all(0x1p32);
    put(modulus.reduce(high) + from_integers(x & all_words(0xffff'ffff)), cell + i);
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
    for (std::size_t i = 0; i < cell_size; i += residue_lanes) put(all(0), cell + i);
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
  for (double* x = cells; x != cells + row_size; x += residue_lanes) {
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

/// A run of columns, each as low + middle * p0 + high * p0 * p1 for the primes p0, p1 and p2.
struct MixedRadix {
  static constexpr std::size_t capacity = 128;

  alignas(64) double low[capacity];
  alignas(64) double middle[capacity];
  alignas(64) double high[cell_size + capacity];  ///< Starts with the cell before the run.

  /// Garner's steps for one cell. `low` and `middle` are signed and leave `high` its whole range.
  HWY_INLINE void set(std::size_t at, const double* cell, std::size_t stride) {
    constexpr U64 p0 = fields[0].prime;
    constexpr U64 p1 = fields[1].prime;
    constexpr double over_p0 = fields[1].centred(fields[1].inverse(p0));
    constexpr double over_p1 = fields[2].centred(fields[2].inverse(p1));
    constexpr double over_both = fields[2].centred(fields[2].inverse(fields[2].times(p0, p1)));
    const Modulus last(primes[2]);
    HWY_UNROLL(2)
    for (std::size_t i = 0; i < cell_size; i += residue_lanes) {
      const Residues v0 = Modulus(primes[0]).reduce(fetch(cell + i));
      const Residues v1 = Modulus(primes[1]).times(fetch(cell + stride + i) - v0, all(over_p0));
      Modulus::Sum sum(fetch(cell + 2 * stride + i) - v0, all(over_both));
      sum.add(v1, all(-over_p1));
      const Residues v2 = sum.modulo(last);  // Within one prime of zero.
      put(v0, low + at + i);
      put(v1, middle + at + i);
      put(v2 + hn::IfThenElseZero(v2 < all(0), all(primes[2].value)), high + cell_size + at + i);
    }
  }

  HWY_INLINE void clear(std::size_t at) {
    for (double* part : {low, middle, high + cell_size}) std::fill_n(part + at, cell_size, 0);
  }

  /// Divides columns by the base, once the part of `high` that is a multiple of it has moved up a
  /// column. Quotients are below 2^50 and off by at most 0.8; wrapping integers give remainders.
  HWY_INLINE detail::Division<Words> split(std::size_t at) const {
    constexpr U64 p0 = fields[0].prime;
    constexpr U64 lower = U128{p0} * fields[1].prime % limb_base;
    constexpr U64 upper = U128{p0} * fields[1].prime / limb_base;
    const Residues v1 = fetch(middle + at);
    const Residues v2 = fetch(high + cell_size + at);
    const Residues below = fetch(high + cell_size + at - 1);
    const Residues small = hn::MulAdd(v1, all(p0 / 1e18), below * all(upper / 1e18));
    const Words quotient = to_integers(hn::MulAdd(v2, all(lower / 1e18), small));
    return {quotient, to_integers(fetch(low + at)) + to_integers(v1) * all_words(p0) +
                          to_integers(v2) * all_words(lower) +
                          to_integers(below) * all_words(upper) - quotient * all_words(limb_base)};
  }
};

HWY_NOINLINE void recombine(std::span<Limb> out, const double* columns, Shape shape,
                            std::size_t first) noexcept {
  constexpr std::size_t capacity = MixedRadix::capacity;
  MixedRadix run;
  alignas(64) U64 remainders[capacity];
  alignas(64) U64 quotients[cell_size + capacity];
  run.high[cell_size - 1] = 0;
  quotients[cell_size - 1] = 0;
  CellWalk walk(shape, first / cell_size);
  I64 borrow = 0;
  for (std::size_t start = 0; start < out.size(); start += capacity) {
    const std::size_t count = std::min(capacity, out.size() - start);
    for (std::size_t i = 0; i < count; i += cell_size) {
      if (first + start + i < shape.size()) {
        run.set(i, columns + walk.next(), shape.size());
      } else {
        run.clear(i);
      }
    }
    for (std::size_t i = 0; i < count; i += residue_lanes) {
      const auto [quotient, remainder] = run.split(i);
      hn::Store(quotient, WordLanes{}, quotients + cell_size + i);
      hn::Store(remainder, WordLanes{}, remainders + i);
    }
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < count; ++i) {
      const I64 limb = static_cast<I64>(remainders[i] + quotients[cell_size + i - 1]) + borrow;
      borrow = limb >> 63;
      out[start + i] = limb + (limb_base & borrow);
    }
    run.high[cell_size - 1] = run.high[cell_size + count - 1];
    quotients[cell_size - 1] = quotients[cell_size + count - 1];
  }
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
