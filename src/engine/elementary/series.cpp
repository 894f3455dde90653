#include "engine/elementary/series.hpp"

#include <cassert>
#include <vector>

#include "engine/natural/add.hpp"

namespace decadic::detail {
namespace {

// A limb is worth between 59.79 and 59.8 bits.
constexpr I64 bits_at_least(std::size_t limbs) { return static_cast<I64>(limbs) * 5979 / 100; }
constexpr I64 bits_at_most(std::size_t limbs) { return static_cast<I64>(limbs) * 598 / 10 + 1; }
constexpr std::size_t limbs_within(I64 bits) { return bits * 10 / 598; }

// In a series, term k is term k - 1 times x * above(k) / below(k), and term 0 is one.

struct ExpRatio {
  static U64 above(U64 /*k*/) { return 1; }
  static U64 below(U64 k) { return k; }
};

struct AtanhRatio {
  static U64 above(U64 k) { return 2 * k - 1; }
  static U64 below(U64 k) { return 2 * k + 1; }
};

/// How many terms after the first leave a tail below one unit, for x < 2^-zeros.
template <class Ratio>
U64 terms_needed(I64 zeros, std::size_t n) {
  U64 k = 0;
  for (I64 bits = 0; bits <= bits_at_most(n);) {
    ++k;
    bits += zeros + top_bit(Ratio::below(k) / Ratio::above(k));
  }
  return k - 1;
}

/// A few numbers in rising order, with weights of at most `divisor`, which is below the limb base.
struct WeightedSum {
  static constexpr int capacity = 16;  ///< Keeps each limb's quotient within a word.

  std::array<Limbs, capacity> numbers;
  std::array<U64, capacity> weights;
  int count = 0;
  U64 divisor = 1;

  void add(Limbs number, U64 weight) {
    numbers[count] = number;
    weights[count++] = weight;
  }

  /// floor(sum / divisor). Needs that to have at most `size` limbs.
  Natural quotient(std::size_t size) const {
    assert(count == 0 || numbers[count - 1].size() <= size);
    Natural result = Natural::with_size(size);
    U64 rest = 0;
    int first = count;  // The numbers from this one on reach limb i.
    for (std::size_t i = size; i-- != 0;) {
      while (first != 0 && i < numbers[first - 1].size()) --first;
      U128 column = 0;
      for (int j = first; j < count; ++j) column += product(numbers[j][i], weights[j]);
      const Division<U64> step = divided(column + product(rest, limb_base), divisor);
      result[i] = step.quotient;
      rest = step.remainder;
    }
    settle_carries(result);
    return result;
  }
};

/// x, x^2, ..., each short by less than 2 units.
class Powers {
 public:
  static constexpr U64 capacity = 24;

  Powers(Limbs x, std::size_t n, U64 count) : x_(x) {
    for (U64 k = 2; k <= count; ++k) {
      higher_[k - 2] = product_floor((*this)[k / 2], (*this)[k - k / 2], n).value;
    }
  }
  Limbs operator[](U64 k) const { return k == 1 ? x_ : higher_[k - 2]; }

