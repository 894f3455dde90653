// The transform of one row of cells; included once for each target.
//
// With y for a shift by one cell, node i of a level is a polynomial modulo y^n - twiddle(i)^2, and
// its halves, nodes 2i and 2i + 1 of the next level, are that modulo y^(n/2) -+ twiddle(i).

#if defined(DECADIC_KERNEL_BUTTERFLIES) == defined(HWY_TARGET_TOGGLE)
#ifdef DECADIC_KERNEL_BUTTERFLIES
#undef DECADIC_KERNEL_BUTTERFLIES
#else
#define DECADIC_KERNEL_BUTTERFLIES
#endif

#include "engine/kernel/residues-inl.hpp"
#include "engine/kernel/transform.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {

/// A node of up to this many cells fits the first-level cache, and is done level by level.
inline constexpr std::size_t leaf_cells = 256;

/// `factor` times the twiddles from index `first` on. Needs `count` to be a power of two that
/// divides `first`.
class Twiddles {
 public:
  HWY_INLINE Twiddles(const Modulus& modulus, const Roots& roots, std::size_t first,
                      std::size_t count, double factor = 1) {
    assert(std::has_single_bit(count) && first % count == 0);
    if (first < roots.low.size() && factor == 1) {
      values_ = &roots.low[first];
      return;
    }
    Residues common = all(factor);
    std::size_t rest = first >> Roots::low_bits;
    for (const auto* table = roots.high.data(); rest != 0; ++table, rest >>= Roots::high_bits) {
      common = modulus.times(common, all((*table)[rest % table->size()]));
    }
    // A vector that overhangs the low table reads unused values from the tables after it.
    const double* low = &roots.low[first % roots.low.size()];
    for (std::size_t i = 0; i < count; i += lane_count) {
      put(modulus.times(fetch(low + i), common), computed_ + i);
    }
  }

  HWY_INLINE Residues operator[](std::size_t i) const { return all(values_[i]); }

 private:
  alignas(64) double computed_[leaf_cells / 2];
  const double* values_ = computed_;
};

/// The first level, whose twiddle is 1, in either direction. Doubles the bound.
HWY_INLINE void halve(double* row, std::size_t half) {
  for (double* x = row; x != row + half; x += lane_count) {
    const Residues a = fetch(x);
    const Residues b = fetch(x + half);
    put(a + b, x);
    put(a - b, x + half);
  }
}

/// Two levels for `count` neighbouring nodes of 4 * `quarter` residues, from node `first` on.
/// Forward, a bound of 4 gives 2.5; backward, 1.73 gives 1.73.
template <bool Forward>
HWY_NOINLINE void quarter_nodes(const Prime& prime, double* x, std::size_t quarter,
                                std::size_t first, std::size_t count) {
  const Modulus modulus(prime);
  const Roots& roots = Forward ? prime.forward : prime.backward;
  const Twiddles outer(modulus, roots, first, count);
  const Twiddles inner(modulus, roots, 2 * first, 2 * count);
  for (std::size_t node = 0; node < count; ++node, x += 3 * quarter) {
    const Residues whole = outer[node];
    const Residues lower = inner[2 * node];
    const Residues upper = inner[2 * node + 1];
    for (const double* end = x + quarter; x != end; x += lane_count) {
      const Residues x0 = fetch(x);
      const Residues x1 = fetch(x + quarter);
      const Residues x2 = fetch(x + 2 * quarter);
      const Residues x3 = fetch(x + 3 * quarter);
      if constexpr (Forward) {
        const Residues t3 = modulus.times(x3, whole);
        const Residues t2 = modulus.times(x2, whole);
        const Residues t0 = modulus.reduce(x0);
        const Residues u1 = modulus.times(x1 + t3, lower);
        const Residues u3 = modulus.times(x1 - t3, upper);
        put((t0 + t2) + u1, x);
        put((t0 + t2) - u1, x + quarter);
        put((t0 - t2) + u3, x + 2 * quarter);
        put((t0 - t2) - u3, x + 3 * quarter);
      } else {
        const Residues u1 = modulus.times(x0 - x1, lower);
        const Residues u3 = modulus.times(x2 - x3, upper);
        put(modulus.reduce((x0 + x1) + (x2 + x3)), x);
        put(modulus.times((x0 + x1) - (x2 + x3), whole), x + 2 * quarter);
        put(u1 + u3, x + quarter);
        put(modulus.times(u1 - u3, whole), x + 3 * quarter);
      }
    }
  }
}

