// The method of largest remainders, on whole units: in two words where all fit, or else in limbs.

#include <stdexcept>
#include <string>

#include "decadic/money.hpp"
#include "engine/core/term.hpp"
#include "engine/natural/add.hpp"
#include "engine/natural/divide.hpp"
#include "engine/natural/shift.hpp"

namespace decadic {
namespace detail {
namespace {

[[noreturn]] void refuse_allocation(const std::string& cause) {
  throw std::invalid_argument("cannot allocate: " + cause);
}

/// The least exponent of the weights that are above zero.
I64 unit_of(std::span<const Decimal> weights) {
  I64 least = INT64_MAX;
  for (const Decimal& weight : weights) {
    if (is_zero(weight)) continue;
    if (!is_finite(weight) || is_signed(weight)) {
      refuse_allocation("the weight at index " + std::to_string(&weight - weights.data()) +
                        " is negative or not finite");
    }
    least = std::min(least, weight.exponent());
  }
  if (least == INT64_MAX) refuse_allocation("no weight is above zero");
  return least;
}

/// Counting in two words. A number that is too long for that leaves `fits` false.
struct WordShares {
  using Number = U128;
  bool fits = true;

  /// |x| in units of 10^exponent. Needs that to be an integer.
  U128 units(const Decimal& x, I64 exponent) {
    const Fields& fields = fields_of(x);
    const I64 zeros = is_zero(x) ? 0 : x.exponent() - exponent;
    if (fields.is_long() || zeros < 0 || zeros > inline_digits ||
        fields.inline_coefficient() >= power_of_ten<U128>(inline_digits - zeros)) {
      fits = false;
      return 0;
    }
    return fields.inline_coefficient() * power_of_ten<U128>(zeros);
  }
  void add(U128& whole, U128 x) { fits &= (whole += x) <= greatest_pair_divisor; }
  static Division<U128> share(U128 total, U128 weight, U128 whole) {
    if (high_half(total | whole) != 0) return divided(product(total, weight), whole);
    const auto [units, rest] = divided(product(low_half(total), low_half(weight)), low_half(whole));
    return {units, rest};
  }
  static U64 last_bits(U128 x) { return low_half(x); }
  static int order(U128 a, U128 b) { return (a > b) - (a < b); }
  static Decimal part(U128 units, bool one_more, I64 exponent, bool negative) {
    units += one_more;
    return Decimal{Fields::finite(negative && units != 0, units, exponent)};
  }
};

struct LimbShares {
  using Number = Natural;
  static constexpr bool fits = true;

  static Natural units(const Decimal& x, I64 exponent) {
    if (is_zero(x)) return {};
    const I64 zeros = x.exponent() - exponent;
    if (zeros > max_allocation_zeros) {
      throw std::length_error("cannot allocate: the total or a weight needs over " +
                              std::to_string(max_allocation_zeros) + " zeros to reach the scale");
    }
    const Unpacked size(x);
    return zeros >= 0 ? scaled(size.limbs(), zeros) : without_low_digits(size.limbs(), -zeros);
  }
  static void add(Natural& whole, Limbs x) { whole = sum(whole, x); }
  static Division<Natural> share(Limbs total, Limbs weight, Limbs whole) {
    return divided(product(total, weight), whole);
  }
  /// x modulo 2^64, which divides the fourth power of the base.
  static U64 last_bits(Limbs x) {
    U64 bits = 0;
    for (std::size_t i = std::min<std::size_t>(x.size(), 4); i-- != 0;)
      bits = bits * limb_base + x[i];
    return bits;
  }
  static int order(Limbs a, Limbs b) { return compare(a, b); }
  static Decimal part(Natural units, bool one_more, I64 exponent, bool negative) {
    increment_if(one_more, units);
    negative &= !is_zero(units);
    return packed({std::move(units), exponent, negative});
  }
};

/// Fills `parts`, unless the numbers do not fit the way of counting.
template <class Counting>
bool apportion(std::span<Decimal> parts, const Decimal& total, I64 exponent,
               std::span<const Decimal> weights, I64 weight_exponent) {
  using Number = typename Counting::Number;
  struct Claimant {
    Division<Number> share;  ///< Until it is known, the quotient holds the weight.
    std::size_t index;
  };
  Counting counting;
  const Number units = counting.units(total, exponent);
  if (!counting.fits) return false;
  Number whole{};
  std::vector<Claimant> claimants;
  claimants.reserve(weights.size());
  for (const Decimal& weight : weights) {
    claimants.push_back({{counting.units(weight, weight_exponent), {}}, claimants.size()});
    counting.add(whole, claimants.back().share.quotient);
  }
  if (!counting.fits) return false;

  U64 left =
      Counting::last_bits(units);  // Ends below the count of parts, so it may wrap till then.
  for (auto& [share, index] : claimants) {
    share = Counting::share(units, share.quotient, whole);
    left -= Counting::last_bits(share.quotient);
  }
  const auto first_without = claimants.begin() + static_cast<std::ptrdiff_t>(left);
  std::ranges::nth_element(claimants, first_without, [](const Claimant& a, const Claimant& b) {
    const int order = Counting::order(a.share.remainder, b.share.remainder);
    return order != 0 ? order > 0 : a.index < b.index;
  });
  for (auto each = claimants.begin(); each != claimants.end(); ++each) {
    parts[each->index] = Counting::part(std::move(each->share.quotient), each < first_without,
                                        exponent, is_signed(total));
  }
  return true;
}

}  // namespace
}  // namespace detail

std::vector<Decimal> allocate(const Decimal& total, std::span<const Decimal> weights,
                              Count places) {
  using namespace detail;
  const I64 exponent = -I64{places};
  if (!is_finite(total)) refuse_allocation("the total is not finite");
  if (total.exponent() < exponent && !is_zero(total) &&
      total.exponent() + trailing_zeros(Unpacked(total).limbs()) < exponent) {
    refuse_allocation("the total has more than " + std::to_string(places) +
                      " places, so no parts would add up to it; round it first");
  }
  const I64 unit = unit_of(weights);
  std::vector<Decimal> parts(weights.size());
  if (!apportion<WordShares>(parts, total, exponent, weights, unit)) {
    apportion<LimbShares>(parts, total, exponent, weights, unit);
  }
  return parts;
}

}  // namespace decadic