 private:
  Limbs x_;
  std::array<Natural, capacity - 1> higher_;
};

/// Horner's rule for the terms from `last` down to `base` + 1, with x^base factored out: each step
/// is sum = (sum + x^(k - base)) * above(k) / below(k). As many steps as a word allows share one
/// division. The sum has `dropped` fewer limbs of fraction than the n of the powers.
template <class Ratio>
void add_block(Natural& sum, const Powers& powers, U64 base, U64 last, std::size_t n,
               std::size_t dropped) {
  for (U64 k = last; k > base;) {
    WeightedSum steps;
    steps.add(sum, 1);
    do {
      steps.add(without_low_limbs(powers[k - base], dropped), steps.divisor);
      for (int j = 0; j < steps.count; ++j) steps.weights[j] *= Ratio::above(k);
      steps.divisor *= Ratio::below(k--);
    } while (k > base && steps.count < WeightedSum::capacity &&
             product(steps.divisor, Ratio::below(k)) < limb_base);
    sum = steps.quotient(n - dropped);
  }
}

/// The series without its first term, in about twice the root of its length in long products.
///
/// A block drops only limbs that the x^base before it would shift out, so its errors count at face
/// value: 3 units for each power, 1 for each division and 2 for the product that follows. That is
/// at most 6 a term; there are at most 7.5 n + 1 terms, and the tail adds less than 1.
template <class Ratio>
Natural rectangular_sum(Limbs x, std::size_t n) {
  const I64 zeros = zero_bits(x, n);
  const U64 terms = terms_needed<Ratio>(zeros, n);
  if (is_zero(x) || terms == 0) return {};
  U64 width = 1;
  while (2 * width * width < terms && width < Powers::capacity) ++width;
  const Powers powers(x, n, width);
  Natural sum;
  for (U64 base = (terms - 1) / width * width;; base -= width) {
    const std::size_t dropped = std::min(limbs_within(zeros * base), n - 1);
    add_block<Ratio>(sum, powers, base, std::min(base + width, terms), n, dropped);
    if (base == 0) return sum;
    const Limbs factor = without_low_limbs(powers[width], limbs_within(zeros * (base - width)));
    sum = product_floor(sum, factor, n - dropped).value;
  }
}

/// The exponential series of numerator / 10^places in exact integers.
class SplitSeries {
 public:
  SplitSeries(Natural numerator, I64 places) : places_(places) {
    squares_.push_back(std::move(numerator));
  }

  /// Terms 1 to `count` with n limbs of fraction, short by less than 2 units.
  Natural value(U64 count, std::size_t n) {
    while (U64{1} << squares_.size() < count) {
      squares_.push_back(product(squares_.back(), squares_.back()));
    }
    const Fraction all = sum_of(0, count);
    const Natural top = fixed({all.numerator, -places_ * static_cast<I64>(count), false}, n);
    return quotient_floor(top, 0, all.denominator).value;
  }

 private:
  /// numerator / (denominator * 10^(places * count)), for a run of `count` terms.
  struct Fraction {
    Natural numerator;
    Natural denominator;
  };

  /// The `count` terms after term `base`, divided by that term.
  Fraction sum_of(U64 base, U64 count) const {
    if (count == 1) return {Natural(Limbs(squares_[0])), Natural(std::array{base + 1})};
    const int level = top_bit(count - 1);
    const U64 half = U64{1} << level;
    const Fraction left = sum_of(base, half);
    const Fraction right = sum_of(base + half, count - half);
    const I64 shift = places_ * static_cast<I64>(count - half);
    return {sum(scaled(product(left.numerator, right.denominator), shift),
                product(squares_[level], right.numerator)),
            product(left.denominator, right.denominator)};
  }

  I64 places_;
  std::vector<Natural> squares_;  ///< numerator^(2^i).
};

}  // namespace

I64 zero_bits(Limbs x, std::size_t n) {
  assert(x.size() <= n + 1);
  return is_zero(x) ? bits_at_least(n) : bits_at_least(n + 1 - x.size()) - top_bit(x.back()) - 1;
}

Natural exp_series(Limbs x, std::size_t n) {
  assert(x.size() < n || (x.size() == n && x.back() <= limb_base >> 8));
  return rectangular_sum<ExpRatio>(x, n);
}

Natural atanh_series(Limbs x, std::size_t n) {
  assert(x.size() < n || (x.size() == n && x.back() <= limb_base >> 8));
  return rectangular_sum<AtanhRatio>(x, n);
}

// Each piece of x is twice as long as the one before and needs half the terms. There are fewer
// than 32, and each costs 2 units for its sum, 1 for its tail and 1 for the product.
Natural exp_by_pieces(Limbs x, std::size_t n) {
  assert(x.size() <= n || (x.size() == n + 1 && x[n] < 32));
  Natural result = plus_one({}, n);
  for (std::size_t limbs = 1; !is_zero(x); limbs = std::min(2 * limbs, n)) {
    Natural piece(without_low_limbs(x, n - limbs));
    const U64 terms = terms_needed<ExpRatio>(zero_bits(x, n), n);
    x = trimmed(x.first(x.size() - piece.size()));
    if (is_zero(piece) || terms == 0) continue;
    const I64 places = -unit_exponent(limbs) - strip_zeros(piece, -unit_exponent(limbs));
    const Natural growth = SplitSeries(std::move(piece), places).value(terms, n);
    result = sum(result, product_floor(result, growth, n).value);
  }
  return result;
}

}  // namespace decadic::detail