/// What a row is multiplied by between the two directions.
struct RowFactor {
  const double* spectrum;  ///< May be the row itself.
  double scale;            ///< Undoes the growth by the number of cells.
  double scaled_root;      ///< `scale` times the row's odd root of unity.
};

/// Multiplies each of `count` cells, from cell `first` on, by the factor's as polynomials modulo
/// z^8 - y, where y is the cell's root of unity. That stands in for three more levels, and needs
/// no exchange between lanes. A bound of 2.5 gives 0.9.
HWY_NOINLINE inline void multiply_cells(const Prime& prime, double* row, const RowFactor& factor,
                                        std::size_t first, std::size_t count) {
  constexpr std::size_t batch = 16;  // Stores must settle before loads that straddle them.
  const Modulus modulus(prime);
  const Twiddles roots(modulus, prime.forward, first / 2, count / 2, factor.scaled_root);
  const Residues scale = all(factor.scale);
  alignas(64) double left[batch][cell_size];
  alignas(64) double right[batch][2 * cell_size];
  for (std::size_t start = 0; start < count; start += batch) {
    double* x = row + (first + start) * cell_size;
    const double* other = factor.spectrum + (first + start) * cell_size;
    const std::size_t cells = std::min(batch, count - start);
    for (std::size_t cell = 0; cell < cells; ++cell) {
      const Residues root = roots[(start + cell) / 2];
      const Residues wrap = cell % 2 == 0 ? root : hn::Neg(root);
      HWY_UNROLL(2)
      for (std::size_t i = 0; i < cell_size; i += lane_count) {
        const Residues y = fetch(other + cell * cell_size + i);
        put(modulus.reduce(fetch(x + cell * cell_size + i)), &left[cell][i]);
        put(modulus.times(y, wrap), &right[cell][i]);
        put(modulus.times(y, scale), &right[cell][cell_size + i]);
      }
    }
    for (std::size_t cell = 0; cell < cells; ++cell) {
      HWY_UNROLL(2)
      for (std::size_t i = 0; i < cell_size; i += lane_count) {
        const double* y = &right[cell][cell_size + i];
        Modulus::Sum sum(all(left[cell][0]), in_register(fetch(y)));
        HWY_UNROLL(8)
        for (std::size_t j = 1; j < cell_size; ++j)
          sum.add(all(left[cell][j]), in_register(fetch(y - j)));
        put(sum.modulo(modulus), x + cell * cell_size + i);
      }
    }
  }
}

/// Transforms node `index` of `cells` cells, a power of four. Given a factor, it also multiplies
/// and transforms back, each part while it is still in the cache.
inline void transform_node(const Prime& prime, double* row, std::size_t cells, std::size_t index,
                           const RowFactor* factor) {
  double* x = row + index * cells * cell_size;
  const std::size_t quarter = cells * cell_size / 4;
  if (cells > leaf_cells) {
    quarter_nodes<true>(prime, x, quarter, index, 1);
    for (std::size_t i = 0; i < 4; ++i)
      transform_node(prime, row, cells / 4, 4 * index + i, factor);
    if (factor != nullptr) quarter_nodes<false>(prime, x, quarter, index, 1);
    return;
  }
  int level = 0;
  for (; cells >> level > 1; level += 2) {
    quarter_nodes<true>(prime, x, quarter >> level, index << level, std::size_t{1} << level);
  }
  if (factor == nullptr) return;
  multiply_cells(prime, row, *factor, index * cells, cells);
  for (level -= 2; level >= 0; level -= 2) {
    quarter_nodes<false>(prime, x, quarter >> level, index << level, std::size_t{1} << level);
  }
}

/// `transform_node` for a whole row of 2^k cells. Needs a bound of 2, and gives 3.5.
inline void transform_row(const Prime& prime, double* row, std::size_t cells,
                          const RowFactor* factor) {
  if (std::countr_zero(cells) % 2 == 0) return transform_node(prime, row, cells, 0, factor);
  halve(row, cells * cell_size / 2);
  transform_node(prime, row, cells / 2, 0, factor);
  transform_node(prime, row, cells / 2, 1, factor);
  if (factor != nullptr) halve(row, cells * cell_size / 2);
}

}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
